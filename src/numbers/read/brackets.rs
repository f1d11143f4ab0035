//! A continued fraction: `[2; 2, 1, 4, 2]`, `[1; (2)]` or `[1; period 2]`.

use super::expression::bounded;
use super::numeral::too_long;
use crate::Result;
use crate::error::refuse;
use crate::numbers::fractions::ContinuedFraction;
use crate::numbers::{BigInt, Number};
use crate::words::brief;

pub(super) fn read(text: &str) -> Result<Number> {
    let malformed = || {
        refuse!(
            BadInput,
            "{:?} is not a continued fraction. Write whole numbers, like \
             [2; 2, 1, 4, 2], with any that repeat in round brackets at the \
             end, like [1; (2)].",
            brief(text),
        )
    };
    let Some(inside) = text[1..].strip_suffix(']').map(str::trim) else {
        return malformed();
    };
    let bracketed = inside.strip_suffix(')').and_then(|t| t.split_once('('));
    let split = bracketed.or(inside.split_once("period"));
    let (head, period) = split.unwrap_or((inside, ""));
    let head = head.trim_end().replacen(';', ",", 1);
    let head = head.strip_suffix(',').unwrap_or(&head);
    if inside.bytes().filter(u8::is_ascii_digit).count()
        > 3 * Number::MAX_DIGITS
        || inside.split(',').any(|term| term.len() > Number::MAX_DIGITS)
    {
        return Err(too_long());
    }
    match (terms(head), terms(period)) {
        (Some(head), Some(period)) if split.is_some() != period.is_empty() => {
            bounded(ContinuedFraction::periodic(head, period)?.value())
        }
        _ => malformed(),
    }
}

fn terms(list: &str) -> Option<Vec<BigInt>> {
    if list.trim().is_empty() {
        return Some(Vec::new());
    }
    list.split(',').map(|term| term.trim().parse().ok()).collect()
}
