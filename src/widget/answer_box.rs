//! A box that checks the answer to an exercise by hand.
//!
//! No box holds its answer. The library works it out, or tries it by the rules
//! where several are right.

use super::typed::{self, Phrases};
use crate::Result;
use crate::numbers::ToNumber;

pub struct AnswerBox {
    /// Its name in the chapter.
    pub name: &'static str,
    pub label: &'static str,
    /// It follows "Type" when an answer cannot be read.
    pub wanted: &'static str,
    /// Whether what was typed is right. It refuses what it cannot read.
    pub judge: fn(&str) -> Result<bool>,
}

/// What may stand around a move.
#[rustfmt::skip]
pub const MOVES: Phrases = &[
    "i", "i'd", "i'll", "you", "they", "would", "will", "should", "take",
    "takes", "taking", "play", "plays", "pick", "choose", "remove",
    "cross out", "move", "moves", "wins", "to win", "and win",
];

/// Whether `text` is the whole number `right`, with any of `around` beside it.
pub fn is(text: &str, around: Phrases, right: impl ToNumber) -> Result<bool> {
    Ok(typed::whole(text, around)? == right.to_integer()?)
}
