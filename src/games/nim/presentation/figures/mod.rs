//! Pictures of Nim.
//!
//! | to see | use |
//! |---|---|
//! | the rows | [`matches()`] |
//! | the winning moves | [`solution`] |
//! | a game, move by move | [`frames`] |
//! | the rows in binary, with their nim-sum | [`columns`] |
//! | the lost positions of three rows | [`triples`] |

mod columns;
mod limit;
mod rows;
mod triples;

pub use columns::columns;
pub use rows::{frames, matches, solution};
pub use triples::triples;
