//! Compiles cells against the library, and runs them within limits: a whole
//! chapter for a build ([`Runner`]), or a reader's edits ([`Evaluator`]).
//! It also writes modules for the browser, from a chapter ([`LiveChapter`]) or
//! from a reader's edits ([`compile_module`]).

mod checkers;
mod compile;
mod diagnostics;
pub mod ending;
mod evaluator;
mod execute;
mod group;
mod imports;
mod library;
mod limits;
mod literals;
mod live;
mod module;
mod needs;
mod outcome;
mod program;
mod runner;
mod submission;
mod supervise;
mod syntax;
mod usage;

pub use evaluator::Evaluator;
pub use imports::{import_advice, with_import_advice};
pub use limits::Limits;
pub use live::LiveChapter;
pub use module::compile_module;
pub use outcome::Outcome;
pub use program::{PROGRAM_CRATE, PROGRAM_FILE};
pub use runner::{Runner, check_library};
pub use submission::{CellSource, check_limits};
pub use supervise::{CancellationToken, Termination, supervise};
