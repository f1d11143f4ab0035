//! The frog: in how many ways can it get from the shore to the last pad?
//!
//! Every route ends with some jump. So the routes to a pad are the routes to
//! the pads that it can be reached from, added up.
//!
//! ```
//! use perfect_play::numbers::frog::{Pond, count, count_modulo};
//!
//! assert_eq!(count(&Pond::new(20, 1..=2)?)?, 10946.into());
//! assert_eq!(count(&Pond::new(20, 1..=2)?.without([10])?)?, 3025.into());
//! let ocean = Pond::new(10u64.pow(18), [1, 3, 4])?;
//! assert!(count_modulo(&ocean, 1000)? < 1000.into());
//! # Ok::<(), perfect_play::Error>(())
//! ```
//!
//! | function | method | reach |
//! |---|---|---|
//! | [`list_routes`] | writes out every route | a million routes |
//! | [`tabulate`] | adds up a count for every pad | 20,000 pads |
//! | [`count`] | halves the distance again and again | 2,000,000 pads |
//! | [`count_modulo`] | the same, keeping only remainders | 2^64 − 1 pads |

pub(crate) mod presentation;

mod count;
mod halving;
mod polynomial;
mod pond;
mod routes;
mod table;

pub use count::{count, count_modulo};
pub use pond::Pond;
pub use routes::{Route, list_routes};
pub use table::{Counts, tabulate};
