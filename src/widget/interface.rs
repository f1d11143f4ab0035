//! What every widget can do.

use super::html::Html;
use super::input::Input;
use crate::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// An interactive figure. `Default` gives its initial state.
pub trait Widget: Default + Serialize + DeserializeOwned {
    /// Applies the reader's action. The action `set` changes whichever settings
    /// are named, and also carries the initial settings from a page or a URL.
    /// On an error the new state is discarded, and the page keeps the old one.
    fn act(&mut self, input: &Input) -> Result<()>;

    /// Renders the widget. Must fail on an invalid state, since a link may hold
    /// anything.
    fn view(&self) -> Result<View>;

    /// Hides any hint or answer. Called after every `act` when hints are off.
    fn conceal(&mut self) {}

    /// Goes back to the start if the answer is showing. Called when hints are
    /// off, on opening and after a change of settings.
    fn rewind(&mut self) {}

    /// Called on a state loaded from a link, with the state that it replaces. A
    /// widget with a history uses `earlier` to make the load undoable.
    fn follow(&mut self, _earlier: Self) {}

    fn document(&mut self) -> Option<&mut dyn Document> {
        None
    }
}

/// The reader's own data, when it is too large to send in every state. The page
/// stores it, and the state holds only its id.
pub trait Document {
    /// The id of a version that `input` needs and that is not loaded. The page
    /// then repeats its request, with that version's text.
    fn missing(&self, input: &Input) -> Option<String>;
    fn load(&self, id: &str, text: &str) -> Result<()>;
    /// Puts the data into the state, and removes what a link does not need.
    fn inline(&mut self) -> Result<()>;
    /// What the page is to store or download, as keys of the reply.
    fn effects(&self) -> serde_json::Value;
}

pub struct View {
    /// How things stand, to be read aloud.
    pub status: String,
    pub body: Html,
}
