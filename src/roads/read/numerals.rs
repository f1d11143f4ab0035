//! Numbers in a file, in whatever style the file writes them.
//!
//! Most numerals speak for themselves: 1,5 and 1.5 and 1,234.5. But 1,500
//! may be either of two numbers. So the rest of the file is asked which sign
//! it uses for decimals, and if it does not say, the numeral is refused.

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
        Some((cell.strip_suffix(unit).or(before)?.trim(), unit))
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
    plain(numeral, '.').is_some() || plain(numeral, ',').is_some()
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

/// Reads the numerals of one file.
pub(super) struct Numerals<'a> {
    /// Found only if it is needed, since it takes a pass over the file.
    signs: LazyCell<[bool; 2], Box<dyn FnOnce() -> [bool; 2] + 'a>>,
    /// Semicolons part cells where a point may set off thousands.
    doubts_points: bool,
    unit: Option<&'static str>,
}

impl<'a> Numerals<'a> {
    pub fn new(
        signs: impl FnOnce() -> [bool; 2] + 'a,
        doubts_points: bool,
    ) -> Self {
        Self {
            signs: LazyCell::new(Box::new(signs)),
            doubts_points,
            unit: None,
        }
    }

    pub fn length(&mut self, cell: &str) -> Result<Length> {
        self.read(cell, "length")?.to_length()
    }

    pub fn coordinate(&mut self, cell: &str) -> Result<f64> {
        Ok(self.read(cell, "coordinate")?.parse().unwrap_or(f64::NAN))
    }

    fn read<'b>(&mut self, cell: &'b str, what: &str) -> Result<Cow<'b, str>> {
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
                false if !self.doubts_points && !self.signs[1] => by_point,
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
