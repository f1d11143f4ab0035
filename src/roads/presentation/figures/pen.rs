//! How a road is drawn.

use crate::draw::ink::Ink;
use crate::draw::legend::Swatch;

/// The part that a road plays. A later one is drawn over an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pen {
    Faint,
    Plain,
    /// Dashed.
    Candidate,
    /// Crossed out.
    Refused,
    Chosen,
    Route,
    /// The reader has picked it, in the editor.
    #[cfg(feature = "web")]
    Picked,
}

impl Pen {
    pub fn style(self) -> (Ink, f64) {
        match self {
            Self::Faint => (Ink::LINE, 0.75),
            Self::Plain => (Ink::QUIET, 1.25),
            Self::Candidate => (Ink::CANDIDATE, 1.75),
            Self::Refused => (Ink::REFUSED, 1.25),
            Self::Chosen => (Ink::CHOSEN, 2.25),
            Self::Route => (Ink::FIRST, 3.75),
            #[cfg(feature = "web")]
            Self::Picked => (Ink::SECOND, 4.5),
        }
    }

    pub fn swatch(self) -> Swatch {
        match self {
            Self::Refused => Swatch::Crossed(Ink::REFUSED),
            _ => Swatch::Line(self.style().0, self.style().1),
        }
    }
}
