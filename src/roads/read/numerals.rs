//! Numbers in a file, in whatever style the file writes them.
//!
//! Most numerals speak for themselves: 1,5 and 1.5 and 1,234.5. But 1,500
//! may be either of two numbers. So the rest of the file is asked which sign
//! it uses for decimals, and if it does not say, the numeral is refused.

use super::is_count;
use super::rows::{COMMA, Rows, Separator};
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, ToLength};
use crate::words::brief;
use std::borrow::Cow;
use std::cell::LazyCell;

const UNITS: [&str; 13] = [
    "km", "miles", "mile", "mi", "min", "m", "ft", "h", "s", "€", "$", "£", "¥",
];

pub(super) fn is_unit(cell: &str) -> bool {
    UNITS.contains(&cell)
        || cell.len() > 1
            && UNITS.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

/// A numeral without its unit, and the unit.
fn split_unit(cell: &str) -> (&str, &'static str) {
    if cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return (cell, "");
    }
    let strip = |unit: &'static str| {
        let before = cell
            .strip_prefix(unit)
            .filter(|_| !unit.starts_with(char::is_alphabetic));
        // In capitals, a single letter may be part of a name.
        let after = cell.len().checked_sub(unit.len());
        let after = after.and_then(|at| cell.split_at_checked(at));
        let after = after.filter(|&(number, end)| {
            let may_differ = unit.len() > 1 || number.ends_with(' ');
            end == unit || may_differ && end.eq_ignore_ascii_case(unit)
        });
        Some((after.map(|it| it.0).or(before)?.trim(), unit))
    };
    UNITS.into_iter().find_map(strip).unwrap_or((cell, ""))
}

fn is_spacer(letter: char) -> bool {
    letter.is_whitespace() || ['\'', '’', '_'].contains(&letter)
}

/// The numeral as Rust would write it, if `point` is its decimal sign.
fn plain(numeral: &str, point: char) -> Option<Cow<'_, str>> {
    let is_mark =
        |c: char| c != point && (c == '.' || c == ',' || is_spacer(c));
    let (whole, _) = numeral.split_once(point).unwrap_or((numeral, ""));
    let mut text = Cow::Borrowed(numeral);
    if whole.contains(is_mark)
        && crate::grouping::is_grouped(
            whole.trim_start_matches(['+', '-', '−']),
            is_mark,
        )
    {
        text = (whole.replace(is_mark, "") + &numeral[whole.len()..]).into();
    }
    // "7," is a cell that has kept its separator.
    if point == ','
        && (text.contains('.') || text.ends_with(',') || text.starts_with(','))
    {
        return None;
    }
    if text.contains(['−', ',']) {
        text = text.replace('−', "-").replace(point, ".").into();
    }
    (text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok())
        .then_some(text)
}

pub(super) fn is_numeral(cell: &str) -> bool {
    let (numeral, _) = split_unit(cell);
    is_count(cell)
        || plain(numeral, '.').is_some()
        || plain(numeral, ',').is_some()
}

