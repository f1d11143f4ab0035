//! What every widget can do.

use super::html::Html;
use super::input::Input;
use crate::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The default is how it first appears.
pub trait Widget: Default + Serialize + DeserializeOwned {
    /// Does what the reader asked. The action `set` changes whichever settings
    /// are named, and is also how a page or an address says where to start.
    /// After a refusal the state is thrown away,
    /// and the page keeps the old one.
    fn act(&mut self, input: &Input) -> Result<()>;

    /// It refuses a state that is not valid, since a link may hold anything.
    fn view(&self) -> Result<View>;

    /// Hides any hint or answer. With hints off, it follows every `act`.
    fn conceal(&mut self) {}

    /// With hints off, a new question must not open at its answer.
    fn rewind(&mut self) {}

    /// It comes from a link, and replaces `earlier`. A widget with a history
    /// keeps a way back.
    fn follow(&mut self, _earlier: Self) {}

    fn document(&mut self) -> Option<&mut dyn Document> {
        None
    }
}

/// Data of the reader's own that is too large to travel in a state. The page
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
