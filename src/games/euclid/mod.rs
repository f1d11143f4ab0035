//! Euclid's game, and the algorithm that decides it.
//!
//! Two numbers are marked. A move marks the difference of two marked
//! numbers, if it is new, and a player with no move loses. However it is
//! played, the game ends when every multiple of the greatest common divisor
//! is marked, so the winner is settled before it starts.
//!
//! ```
//! use perfect_play::games::{Player, euclid::solve};
//!
//! let solution = solve(40, 12)?;
//! assert_eq!((solution.gcd(), solution.move_count()), (4, 8));
//! assert_eq!(solution.winner(), Player::Second);
//! # Ok::<(), perfect_play::Error>(())
//! ```
//!
//! [`ColeDavie`] is another game of the same name, in which skill matters.

pub(crate) mod presentation;

mod algorithm;
mod cole_davie;
mod pair;
mod position;
mod solve;

pub use algorithm::{Bezout, Steps, bezout, gcd};
pub use cole_davie::ColeDavie;
pub use position::{Move, Position};
pub use solve::{Solution, solve};
