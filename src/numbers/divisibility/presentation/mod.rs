//! How the book shows divisibility.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
pub mod query;

mod show;
