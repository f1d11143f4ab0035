//! The one description of a game for two. The page, `versus` and a figure's
//! *Play from here* all work from it.

use crate::Result;
use crate::error::refuse;
use crate::numbers::ranges::size;
use crate::words::{brief, joined};

/// A game's settings, with its rules and its words.
#[cfg_attr(not(feature = "web"), expect(dead_code))]
pub trait Playable {
    type Position;
    type Move: Copy + PartialEq;

    /// Its name in a chapter's `play=`, and in links.
    const NAME: &str;

    /// It refuses settings that are too large for the page.
    fn start(&self) -> Result<Self::Position>;
    fn after(at: &Self::Position, step: Self::Move) -> Result<Self::Position>;
    fn moves(at: &Self::Position) -> Vec<Self::Move>;
    fn mover_wins(&self, at: &Self::Position) -> Result<bool>;

    /// A winning move if there is one, and otherwise any legal move. There is
    /// none only when the game is over.
    fn best_move(&self, at: &Self::Position) -> Result<Option<Self::Move>> {
        let moves = Self::moves(at);
        for &step in &moves {
            if !self.mover_wins(&Self::after(at, step)?)? {
                return Ok(Some(step));
            }
        }
        Ok(moves.first().copied())
    }

    fn is_over(at: &Self::Position) -> bool {
        Self::moves(at).is_empty()
    }

    /// The move after "You": "took 22".
    fn describe(step: Self::Move) -> String;

    /// The settings as in a URL: `board=40&opening=even`.
    fn write_settings(&self) -> String;
    /// A move as text with no comma, which `read_move` reads back.
    fn write_move(step: Self::Move) -> String;
    fn read_move(&self, text: &str) -> Result<Self::Move>;

    /// What a figure carries so that the page can take up its game, such as
    /// `juniper?board=40&opening=even&moves=20,2`. There is none for a game that
    /// the page cannot play.
    fn invitation(&self, moves: &[Self::Move], offer: Offer) -> Option<String> {
        let play = |at, &step| Self::after(&at, step).ok();
        let end = moves.iter().try_fold(self.start().ok()?, play)?;
        let game = format!("{}?{}", Self::NAME, self.write_settings());
        let key = match offer {
            _ if moves.is_empty() => return Some(game),
            Offer::PlayOn if !Self::is_over(&end) => "moves",
            _ => "line",
        };
        let moves = joined(moves, usize::MAX, ",", |&it| Self::write_move(it));
        Some(format!("{game}&{key}={}", moves.replace(' ', "+")))
    }
}

/// What an invitation asks the reader to do with its moves.
#[derive(Clone, Copy)]
pub enum Offer {
    PlayOn,
    StepThrough,
}

/// The picture shows more than the game will, so the page keeps it in sight.
pub fn beside(invitation: Option<String>) -> Option<String> {
    invitation.map(|game| game + "&beside")
}

/// Reads a move such as "4 2".
pub fn two_numbers(text: &str) -> Result<(u64, u64)> {
    let Some((a, b)) = text.split_once(' ') else {
        refuse!(BadInput, "A move is two numbers, and not {:?}.", brief(text));
    };
    Ok((size(a, "A move")?, size(b, "A move")?))
}
