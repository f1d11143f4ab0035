//! Euclid's game against the computer, from a cell.

use super::figures;
use super::playable::Euclid;
use crate::games::Player;
use crate::games::contest::contest;
use crate::games::euclid::Position;
use crate::show::Output;

/// Euclid's game. A move is the two numbers whose difference is to be marked.
pub fn euclid(start: &Position, you: Player, moves: &[(u64, u64)]) -> Output {
    contest(&Euclid::default(), false, &|at| figures::board(at).into())
        .replay(start, you, moves)
}
