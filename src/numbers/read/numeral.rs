//! One numeral: digits in groups, a decimal part, and a power of ten.

use crate::Result;
use crate::error::refuse;
use crate::numbers::{BigInt, Number};
use crate::words::brief;
use crate::words::quantity;
use crate::{Error, ErrorKind};

/// Reads the numeral that `text` starts with. Returns what follows it too.
pub(super) fn read(text: &str, wanted: Wanted) -> Result<(Number, &str)> {
    let (written, rest) = text.split_at(length(text));
    let (whole, decimals) = split_at_point(written, wanted)?;
    let (repeating, rest) = match rest.strip_prefix('(') {
        Some(inside) if written.contains('.') => repeating(inside)?,
        _ => ("", rest),
    };
    let (exponent, rest) = exponent(rest)?;

    let digits = whole + &decimals;
    if digits.is_empty() && repeating.is_empty() {
        refuse!(BadInput, "A point needs a digit beside it, like .5.");
    }
    let shift = exponent - decimals.len() as i64;
    let top = digits.len() as i64 + shift.max(0);
    if top.max(-shift) + repeating.len() as i64 > Number::MAX_DIGITS as i64 {
        return Err(too_long());
    }
    let power = |exponent: i64| BigInt::from(10).pow(exponent.max(0) as u32);
    // A repeating part is that many nines' worth: 0.(12) is 12/99.
    let nines = (power(repeating.len() as i64) - 1u32).max(1.into());
    let top = (value(&digits) * &nines + value(repeating)) * power(shift);
    Ok((Number::from(top).over(nines * power(-shift))?, rest))
}

/// The value of some digits. None at all are worth 0.
fn value(digits: &str) -> BigInt {
    digits.parse().unwrap_or_default()
}

/// The digits that `text` starts with, and the rest.
pub(super) fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// How far the digits, points and separators go. A space is a separator
/// unless the fraction of a mixed number follows it.
fn length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += leading_digits(&text[end..]).0.len();
        let Some(mark) = text[end..].chars().next() else { return end };
        let (group, after) = leading_digits(&text[end + mark.len_utf8()..]);
        let is_numerator =
            group.len() != 3 && after.trim_start().starts_with('/');
        match mark {
            '.' => end += 1,
            ',' | '_' if !group.is_empty() => end += 1,
            ' ' if !group.is_empty() && !is_numerator => end += 1,
            _ => return end,
        }
    }
}

/// Whether `mark` sets off thousands in `text`, and no other mark is there.
fn is_grouped(text: &str, mark: char) -> bool {
    crate::grouping::is_grouped(text, |letter| letter == mark)
}

/// The digits before the decimal point and after it, without separators.
fn split_at_point(written: &str, wanted: Wanted) -> Result<(String, String)> {
    let name = brief(written);
    let digits = |text: &str| text.replace([',', '.', '_', ' '], "");
    let (points, commas) =
        (written.matches('.').count(), written.matches(',').count());
    let (as_decimal, as_whole) = (name.replace(',', "."), digits(&name));
    if points > 0 && is_grouped(written, '.') {
        if points > 1 {
            return Ok((digits(written), String::new()));
        }
        if wanted == Wanted::Whole && written.ends_with(".000") {
            refuse!(
                BadInput,
                "{name} is ambiguous: the point could start decimals or set \
                 off thousands. Write {} or {as_whole}.",
                name.trim_end_matches(".000"),
            );
        }
    }
    if written.starts_with("0,") {
        refuse!(BadInput, "A comma can be ambiguous, so write {as_decimal}.");
    }
    let is_thousands = wanted == Wanted::Whole && is_grouped(written, ',');
    if (points, commas) == (0, 1) && !is_thousands {
        refuse!(
            BadInput,
            "{name} is ambiguous: a comma can be a decimal point or a \
             separator. Write {as_decimal} or {as_whole}."
        );
    }
    let (whole, decimals) = written.split_once('.').unwrap_or((written, ""));
    let is_whole_sound = !whole.contains([',', ' '])
        || is_grouped(whole, ',')
        || is_grouped(whole, ' ');
    // Tables of digits go in threes, fives or tens.
    let groups: Vec<_> = decimals.split(' ').map(str::len).collect();
    let are_decimals_sound = !decimals.contains([',', '.'])
        && groups
            .windows(2)
            .all(|pair| [3, 5, 10].contains(&pair[0]) && pair[1] <= pair[0]);
    if !is_whole_sound || !are_decimals_sound {
        refuse!(
            BadInput,
            "{name:?} is not one number. Separators go between groups of \
             three digits, like 1,000,000.5 or 1 000 000.5."
        );
    }
    Ok((digits(whole), digits(decimals)))
}

/// The digits up to a closing bracket, and what follows it.
fn repeating(text: &str) -> Result<(&str, &str)> {
    let (digits, rest) = leading_digits(text);
    match rest.strip_prefix(')') {
        Some(rest) if !digits.is_empty() => Ok((digits, rest)),
        _ => refuse!(
            BadInput,
            "Round brackets after a decimal hold the digits that repeat, like \
             0.1(6)."
        ),
    }
}

/// The power of ten in an ending such as "e-3", and what follows it.
fn exponent(text: &str) -> Result<(i64, &str)> {
    let Some(signed) = text.strip_prefix('e') else { return Ok((0, text)) };
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (digits, rest) = leading_digits(unsigned);
    if digits.is_empty() {
        refuse!(
            BadInput,
            "An e must be followed by a power of ten, like 1e-3."
        );
    }
    let size = i64::from(digits.parse::<u32>().map_err(|_| too_long())?);
    Ok((if signed.starts_with('-') { -size } else { size }, rest))
}

/// Where only a whole number makes sense, 1,000 is a thousand.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Any,
    Whole,
}

pub(super) fn too_long() -> Error {
    let most = quantity(Number::MAX_DIGITS);
    let message =
        format!("That number is too long: the limit is {most} digits.");
    Error::new(ErrorKind::TooLarge, message)
}
