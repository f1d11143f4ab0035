//! Numbers in a file, in whatever style the file writes them.
//!
//! Most numerals are unambiguous: 1,5 and 1.5 and 1,234.5. But 1,500 may be
//! either of two numbers. So the decimal separator is inferred from the rest of
//! the file. If that fails, the error asks the caller to choose.

use super::options::Ambiguity;
use super::refusal::ask;
use super::row::{Cell, Kind, Row};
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

/// The unit in a workbook's number format, such as `0.0 "km"`.
#[cfg(feature = "xlsx")]
pub(super) fn unit_in_format(format: &str) -> Option<&'static str> {
    let format = format.replace('\\', "").replace("[$", " ");
    let is_mark = |it: char| " \"#0.,;-]".contains(it);
    UNITS.into_iter().find(|&unit| format.split(is_mark).any(|it| it == unit))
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
        // A capital letter with no space before it may be part of a name.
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

/// The numeral in Rust's syntax, taking `point` as its decimal separator.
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
    // "7," is a cell with a stray column separator, not a decimal.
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

pub(super) fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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
        || ["#N/A", "(formula)", "(date)"].contains(&cell)
}

/// Parses a single typed length, in any style that a file may use.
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
    let read = Numerals::new(std::iter::empty::<&str>(), None, true)
        .length((text, Kind::Text));
    read.map_err(|error| crate::Error::new(error.kind(), error.message()))
}

/// The initial N, S, E or W of a word such as `S` or `south`.
pub(super) fn hemisphere(word: &str) -> Option<char> {
    let is_it = |it: &&str| {
        [*it, &it[..1]].iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    ["North", "South", "East", "West"].into_iter().find(is_it)?.chars().next()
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
    /// Whether the decimal separator is a point, if known. It is computed
    /// lazily, since that takes a pass over the file.
    is_point: LazyCell<Option<bool>, Box<dyn FnOnce() -> Option<bool> + 'a>>,
    /// Whether a point is never a thousands separator, as in comma-separated
    /// and machine-written formats.
    trusts_points: bool,
    unit: Option<&'static str>,
}

impl<'a> Numerals<'a> {
    /// The decimal separator is inferred from `cells`, unless it is `assumed`.
    pub fn new(
        cells: impl Iterator<Item: AsRef<str>> + 'a,
        assumed: Option<bool>,
        trusts_points: bool,
    ) -> Self {
        let mut proofs = cells.filter_map(|cell| {
            let (numeral, _) = split_unit(cell.as_ref());
            let [by_point, by_comma] =
                ['.', ','].map(|it| plain(numeral, it).is_some());
            (by_point != by_comma).then_some(by_point)
        });
        let is_point = move || {
            assumed.or_else(|| {
                proofs.next().filter(|&first| proofs.all(|it| it == first))
            })
        };
        Self {
            is_point: LazyCell::new(Box::new(is_point)),
            trusts_points,
            unit: None,
        }
    }

    /// For the numbers in some columns of a table.
    pub fn of_rows(
        rows: impl Iterator<Item = Row> + 'a,
        is_numeric: impl Fn(usize) -> bool + 'a,
        assumed: Option<bool>,
        trusts_points: bool,
    ) -> Self {
        let typed = move |row: Row| {
            let cells = (0..row.len())
                .filter(|&it| is_numeric(it))
                .flat_map(|it| row.value(it));
            Vec::from_iter(
                cells.filter(|it| it.1 == Kind::Text).map(|it| it.0.to_owned()),
            )
        };
        Self::new(rows.flat_map(typed), assumed, trusts_points)
    }

    pub fn length(&mut self, cell: Cell) -> Result<Length> {
        self.read(cell, "length")?.to_length()
    }

    pub fn coordinate(&mut self, cell: Cell) -> Result<f64> {
        Ok(self.read(cell, "coordinate")?.parse().unwrap_or(f64::NAN))
    }

    fn read<'b>(
        &mut self,
        (cell, kind): Cell<'b>,
        what: &str,
    ) -> Result<Cow<'b, str>> {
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
            (Some(one), Some(other))
                if one == other || kind == Kind::Number =>
            {
                one
            }
            (Some(by_point), Some(by_comma)) => match *self.is_point {
                Some(true) => by_point,
                Some(false) => by_comma,
                None if self.trusts_points && !numeral.contains(',') => {
                    by_point
                }
                None => {
                    let question = format!(
                        "The {what} {numeral} is ambiguous: it could be \
                         {by_point} or {by_comma}."
                    );
                    let [point, comma] =
                        [("point", by_point), ("comma", by_comma)].map(
                            |(sign, it)| {
                                format!("decimals follow a {sign} ({it})")
                            },
                        );
                    let signs = [&*point, &comma];
                    return ask(question, Ambiguity::Decimals.readings(signs));
                }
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
