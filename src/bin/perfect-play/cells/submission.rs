//! A reader's cells as a page sends them, and the ones among them that must run.

use super::diagnostics;
use super::needs::needed;
use super::program::Program;
use super::syntax::{self, Parsed, SyntaxError};
use super::usage::Usage;
use crate::analysis::{Problem, hints};
use crate::bad_input::bad_input;
use crate::chapter::Cell;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

const MAX_CELLS: usize = 500;
const MAX_CELL_BYTES: usize = 30_000;

/// One of a chapter's cells, as it stands in the reader's page.
#[derive(Serialize, Deserialize)]
pub struct CellSource {
    pub code: String,
    /// If false, the cell runs only if a wanted cell depends on it.
    #[serde(default)]
    pub wanted: bool,
    #[serde(default)]
    pub exercise: bool,
}

/// Rejects a request with too many cells or too long a cell, before it queues.
pub fn check_limits(sources: &[CellSource]) -> Result<()> {
    if sources.len() > MAX_CELLS {
        bad_input!("A run may have {MAX_CELLS} cells, and this has more.");
    }
    if let Some(long) = sources.iter().find(|s| s.code.len() > MAX_CELL_BYTES) {
        bad_input!(
            "A cell may hold {MAX_CELL_BYTES} bytes, and one here has {}. Put \
             long data in a file.",
            long.code.len()
        );
    }
    Ok(())
}

pub struct Submission<'a> {
    sources: &'a [CellSource],
    usages: Vec<Usage>,
    /// A cell that does not parse has no statements.
    pub cells: Vec<Parsed<'a>>,
    /// The indices of the cells that must run.
    pub places: Vec<usize>,
    /// The first cell in `places` that does not parse.
    unreadable: Option<(usize, SyntaxError)>,
}

/// Parses the cells and calls `work`, on a thread with `stack_bytes` of stack.
/// The parser recurses on each bracket or operator, so the stack must be large,
/// but only the part that is used takes up memory.
pub fn with_submission<T: Send>(
    sources: &[CellSource],
    stack_bytes: usize,
    work: impl FnOnce(&Submission) -> Result<T> + Send,
) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(stack_bytes);
        let run = thread.spawn_scoped(scope, || {
            let cells = sources.iter().map(|source| Cell::typed(&source.code));
            work(&Submission::new(sources, &Vec::from_iter(cells)))
        })?;
        run.join().ok().context("The cells could not be read")?
    })
}

impl<'a> Submission<'a> {
    fn new(sources: &'a [CellSource], typed: &'a [Cell]) -> Self {
        let (mut cells, mut usages, mut errors) = (vec![], vec![], vec![]);
        for (index, (cell, source)) in typed.iter().zip(sources).enumerate() {
            let (usage, parsed) = match syntax::parse(cell) {
                Ok(parsed) => (Usage::of(&parsed.statements), parsed),
                Err(error) => {
                    errors.push((index, error));
                    let statements = Vec::new();
                    (Usage::guess(&source.code), Parsed { cell, statements })
                }
            };
            usages.push(Usage { is_exercise: source.exercise, ..usage });
            cells.push(parsed);
        }
        let is_needed = needed(&usages, |index| sources[index].wanted);
        let places = (0..cells.len()).filter(|&i| is_needed[i]).collect();
        let unreadable = errors.into_iter().find(|&(i, _)| is_needed[i]);
        Self { sources, usages, cells, places, unreadable }
    }

    /// The syntax error in a needed cell, if any. Rustc's messages are better
    /// than our parser's, so this calls `compile` for its diagnostics.
    pub fn syntax_problem(
        &self,
        compile: impl FnOnce(&Program) -> Result<String>,
    ) -> Result<Option<Problem>> {
        let Some((index, error)) = &self.unreadable else { return Ok(None) };
        let cell = self.cells[*index].cell;
        let program = Program::unread(cell);
        let errors = diagnostics::errors(&compile(&program)?);
        let problem = (errors.get(..1))
            .filter(|first| diagnostics::is_about_syntax(&first[0]))
            .map(|first| diagnostics::for_reader(first, &program))
            .filter(|problem| !problem.lines.is_empty());
        let problem = problem.unwrap_or_else(|| {
            Problem::at(0, &cell.code(), error.line, &error.message)
        });
        Ok(Some(Problem { cell: *index, ..problem }))
    }

    /// Fills in the blocked cells, and adds hints to a compile error.
    pub fn complete(&self, mut problem: Problem, has_run: bool) -> Problem {
        let culprit = problem.cell;
        let needs_it = |&cell: &usize| {
            self.sources[cell].wanted
                && needed(&self.usages, |i| i == cell)[culprit]
        };
        problem.blocked =
            (culprit..self.cells.len()).filter(needs_it).collect();
        match has_run {
            true => problem,
            false => hints::added_to(problem, &self.sources[culprit].code),
        }
    }
}