/// Whether a cell is what a program writes where it has no number.
pub(super) fn is_placeholder(cell: &str) -> bool {
    let words = [
        "nan", "inf", "infinity", "na", "n/a", "null", "none", "nil", "unknown",
    ];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Which of the point and the comma some numerals prove to be decimal signs.
pub(super) fn decimal_signs<S: AsRef<str>>(
    cells: impl Iterator<Item = S>,
) -> [bool; 2] {
    cells.fold([false; 2], |[point, comma], cell| {
        let (numeral, _) = split_unit(cell.as_ref());
        let [by_point, by_comma] =
            ['.', ','].map(|sign| plain(numeral, sign).is_some());
        [point || by_point && !by_comma, comma || by_comma && !by_point]
    })
}

/// A length that is typed by itself, in any style that a file may have.
#[cfg(feature = "web")]
pub(crate) fn typed_length(text: &str) -> Result<Length> {
    if let (numeral, unit) = split_unit(text)
        && !unit.is_empty()
        && is_numeral(numeral)
    {
        refuse!(
            BadInput,
            "Leave out the {unit:?}, and give every length of a map in one unit."
        );
    }
    Numerals::new(|| [false; 2], COMMA).length(text)
}

/// An angle like `-9.5`, `9,5°`, `9.5 W` or `9°30′W`. `ways` are the letters for
/// the positive direction and the negative.
pub(super) fn degrees(cell: &str, ways: [char; 2]) -> Result<f64> {
    let number =
        cell.trim_matches(|c| ways.contains(&c) || c == ' ').replace(',', ".");
    let unsigned = number.strip_prefix(['-', '−']).unwrap_or(&number);
    let parts = unsigned
        .split(['°', 'º', '′', '″', '\'', '"', '’', '”'])
        .map(str::trim);
    let parts =
        parts.filter(|it| !it.is_empty()).map(|it| it.parse::<f64>().ok());
    let (is_minus, sixty) = (unsigned.len() < number.len(), 0.0..60.0);
    let angle = match Vec::from_iter(parts)[..] {
        [] if cell.is_empty() => refuse!(BadInput, "A coordinate is missing."),
        [whole] => whole,
        [Some(whole), Some(minutes)] => {
            sixty.contains(&minutes).then(|| whole + minutes / 60.0)
        }
        [Some(whole), Some(minutes), Some(seconds)] => {
            (sixty.contains(&minutes) && sixty.contains(&seconds))
                .then(|| whole + minutes / 60.0 + seconds / 3600.0)
        }
        _ => None,
    };
    match angle.filter(|&it| it >= 0.0 && !(is_minus && cell.contains(ways))) {
        Some(angle) if is_minus || cell.contains(ways[1]) => Ok(-angle),
        Some(angle) => Ok(angle),
        None => refuse!(
            BadInput,
            "{:?} is no {}. Write it in decimal degrees, as in 51.5.",
            brief(cell),
            if ways[0] == 'N' { "latitude" } else { "longitude" },
        ),
    }
}

/// Reads the numerals of one file.
pub(super) struct Numerals<'a> {
    /// Found only if it is needed, since it takes a pass over the file.
    signs: LazyCell<[bool; 2], Box<dyn FnOnce() -> [bool; 2] + 'a>>,
    /// Between semicolons a point often sets off thousands, and between commas
    /// it never does.
    separator: Separator,
    unit: Option<&'static str>,
    /// About the first point that was only assumed to be a decimal one.
    pub doubt: Option<String>,
}

impl<'a> Numerals<'a> {
    pub fn new(
        signs: impl FnOnce() -> [bool; 2] + 'a,
        separator: Separator,
    ) -> Self {
        let signs = LazyCell::new(Box::new(signs) as Box<_>);
        Self { signs, separator, unit: None, doubt: None }
    }

    /// For the numbers in some columns of a table.
    pub fn of(
        rows: &Rows<'a>,
        is_numeric: impl Fn(usize) -> bool + 'a,
    ) -> Self {
        let all = rows.clone().flatten();
        let cells = all.flat_map(|row| row.cells.into_iter().enumerate());
        let numeric = cells.filter(move |(column, _)| is_numeric(*column));
        Self::new(|| decimal_signs(numeric.map(|it| it.1)), rows.separator)
    }

    pub fn length(&mut self, cell: &str) -> Result<Length> {
        self.read(cell, "length")?.to_length()
    }

    pub fn coordinate(&mut self, cell: &str) -> Result<f64> {
        Ok(self.read(cell, "coordinate")?.parse().unwrap_or(f64::NAN))
    }

    fn read<'b>(&mut self, cell: &'b str, what: &str) -> Result<Cow<'b, str>> {
        if is_count(cell) && self.unit == Some("") {
            return Ok(cell.into());
        }
        let (numeral, unit) = split_unit(cell);
        let text = match (plain(numeral, '.'), plain(numeral, ',')) {
            _ if cell.is_empty() => refuse!(BadInput, "The {what} is missing."),
            (None, None) => refuse!(
                BadInput,
                "The {what} {:?} is not a number.",
                brief(cell)
            ),
            (Some(one), None) | (None, Some(one)) => one,
            (Some(by_point), Some(by_comma)) => match numeral.contains(',') {
                _ if by_point == by_comma => by_point,
                _ if *self.signs == [false, true] => by_comma,
                _ if *self.signs == [true, false] => by_point,
                false
                    if self.separator != Separator::Sign(b';')
                        && !self.signs[1] =>
                {
                    if self.separator != COMMA {
                        self.doubt.get_or_insert_with(|| {
                            format!(
                                "The point in {numeral} is taken as a decimal \
                                 point. If it means {by_comma}, leave it out."
                            )
                        });
                    }
                    by_point
                }
                _ => refuse!(
                    BadInput,
                    "The {what} {numeral} is ambiguous: it could be {by_point} \
                     or {by_comma}. Leave out the separators of thousands, or \
                     add a 0 to the decimals."
                ),
            },
        };
        if *self.unit.get_or_insert(unit) != unit {
            refuse!(
                BadInput,
                "The {what} {:?} is not in the same unit as the first. Use one \
                 unit throughout.",
                brief(cell),
            );
        }
        Ok(text)
    }
}
