//! Tests of divisibility: pop the last digit, multiply it, and subtract.
//!
//! Popping the digit b from 10a + b leaves a. Taking m·b from that leaves a
//! number whose tenfold is (10m + 1)·b less than we started with. So if the
//! divisor goes into 10m + 1, and has no factor in common with ten, it goes
//! into the new number exactly when it went into the old. Any base will do
//! in place of ten.
//!
//! ```
//! use perfect_play::numbers::divisibility::{Rule, test};
//!
//! let result = test(270102, &Rule::new(7)?)?;
//! assert!(result.is_divisible());
//! assert_eq!(result.last(), &21.into());
//! # Ok::<(), perfect_play::Error>(())
//! ```
//!
//! [`pop_and_subtract`] is the plain version. [`walk`] finds the remainder.

pub(crate) mod presentation;

mod column;
mod rounds;
mod rule;
mod walk;

pub use column::{Column, ColumnReport};
pub use rounds::{pop_and_subtract, test};
pub use rule::{Rule, multiplier};
pub use walk::{Walk, digits, walk};
