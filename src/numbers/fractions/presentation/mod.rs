//! How the book shows continued fractions.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
#[cfg(feature = "cli")]
pub mod query;

mod show;
