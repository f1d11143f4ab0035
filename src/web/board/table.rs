//! What the frame needs to know of a game.

use crate::Result;
use crate::error::refuse;
use crate::numbers::ranges::size;
use crate::web::html::Html;
use crate::web::input::Input;
use crate::words::brief;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game's settings, and how it looks and sounds.
pub trait Table: Default + Serialize + DeserializeOwned {
    type Position;
    type Move: Copy + PartialEq + Serialize + DeserializeOwned;

    /// Why the game has ended.
    const ENDING: &str;

    fn start(&self) -> Result<Self::Position>;
    fn after(at: &Self::Position, step: Self::Move) -> Result<Self::Position>;
    fn moves(at: &Self::Position) -> Vec<Self::Move>;
    fn mover_wins(&self, at: &Self::Position) -> Result<bool>;
    fn best_move(&self, at: &Self::Position) -> Result<Option<Self::Move>>;

    fn is_over(at: &Self::Position) -> bool {
        Self::moves(at).is_empty()
    }

    /// The move after "You": "took 22".
    fn describe(step: Self::Move) -> String;
    /// From a nudge to the move itself, which is `best`.
    fn hints(
        &self,
        at: &Self::Position,
        best: Self::Move,
    ) -> Result<Vec<String>>;
    /// `earlier` has the position before each move.
    fn board(
        &self,
        at: &Self::Position,
        earlier: &[Self::Position],
    ) -> Result<Html>;

    /// The controls for the settings, and the settings that they ask for.
    fn fields(&self) -> Vec<Html>;
    fn set_up(&self, input: &Input) -> Result<Self>;
    /// Whether a game can go on, once the settings have changed to `other`.
    fn is_same_game(&self, other: &Self) -> bool;

    /// A button to stand beside *New game*.
    fn extra_button() -> Option<Html> {
        None
    }

    /// A move as an [invitation](crate::figures::invitation) writes it.
    fn read_move(&self, text: &str) -> Result<Self::Move>;

    /// Takes any input from the board. It may amount to a move.
    fn handle_input(
        &mut self,
        input: &Input,
        _: &Self::Position,
    ) -> Result<Option<Self::Move>> {
        self.read_move(input.required("value", "The number")?).map(Some)
    }

    /// Hides any aid that the board itself shows.
    fn conceal(&mut self) {}

    /// Forgets a half-made move.
    fn clear_selection(&mut self) {}

    /// Anything that the player should be told about a half-made move.
    fn prompt(&self) -> Option<String> {
        None
    }
}

/// Reads a move such as "4 2".
pub fn two_numbers(text: &str) -> Result<(u64, u64)> {
    let Some((a, b)) = text.split_once(' ') else {
        refuse!(BadInput, "A move is two numbers, and not {:?}.", brief(text));
    };
    Ok((size(a, "A move")?, size(b, "A move")?))
}
