//! Runs a reader's cells, with the program, the compiler and the limits that
//! the build uses. Nothing is kept from one run to the next but compiled code.

use super::diagnostics;
use super::execute::{self, Execution};
use super::hints;
use super::library::Library;
use super::limits::{Limits, MAX_PRINTED_BYTES_IN_CHECK};
use super::needs::needed;
use super::outcome::{Outcome, Problem};
use super::program::Program;
use super::supervise::CancellationToken;
use super::syntax::{self, Parsed, SyntaxError};
use super::usage::Usage;
use crate::bad_input::bad_input;
use crate::chapter::Cell;
use crate::files;
use crate::project::Project;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::PathBuf;
use syn::Stmt;

const MAX_CELLS: usize = 500;
const MAX_CELL_BYTES: usize = 30_000;
/// The parser calls itself for each bracket or sign of the longest cell. Only
/// the part of a stack that is used takes up memory.
const STACK_BYTES: usize = 1 << 30;

/// One of a chapter's cells, as it stands in the reader's page.
#[derive(Deserialize)]
pub struct CellSource {
    code: String,
    /// If not, it is left out unless a wanted cell needs it.
    #[serde(default)]
    wanted: bool,
    #[serde(default)]
    exercise: bool,
}

/// What a run came to. Cells are named by their place in the request.
#[derive(Default)]
pub struct Report {
    pub outcomes: Vec<(usize, Outcome)>,
    pub problem: Option<Problem>,
}

pub struct Evaluator {
    project: Project,
    library: Option<Library>,
}

impl Evaluator {
    pub fn new(project: &Project) -> Self {
        Self { project: project.clone(), library: None }
    }

    /// Refuses, before any waiting, what is past the limits.
    pub fn check_limits(sources: &[CellSource]) -> Result<()> {
        if sources.len() > MAX_CELLS {
            bad_input!("A run may have {MAX_CELLS} cells, and this has more.");
        }
        if let Some(long) =
            sources.iter().find(|d| d.code.len() > MAX_CELL_BYTES)
        {
            bad_input!(
                "A cell may hold {MAX_CELL_BYTES} bytes, and one here has {}. Put \
                 long data in a file.",
                long.code.len()
            );
        }
        Ok(())
    }

