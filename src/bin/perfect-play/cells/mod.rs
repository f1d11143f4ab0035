//! Compiles cells against the library, and runs them within limits: a whole
//! chapter for a build ([`Runner`]), or a reader's edits ([`Evaluator`]).

mod compile;
mod diagnostics;
mod evaluator;
mod execute;
mod group;
// Only compiled here so that the linters see it.
#[cfg(test)]
#[expect(dead_code)]
mod harness;
mod library;
mod limits;
mod needs;
mod outcome;
mod program;
mod runner;
mod supervise;
mod syntax;
mod usage;

pub use evaluator::{CellSource, Evaluator};
pub use outcome::{Outcome, Problem};
pub use runner::{Runner, check_library};
pub use supervise::CancellationToken;
