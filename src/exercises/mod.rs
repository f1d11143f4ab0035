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

pub mod divisibility;
pub mod euclid;
pub mod fractions;
pub mod frog;
#[doc(hidden)]
pub mod host;
pub mod juniper;
pub mod nim;
pub mod roads;

mod attempt;
mod duel;
mod trial;
mod verdict;

pub use verdict::Verdict;
