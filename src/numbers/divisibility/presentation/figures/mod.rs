//! Pictures of divisibility tests.
//!
//! | to see | use |
//! |---|---|
//! | which digits a number's multiples end in | [`last_digits`] |
//! | the rounds of popping and subtracting | [`column()`] |
//! | the remainders as a graph, and a walk on it | [`graph`], [`frames`] |

mod column;
mod endings;
mod remainders;

pub use column::column;
pub use endings::last_digits;
pub use remainders::{frames, graph};
