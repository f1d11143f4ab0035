//! Checkers for the book's coding exercises.
//!
//! A checker takes your function and tries it against the library, on the
//! smallest cases first. So the first case that it gets wrong is one that you
//! can follow with a pencil, and the [`Verdict`] draws it. A panic or an
//! illegal move is a wrong answer like any other.
//!
//! ```
//! use perfect_play::exercises::euclid as check;
//!
//! let verdict = check::squares(|a, b| a.max(b) / a.min(b));
//! assert!(!verdict.is_right());
//! assert_eq!(
//!     verdict.to_string(),
//!     "Not yet. For the rectangle 2 by 3, your function gives 1, and the \
//!      answer is 3.",
//! );
//! ```
//!
//! A checker cannot stop a function that never returns, or that overflows
//! the stack. The page's limits do that, as does Jupyter's stop button.

#[doc(hidden)]
pub use crate::check::host;
pub use crate::check::{Cases, Verdict};
pub use crate::games::euclid::presentation::exercises as euclid;
pub use crate::games::juniper::presentation::exercises as juniper;
pub use crate::games::nim::presentation::exercises as nim;
pub use crate::numbers::divisibility::presentation::exercises as divisibility;
pub use crate::numbers::fractions::presentation::exercises as fractions;
pub use crate::numbers::frog::presentation::exercises as frog;
pub use crate::roads::presentation::exercises as roads;
