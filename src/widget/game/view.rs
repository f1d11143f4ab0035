//! What the page needs to know of a game, besides its rules.

use crate::Result;
use crate::games::playable::Playable;
use crate::widget::html::Html;
use crate::widget::input::Input;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game's board, its hints, and the controls for its settings.
pub trait GameView:
    Playable<Move: Serialize + DeserializeOwned>
    + Default
    + Serialize
    + DeserializeOwned
{
    /// Why the game has ended.
    const ENDING: &str;

    /// From a nudge to the move itself, which is `best`.
    fn hints(
        &self,
        at: &Self::Position,
        best: Self::Move,
    ) -> Result<Vec<String>>;
    /// `earlier` has the position before each move. No button may have an action
    /// with the name of one in `state.rs`, which would be taken as that one.
    fn board(
        &self,
        at: &Self::Position,
        earlier: &[Self::Position],
    ) -> Result<Html>;

    /// The controls for the settings, and the settings that they ask for.
    fn settings_controls(&self) -> Vec<Html>;
    fn set_up(&self, input: &Input) -> Result<Self>;
    /// Whether a game can go on, once the settings have changed to `other`.
    fn is_same_game(&self, other: &Self) -> bool;

    /// A button to stand beside *New game*.
    fn extra_button() -> Option<Html> {
        None
    }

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
