//! A reader's cells as a module for the browser. Its `run(0)` shows the last.

use super::diagnostics;
use super::hints;
use super::outcome::Problem;
use super::program::Program;
use super::submission::{CellSource, with_submission};
use super::syntax::Parsed;
use anyhow::Result;

/// Enough for any nesting that rustc itself could follow.
const STACK_BYTES: usize = 64 << 20;

/// `rustc` compiles a source file, and returns its diagnostics as lines of
/// JSON. If there is no problem, it has made the module.
pub fn compile_module(
    sources: &[CellSource],
    rustc: impl Fn(&str) -> Result<String> + Sync,
) -> Result<Option<Problem>> {
    with_submission(sources, STACK_BYTES, |submission| {
        let mut problem =
            submission.syntax_problem(|program| rustc(&program.source))?;
        if problem.is_none() {
            let cells = Vec::from_iter(&submission.cells);
            let hint = cells.last().and_then(|Parsed { cell, statements }| {
                hints::for_success(&cell.code(), statements)
            });
            let runs = std::slice::from_ref(&submission.places);
            let program = Program::module(&cells, runs, 0, hint.as_deref());
            let errors = diagnostics::errors(&rustc(&program.source)?);
            problem = (!errors.is_empty())
                .then(|| diagnostics::for_reader(&errors, &program));
        }
        Ok(problem.map(|problem| submission.complete(problem, false)))
    })
}
