//! Who wins Euclid's game: count the multiples of the gcd.

use super::gcd;
use super::pair::ordered;
use crate::Result;
use crate::games::Player;

// ANCHOR: solve
/// How many moves the game from `a` and `b` lasts.
fn move_count(a: u64, b: u64) -> u64 {
    let multiples = a.max(b) / gcd(a, b).max(1);
    // Two of them are marked already, or just one if a and b are equal.
    multiples.saturating_sub(2)
}

/// Who wins from `a` and `b`, without playing a move.
pub fn solve(a: u64, b: u64) -> Result<Solution> {
    Solution::new(a, b, gcd(a, b), move_count(a, b))
}
// ANCHOR_END: solve

/// How a game of Euclid goes, as some solver found it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    numbers: (u64, u64),
    gcd: u64,
    move_count: u64,
}

impl Solution {
    /// The claim that the game from `a` and `b`, which have this `gcd`,
    /// lasts this many moves. A start of 0 is refused.
    pub fn new(a: u64, b: u64, gcd: u64, move_count: u64) -> Result<Self> {
        ordered(a, b)?;
        Ok(Self { numbers: (a, b), gcd, move_count })
    }

    /// The two numbers that were marked at the start, as they were given.
    pub fn numbers(&self) -> (u64, u64) {
        self.numbers
    }

    /// Their greatest common divisor.
    pub fn gcd(&self) -> u64 {
        self.gcd
    }

    /// How many moves the game lasts, whatever is played.
    pub fn move_count(&self) -> u64 {
        self.move_count
    }

    /// The player who makes the last of them.
    pub fn winner(&self) -> Player {
        Player::winning(self.move_count % 2 == 1)
    }
}
