//! Questions about Euclid's game.

use super::show as euclid;
use crate::Result;
use crate::games::Player;
use crate::games::euclid::solve;
use crate::show::answer::Answer;
use serde::Serialize;
use std::fmt;

/// The two numbers that are marked at the start. In JSON, each is a string
/// or a number.
#[derive(Clone, Debug)]
pub struct EuclidQuestion {
    /// One of them.
    pub a: u64,
    /// The other.
    pub b: u64,
}

/// The question again, with how the game goes.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "euclid")]
pub struct EuclidAnswer {
    /// One starting number.
    #[serde(with = "crate::digits")]
    pub a: u64,
    /// The other.
    #[serde(with = "crate::digits")]
    pub b: u64,
    /// Who wins, whatever is played.
    pub winner: Player,
    /// How many moves the game lasts.
    #[serde(with = "crate::digits")]
    pub moves: u64,
    /// The greatest common divisor of the two.
    #[serde(with = "crate::digits")]
    pub gcd: u64,
}

impl EuclidQuestion {
    /// The game from these two numbers.
    pub fn new(a: u64, b: u64) -> Self {
        Self { a, b }
    }

    /// Solves the game. It is only refused if a number is 0.
    pub fn answer(&self) -> Result<EuclidAnswer> {
        let solution = solve(self.a, self.b)?;
        Ok(EuclidAnswer {
            a: self.a,
            b: self.b,
            winner: solution.winner(),
            moves: solution.move_count(),
            gcd: solution.gcd(),
        })
    }
}

impl Answer for EuclidAnswer {}

impl fmt::Display for EuclidAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { a, b, winner, moves, gcd } = *self;
        f.write_str(&euclid::verdict((a, b), gcd, moves, winner))
    }
}
