//! Euclid's game, as a game to play against the computer.

use crate::Result;
use crate::games::euclid::{Move, Position, solve};
use crate::games::playable::{Offer, Playable, two_numbers};
use crate::numbers::ranges::within;
use serde::{Deserialize, Serialize};

/// The largest number in the page.
pub const MAX_MARKED: u32 = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Euclid {
    pub a: u32,
    pub b: u32,
    /// The first of the two numbers that make a move.
    pub picked: Option<u32>,
}

impl Default for Euclid {
    fn default() -> Self {
        Self { a: 40, b: 12, picked: None }
    }
}

impl Playable for Euclid {
    type Position = Position;
    type Move = (u64, u64);

    const NAME: &str = "euclid";

    fn start(&self) -> Result<Position> {
        let [a, b] =
            [self.a, self.b].map(|n| within(n, "A number", 1..=MAX_MARKED));
        Position::new(a?.into(), b?.into())
    }

    fn after(at: &Position, (a, b): (u64, u64)) -> Result<Position> {
        at.after(Move::new(a, b))
    }

    fn moves(at: &Position) -> Vec<(u64, u64)> {
        at.legal_moves().into_iter().map(Move::pair).collect()
    }

    fn mover_wins(&self, at: &Position) -> Result<bool> {
        Ok(solve(self.a.into(), self.b.into())?.winner() == at.mover())
    }

    fn best_move(&self, at: &Position) -> Result<Option<(u64, u64)>> {
        Ok(at.best_move().map(Move::pair))
    }

    fn describe((a, b): (u64, u64)) -> String {
        format!("marked {} − {} = {}", a.max(b), a.min(b), a.abs_diff(b))
    }

    fn write_settings(&self) -> String {
        format!("a={}&b={}", self.a, self.b)
    }

    fn write_move((a, b): (u64, u64)) -> String {
        format!("{a} {b}")
    }

    fn read_move(&self, text: &str) -> Result<(u64, u64)> {
        two_numbers(text)
    }
}

pub fn invitation(at: &Position, offer: Offer) -> Option<String> {
    let mut start = at.clone();
    while start.undo().is_some() {}
    let (a, b) = (start.marked().pop()?, start.marked()[0]);
    let (a, b) = (a.try_into().ok()?, b.try_into().ok()?);
    let moves = Vec::from_iter(at.moves().iter().map(|step| step.pair()));
    Euclid { a, b, picked: None }.invitation(&moves, offer)
}
