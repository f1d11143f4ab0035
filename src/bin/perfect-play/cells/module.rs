//! Compiles a reader's cells to WebAssembly. `run(0)` shows the last cell.

use super::diagnostics;
use super::program::Program;
use super::submission::{CellSource, with_submission};
use super::syntax::{self, Parsed};
use crate::analysis::{Problem, casts, hints, quote};
use crate::chapter::Cell;
use anyhow::Result;

/// Enough stack to parse any nesting that rustc itself could.
const STACK_BYTES: usize = 64 << 20;

/// Compiles the cells, and returns any problem. The callback `rustc` must
/// compile a source text to the module, and return diagnostics as JSON lines.
pub fn compile_module(
    sources: &[CellSource],
    rustc: impl Fn(&str) -> Result<String> + Sync,
) -> Result<Option<Problem>> {
    with_submission(sources, STACK_BYTES, |submission| {
        let mut problem =
            submission.syntax_problem(|program| rustc(&program.source))?;
        if problem.is_none() {
            let cells = Vec::from_iter(&submission.cells);
            let hint =
                cells.last().and_then(|it| hints::for_success(&it.cell.code()));
            let runs = std::slice::from_ref(&submission.places);
            let compile = |cells: &[&Parsed]| {
                let program =
                    Program::module(cells, runs, None, hint.as_deref());
                let errors = diagnostics::errors(&rustc(&program.source)?);
                anyhow::Ok(
                    (!errors.is_empty())
                        .then(|| diagnostics::for_reader(&errors, &program)),
                )
            };
            let checked = casts::checked(cells.iter().map(|it| it.cell.code()));
            let checked =
                Vec::from_iter(checked.iter().map(|it| Cell::typed(it)));
            let parsed = Vec::from_iter(checked.iter().map(|cell| {
                syntax::parse(cell)
                    .unwrap_or(Parsed { cell, statements: Vec::new() })
            }));
            problem = compile(&Vec::from_iter(&parsed))?;
            // Recompile without cast checks, so errors quote the reader's code.
            let has_cast =
                |&at: &usize| checked[at].code() != cells[at].cell.code();
            if problem.is_some() && submission.places.iter().any(has_cast) {
                let in_const = problem.and_then(|it| failed_check(it, &cells));
                problem = compile(&cells)?.or(in_const);
            }
        }
        Ok(problem.map(|problem| submission.complete(problem, false)))
    })
}

/// Keeps the problem only if a cast's check failed at compile time, as in a
/// `const`. Any other error was caused by rewriting a macro's tokens.
fn failed_check(problem: Problem, cells: &[&Parsed]) -> Option<Problem> {
    let headline = problem.text.lines().next()?.to_owned();
    let code = cells[problem.cell].cell.code();
    let quotes = problem.lines.iter().map(|&line| quote(&code, line));
    let text = Vec::from_iter([headline].into_iter().chain(quotes)).join("\n");
    text.starts_with("[E0080]").then_some(Problem {
        text,
        marks: Vec::new(),
        ..problem
    })
}
