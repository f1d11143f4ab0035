//! Pictures of results, as SVG.
//!
//! A figure draws the result that it is given, so it shows whatever the
//! reader's own solver said. Each is laid out for a phone, 340 units wide, and
//! scales up from there. When a board is too large to label, a figure changes
//! its form instead of shrinking its type.

pub use crate::draw::{Chart, Figure, Measure};
pub use crate::games::euclid::presentation::figures as euclid;
pub use crate::games::impartial::presentation::figures as impartial;
pub use crate::games::juniper::presentation::figures as juniper;
pub use crate::games::nim::presentation::figures as nim;
pub use crate::numbers::divisibility::presentation::figures as divisibility;
pub use crate::numbers::fractions::presentation::figures as fractions;
pub use crate::numbers::frog::presentation::figures as frog;
pub use crate::roads::presentation::figures as roads;
pub use crate::roads::presentation::figures::graph::{graph, marked_graph};
