//! Analyses a reader's Rust source, without compiling it.
//!
//! This module is compiled twice: into the command, and into a WebAssembly
//! module that the page loads when a reader first writes new code. So it must
//! not import the rest of the command, or the library.

mod assemble;
pub mod casts;
mod errors;
mod habits;
pub mod hints;
pub mod macros;
mod names;
mod plan;
mod problem;
mod request;
mod rewritable;
mod scope;
mod signature;
mod statement;
mod unit;

pub use errors::without_harness;
pub use names::item_name;
pub use problem::{MAX_ERRORS, Mark, Problem, quote};
pub use request::answer;
pub use rewritable::{Function, rewritable};
pub use scope::CRATES_FOR_CELLS;
pub use statement::syntax_error;
