//! How the book shows Nim.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
pub mod query;
pub mod versus;

mod playable;
mod show;
