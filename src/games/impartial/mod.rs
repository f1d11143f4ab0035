//! Any impartial game: one in which both players have the same moves.
//!
//! Such a game is described by a single question: from this position, which
//! positions can be reached in one move? Answer it by implementing [`Game`],
//! and an [`Analysis`] works out the rest.
//!
//! ```
//! use perfect_play::games::impartial::{Analysis, Game, Play};
//!
//! /// A pile, from which a move takes 1, 3 or 4.
//! #[derive(Clone, Debug, PartialEq, Eq, Hash)]
//! struct Pile(u32);
//!
//! impl Game for Pile {
//!     fn options(&self) -> impl Iterator<Item = Self> {
//!         [1, 3, 4].into_iter().flat_map(|n| self.0.checked_sub(n)).map(Pile)
//!     }
//! }
//!
//! let analysis = Analysis::of(&Pile(10))?;
//! assert_eq!(analysis.winning_moves(&Pile(10), Play::Normal)?.len(), 2);
//! assert_eq!(analysis.grundy(&Pile(7))?, 0);
//! # Ok::<(), perfect_play::Error>(())
//! ```

pub(crate) mod presentation;

mod analysis;
mod game;
mod minimax;
mod walk;

pub use analysis::Analysis;
pub use game::{Game, Play};
pub use minimax::can_win;
