//! Compiles cells against the library, and runs them within limits: a whole
//! chapter for a build ([`Runner`]), or a reader's edits ([`Evaluator`]).
//! It also writes each chapter's module for the browser ([`LiveChapter`]).

mod compile;
mod diagnostics;
mod evaluator;
mod execute;
mod group;
#[cfg(test)]
mod harness;
mod hints;
mod library;
mod limits;
mod literals;
mod live;
mod needs;
mod outcome;
mod program;
mod runner;
mod supervise;
mod syntax;
mod usage;

pub use evaluator::{CellSource, Evaluator};
pub use limits::Limits;
pub use live::LiveChapter;
pub use outcome::{Outcome, Problem};
pub use runner::{Runner, check_library};
pub use supervise::CancellationToken;