    pub fn run(
        &mut self,
        sources: &[CellSource],
        token: &CancellationToken,
    ) -> Result<Report> {
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            let run = thread.spawn_scoped(scope, || {
                self.run_on_this_thread(sources, token)
            })?;
            run.join().ok().context("The cells could not be read")?
        })
    }

    fn run_on_this_thread(
        &mut self,
        sources: &[CellSource],
        token: &CancellationToken,
    ) -> Result<Report> {
        let _lock = files::lock(&self.path("lock"), "another page's run")?;
        let cells: Vec<_> =
            sources.iter().map(|d| Cell::typed(&d.code)).collect();
        let mut parsed: Vec<_> = cells.iter().map(syntax::parse).collect();
        let usages: Vec<_> = (parsed.iter().zip(sources))
            .map(|(parsed, source)| {
                let usage = match parsed {
                    Ok(cell) => Usage::of(&cell.statements),
                    Err(_) => Usage::guess(&source.code),
                };
                Usage { is_exercise: source.exercise, ..usage }
            })
            .collect();
        let is_needed = needed(&usages, |index| sources[index].wanted);
        let places: Vec<_> =
            (0..cells.len()).filter(|&i| is_needed[i]).collect();

        let mut report = Report::default();
        if let Some(&cell) = places.iter().find(|&&i| parsed[i].is_err()) {
            let error = parsed.swap_remove(cell).err().expect("it was found");
            let problem =
                self.explain_syntax_error(&cells[cell], error, token)?;
            report.problem = Some(Problem { cell, ..problem });
        } else if !places.is_empty() {
            let chosen: Vec<_> =
                places.iter().flat_map(|&i| &parsed[i]).collect();
            let (outcomes, problem) = self.execute(&chosen, token)?;
            report.problem =
                problem.map(|p| Problem { cell: places[p.cell], ..p });
            report.outcomes = places.into_iter().zip(outcomes).collect();
        }
        if let Some(problem) = &mut report.problem {
            let culprit = problem.cell;
            let needs_it = |&cell: &usize| {
                sources[cell].wanted && needed(&usages, |i| i == cell)[culprit]
            };
            problem.blocked = (culprit..cells.len()).filter(needs_it).collect();
            let hint = hints::for_error(&sources[culprit].code);
            if let Some(hint) = hint.filter(|_| report.outcomes.is_empty()) {
                problem.text = format!("{hint}\n\n{}", problem.text);
            }
        }
        Ok(report)
    }

    fn execute(
        &mut self,
        cells: &[&Parsed],
        token: &CancellationToken,
    ) -> Result<(Vec<Outcome>, Option<Problem>)> {
        let (program, mut limits) =
            (&Program::new(cells), Limits::of(&self.project)?);
        let is_check = |statement: &Stmt| matches!(statement, Stmt::Expr(e, _) if hints::is_checker(e));
        if cells.iter().flat_map(|cell| &cell.statements).any(is_check) {
            limits.printed_bytes = MAX_PRINTED_BYTES_IN_CHECK;
        }
        let errors = diagnostics::errors(&self.compile(program, token)?);
        if !errors.is_empty() {
            return Ok((
                Vec::new(),
                Some(diagnostics::for_reader(&errors, program)),
            ));
        }
        let folders = (&*self.path("run"), &*self.project.root);
        let mut execution = execute::run(program, folders, limits, token)?;
        let problem = problem_of(&mut execution, program);
        for (index, (outcome, parsed)) in
            execution.outcomes.iter_mut().zip(cells).enumerate()
        {
            let has_failed = problem.as_ref().is_some_and(|p| p.cell == index);
            // The start of a flood says as much as the whole.
            if has_failed || parsed.statements.iter().any(is_check) {
                truncate(&mut outcome.printed);
            }
            if !has_failed {
                outcome.hint =
                    hints::for_success(&parsed.cell.code(), &parsed.statements);
            }
        }
        Ok((execution.outcomes, problem))
    }

    /// The compiler explains a syntax error better than our parser can.
    fn explain_syntax_error(
        &mut self,
        cell: &Cell,
        error: SyntaxError,
        token: &CancellationToken,
    ) -> Result<Problem> {
        let program = Program::unread(cell);
        let errors = diagnostics::errors(&self.compile(&program, token)?);
        let first = errors
            .get(..1)
            .filter(|first| diagnostics::is_about_syntax(&first[0]));
        let problem =
            first.map(|first| diagnostics::for_reader(first, &program));
        Ok(problem.filter(|p| !p.lines.is_empty()).unwrap_or_else(|| Problem {
            cell: 0,
            blocked: Vec::new(),
            lines: vec![error.line],
            text: format!("{}\n{}", error.message, quote(cell, error.line)),
        }))
    }

    /// Builds of the book wait for this, but not for the run that follows.
    fn compile(
        &mut self,
        program: &Program,
        token: &CancellationToken,
    ) -> Result<String> {
        let (dir, incremental_dir) = (self.path("run"), self.path("compiled"));
        files::remove_dir(&dir)?;
        let _lock = self.project.lock()?;
        ensure!(!token.is_cancelled(), "The run was stopped.");
        let library = match self.library.take().filter(Library::is_current) {
            Some(library) => library,
            None => Library::new(&self.project)?,
        };
        let compiler = self.library.insert(library).build()?;
        compiler.compile(&program.source, &dir, &incremental_dir, token)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.project.work_dir().join("page").join(name)
    }
}

fn problem_of(execution: &mut Execution, program: &Program) -> Option<Problem> {
    let (failure, cell) =
        (execution.failure.take()?, execution.outcomes.len() - 1);
    let (mut text, mut lines) = (failure.message, Vec::new());
    if let Some(origin) =
        failure.place.and_then(|(cell, line)| program.origin_in(cell, line))
    {
        if origin.cell == cell {
            lines.push(origin.number_in_cell);
        } else {
            text += "\nIt happened in a cell above:";
        }
        text += "\n";
        text += &quote(program.cells[origin.cell], origin.number_in_cell);
    }
    Some(Problem { cell, lines, text, blocked: Vec::new() })
}

fn truncate(printed: &mut String) {
    if printed.len() > 10_000 {
        printed.truncate(printed.floor_char_boundary(10_000));
        printed.push('…');
    }
}

fn quote(cell: &Cell, number: usize) -> String {
    let line = cell.lines.get(number.wrapping_sub(1));
    format!("{number:>4} | {}", line.map_or("", |line| &line.text))
}
