//! Nim and Marienbad, as games to play against the computer.

use crate::Result;
use crate::games::Player;
use crate::games::impartial::Play;
use crate::games::nim::{Move, Position, solve};
use crate::games::playable::{Offer, Playable, two_numbers};
use crate::numbers::ranges::within;
use crate::words::joined;
use serde::{Deserialize, Serialize};

/// The most rows in the page, and the longest.
const MAX_ROWS: u32 = 12;
pub const MAX_ROW_LENGTH: u32 = 63;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    pub rows: Vec<u64>,
    pub play: Play,
    pub shows_binary: bool,
}

impl Default for Nim {
    fn default() -> Self {
        Self { rows: vec![1, 3, 5, 7], play: Play::Misere, shows_binary: false }
    }
}

impl Playable for Nim {
    type Position = Position;
    type Move = Move;

    const NAME: &str = "nim";

    fn start(&self) -> Result<Position> {
        within(self.rows.len(), "The number of rows", 1..=MAX_ROWS)?;
        for &size in &self.rows {
            within(size, "A row", 0..=MAX_ROW_LENGTH)?;
        }
        Position::new(&self.rows)
    }

    fn after(at: &Position, step: Move) -> Result<Position> {
        at.after(step)
    }

    fn moves(at: &Position) -> Vec<Move> {
        at.legal_moves().collect()
    }

    fn is_over(at: &Position) -> bool {
        at.legal_moves().next().is_none()
    }

    fn mover_wins(&self, at: &Position) -> Result<bool> {
        Ok(solve(at, self.play).winner() == Player::First)
    }

    fn best_move(&self, at: &Position) -> Result<Option<Move>> {
        Ok(solve(at, self.play).best_move())
    }

    fn describe(Move { row, take }: Move) -> String {
        format!("took {take} from row {row}")
    }

    fn write_settings(&self) -> String {
        let rows = joined(&self.rows, usize::MAX, "+", u64::to_string);
        let last = if self.play == Play::Misere { "loses" } else { "wins" };
        format!("rows={rows}&last={last}")
    }

    fn write_move(Move { row, take }: Move) -> String {
        format!("{row} {take}")
    }

    fn read_move(&self, text: &str) -> Result<Move> {
        let (row, take) = two_numbers(text)?;
        Ok(Move::new(row.try_into().unwrap_or(0), take))
    }
}

/// `game` has the table before each move, and the table at the end.
pub fn invitation(game: &[Position], play: Play) -> Option<String> {
    let nim = Nim { rows: game.first()?.rows(), play, shows_binary: false };
    // A table that is too large has too many moves to look through.
    nim.start().ok()?;
    let between = |[before, after]: &[Position; 2]| {
        let leads_on = |&step: &_| before.after(step).as_ref() == Ok(after);
        before.legal_moves().find(leads_on)
    };
    let moves: Option<Vec<_>> = game.array_windows().map(between).collect();
    nim.invitation(&moves?, Offer::StepThrough)
}
