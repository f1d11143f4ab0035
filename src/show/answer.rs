//! What the command prints.

use serde::Serialize;
use std::fmt::Display;

/// An answer of `perfect-play solve`: a sentence, or one JSON object whose
/// `topic` says which kind it is. Keys may be added, but none is renamed or removed.
pub trait Answer: Display + Serialize {
    /// Whether its sentence shortens a list or a number that its JSON has in full.
    fn is_abridged(&self) -> bool {
        false
    }
}
