//! Numbers as people type them.
//!
//! The text is first brought to one spelling: one minus sign, one slash,
//! single spaces. Then it is either a continued fraction in brackets or a
//! short expression. Whatever has two honest readings is refused, with both.

mod brackets;
mod expression;
mod numeral;

pub(super) use numeral::Wanted;

use super::Number;
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use numeral::too_long;

/// Room for a few numbers of full length, or one number's terms.
const MAX_TEXT_LENGTH: usize = 8 * Number::MAX_DIGITS;

pub(super) fn read(text: &str, wanted: Wanted) -> Result<Number> {
    if text.len() > MAX_TEXT_LENGTH {
        return Err(too_long());
    }
    let plain = normalize(text);
    if plain.is_empty() {
        refuse!(BadInput, "There is no number here. Write one, like 20.");
    }
    if plain.contains("...") {
        refuse!(
            BadInput,
            "The dots in {:?} do not say what comes next. Put what repeats in \
             round brackets, like 0.1(6) or [1; (2)].",
            brief(text),
        );
    }
    if ["pi", "π", "e"].contains(&&*plain) {
        refuse!(
            BadInput,
            "{plain} is not a fraction or a square root. Type some of its \
             decimals instead."
        );
    }
    if plain.starts_with('[') {
        brackets::read(&plain)
    } else {
        expression::read(&plain, wanted)
    }
}

fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.trim_start_matches('\u{feff}').trim().chars() {
        match letter {
            '−' | '–' | '‐' | '‑' | '－' => plain.push('-'),
            '⁄' | '∕' | '÷' => plain.push('/'),
            '×' => plain.push('*'),
            '\'' | '’' => plain.push('_'),
            '…' => plain += "...",
            // Two lines are two numbers, and not one with a gap in it.
            '\n' | '\t' => plain.push(letter),
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter.to_ascii_lowercase()),
        }
    }
    let words: Vec<_> = plain.split(' ').filter(|w| !w.is_empty()).collect();
    words.join(" ").replace("sqrt", "√").replace("**", "^")
}
