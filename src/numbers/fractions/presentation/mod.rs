//! How the book shows continued fractions.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
pub mod query;

mod show;
