//! The library behind *Perfect Play*, a book of mathematical games and
//! algorithms in which every claim can be run.
//!
//! ```
//! use perfect_play::games::juniper::{Board, solve};
//!
//! let solution = solve(&Board::new(1000)?.start())?;
//! assert_eq!(solution.winning_moves().len(), 42);
//! # Ok::<(), perfect_play::Error>(())
//! ```
//!
//! | module | holds |
//! |---|---|
//! | [`games`] | Juniper Green, Nim, Euclid's game, and any game of your own |
//! | [`numbers`] | divisibility, continued fractions and the frog, exact at any size |
//! | [`roads`] | maps and their files, shortest routes and spanning trees |
//! | [`figures`] | charts, graphs and pictures of results, as SVG |
//! | [`show`] | how a value appears in the book and in Jupyter, and as a file |
//! | [`exercises`] | checkers that show where a reader's function goes wrong |
//! | [`versus`] | games against the computer, from a cell |
//!
//! Whatever can fail returns an [`Error`] that reads as a sentence. Nothing
//! here uses a clock: a long search takes a [`Budget`].
//!
//! The default feature, `cli`, is the `perfect-play` command. Turn it off to
//! use the library alone.

pub mod games;
pub mod numbers;
pub mod roads;
pub mod show;

// These only re-export each topic's own, under the paths that the chapters show.
pub mod exercises;
pub mod figures;
pub mod versus;

// What the command and the page call.
#[doc(hidden)]
pub mod query;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

mod budget;
mod check;
mod digits;
mod draw;
mod error;
mod grouping;
#[cfg(feature = "web")]
mod topics;
#[cfg(feature = "web")]
mod widget;
mod words;

pub use budget::Budget;
pub use error::{Error, ErrorKind, Result};
/// The maps that petgraph's algorithms return. With this, a notebook can keep
/// one in a variable.
pub use hashbrown;
/// The version of petgraph that this library's graphs belong to.
pub use petgraph;

/// What every chapter needs: `use perfect_play::prelude::*;`
///
/// No solver is here, and no type that belongs to one topic. A chapter
/// defines its solvers in cells, where the reader can change them.
pub mod prelude {
    pub use crate::figures::Chart;
    pub use crate::games::Player;
    #[doc(hidden)]
    pub use crate::show::PartlyShown as _;
    pub use crate::show::{Show, Table};
    pub use crate::{Budget, Error, Result};
}
