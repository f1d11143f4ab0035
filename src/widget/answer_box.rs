//! A box that checks the answer to a pencil-and-paper exercise.
//!
//! Answers are not hard-coded. The library computes the answer or, where
//! several are right, checks the reader's against the rules.

use super::typed::{self, Phrases};
use crate::Result;
use crate::numbers::ToNumber;

pub struct AnswerBox {
    /// The name by which a chapter refers to the box.
    pub name: &'static str,
    pub label: &'static str,
    /// The expected format, shown after "Type" when an answer cannot be parsed.
    pub wanted: &'static str,
    /// Whether the typed answer is right. Fails if it cannot be parsed.
    pub judge: fn(&str) -> Result<bool>,
}

/// Phrases that are ignored before or after a move.
#[rustfmt::skip]
pub const MOVES: Phrases = &[
    "i", "i'd", "i'll", "you", "they", "would", "will", "should", "take",
    "takes", "taking", "play", "plays", "pick", "choose", "remove",
    "cross out", "move", "moves", "wins", "to win", "and win",
];

/// Whether `text` is the whole number `right`, ignoring the phrases `around` at
/// either end.
pub fn is(text: &str, around: Phrases, right: impl ToNumber) -> Result<bool> {
    Ok(typed::whole(text, around)? == right.to_integer()?)
}
