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
    /// The sentence that says why the game has ended.
    const ENDING: &str;

    /// Hints in order, from the vaguest to one that names the move `best`.
    fn hints(
        &self,
        at: &Self::Position,
        best: Self::Move,
    ) -> Result<Vec<String>>;
    /// Renders the board. `earlier` has the position before each move. The
    /// board's actions must not share a name with those in `state.rs`, which
    /// are handled first.
    fn board(
        &self,
        at: &Self::Position,
        earlier: &[Self::Position],
    ) -> Result<Html>;

    /// The controls for the settings. `set_up` reads their values.
    fn settings_controls(&self) -> Vec<Html>;
    fn set_up(&self, input: &Input) -> Result<Self>;
    /// Whether a game in progress can continue under the settings of `other`.
    fn is_same_game(&self, other: &Self) -> bool;

    /// A button to stand beside *New game*.
    fn extra_button() -> Option<Html> {
        None
    }

    /// Handles input from the board. Returns a move if the input completes one.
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
