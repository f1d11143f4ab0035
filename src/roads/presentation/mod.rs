//! How the book shows maps, routes and trees.

pub mod exercises;
pub mod figures;
#[cfg(feature = "web")]
pub mod page;
pub mod query;

mod graphs;
mod show;
