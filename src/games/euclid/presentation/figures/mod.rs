//! Pictures of Euclid's game and Euclid's algorithm.
//!
//! | to see | use |
//! |---|---|
//! | the marked numbers | [`board`] |
//! | a game, move by move | [`frames`] |
//! | who wins, for many pairs | [`winners`] |
//! | the algorithm's steps | [`bars`], [`squares`] |

mod algorithm;
mod game;
mod winners;

pub use algorithm::{bars, squares};
pub use game::{board, frames};
pub use winners::winners;
