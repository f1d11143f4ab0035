//! Questions about Nim.

use super::show as nim;
use crate::Result;
use crate::games::Player;
use crate::games::impartial::Play;
use crate::games::nim::{Move, Position, solve};
use crate::show::answer::Answer;
use crate::words::is_short;
use serde::Serialize;
use std::fmt;

/// Some rows of matches.
#[derive(Clone, Debug)]
pub struct NimQuestion {
    /// How many matches each row has.
    pub rows: Vec<u64>,
    /// `normal` unless it is given as `misere`.
    pub play: Play,
}

/// The question again, with who wins and how.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "nim")]
pub struct NimAnswer {
    /// How many matches each row has.
    #[serde(serialize_with = "crate::digits::list")]
    pub rows: Vec<u64>,
    /// Whether the last match wins or loses.
    pub play: Play,
    /// Who wins under best play. The first player is the one to move.
    pub winner: Player,
    /// Every winning move, by row.
    pub winning_moves: Vec<Move>,
    /// A winning move, or the one that resists longest, unless the table is
    /// empty.
    pub best_move: Option<Move>,
}

impl NimQuestion {
    /// These rows, with the first player to move.
    pub fn new(rows: Vec<u64>, play: Play) -> Self {
        Self { rows, play }
    }

    /// Solves the position. It is only refused if there are no rows.
    pub fn answer(&self) -> Result<NimAnswer> {
        let solution = solve(&Position::new(&self.rows)?, self.play);
        Ok(NimAnswer {
            rows: self.rows.clone(),
            play: self.play,
            winner: solution.winner(),
            winning_moves: solution.winning_moves(),
            best_move: solution.best_move(),
        })
    }
}

impl Answer for NimAnswer {
    fn is_abridged(&self) -> bool {
        !is_short(&self.rows)
    }
}

impl fmt::Display for NimAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, play, winner, winning_moves, .. } = self;
        f.write_str(&nim::verdict(rows, *play, *winner, winning_moves))
    }
}
