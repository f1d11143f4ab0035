//! Bouton's rule, and its misère twist.
//!
//! A position is lost for the player to move when the nim-sum of its rows
//! is 0. So the winning moves are those that bring the sum to 0, and each
//! row offers at most one: it must shrink to the nim-sum of the others.
//!
//! Misère play is the same until a move would leave only single matches.
//! That move must leave an odd number of them, not an even one.

use super::{Move, Position, Solution};
use crate::games::impartial::Play;

// ANCHOR: nim_sum
/// The rows added in binary, with no carrying.
pub fn nim_sum(rows: &[u64]) -> u64 {
    rows.iter().fold(0, |sum, row| sum ^ row)
}
// ANCHOR_END: nim_sum

// ANCHOR: solve
/// For each row, the size to which it must shrink for the move to win.
fn targets(rows: &[u64], is_misere: bool) -> Vec<u64> {
    let sum = nim_sum(rows);
    let long_rows = rows.iter().filter(|&size| *size > 1).count();
    let mut targets = Vec::new();
    for &size in rows {
        let mut leave = sum ^ size; // The nim-sum of the other rows.
        let others_are_short = long_rows == usize::from(size > 1);
        if is_misere && others_are_short {
            leave = 1 - leave;
        }
        targets.push(leave);
    }
    targets
}

/// Every winning move: one for each row that is larger than its target.
pub fn solve(position: &Position, play: Play) -> Solution {
    let rows = position.rows();
    let targets = targets(&rows, play == Play::Misere);
    let mut moves = Vec::new();
    for (row, (size, leave)) in (1..).zip(rows.into_iter().zip(targets)) {
        if leave < size {
            moves.push(Move::new(row, size - leave));
        }
    }
    Solution::new(position, play, moves)
}
// ANCHOR_END: solve
