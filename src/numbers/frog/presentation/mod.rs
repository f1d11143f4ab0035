//! How the book shows the frog.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
pub mod query;

mod show;
