//! Runs a reader's cells, with the program, the compiler and the limits that
//! the build uses. Nothing is kept from one run to the next but compiled code.

use super::diagnostics;
use super::execute::{self, Execution};
use super::library::Library;
use super::limits::{Limits, MAX_PRINTED_BYTES_IN_CHECK};
use super::outcome::Outcome;
use super::program::Program;
use super::submission::{CellSource, Submission, with_submission};
use super::supervise::CancellationToken;
use super::syntax::Parsed;
use crate::analysis::{Problem, hints, quote};
use crate::files;
use crate::project::Project;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use syn::Stmt;

/// Enough stack to parse the longest allowed cell, however deeply it nests.
const STACK_BYTES: usize = 1 << 30;

/// The result of a run. Cells are identified by their index in the request.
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

    /// Runs the wanted cells and their dependencies. Only wanted cells may save
    /// files, and none may if `following` marks this as an automatic rerun.
    pub fn run(
        &mut self,
        sources: &[CellSource],
        following: bool,
        token: &CancellationToken,
    ) -> Result<Report> {
        let _lock = files::lock(&self.path("lock"), "another page's run")?;
        with_submission(sources, STACK_BYTES, |submission| {
            let Submission { cells, places, .. } = submission;
            let mut problem = submission
                .syntax_problem(|program| self.compile(program, token))?;
            let mut outcomes = Vec::new();
            if problem.is_none() && !places.is_empty() {
                let chosen: Vec<_> =
                    places.iter().map(|&i| &cells[i]).collect();
                let saving: Vec<_> = (0..places.len())
                    .filter(|&at| !following && sources[places[at]].wanted)
                    .collect();
                let (ran, failed) = self.execute(&chosen, &saving, token)?;
                problem = failed.map(|p| Problem { cell: places[p.cell], ..p });
                outcomes = places.iter().copied().zip(ran).collect();
            }
            let has_run = !outcomes.is_empty();
            let problem = problem.map(|p| submission.complete(p, has_run));
            Ok(Report { outcomes, problem })
        })
    }

    fn execute(
        &mut self,
        cells: &[&Parsed],
        saving: &[usize],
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
        let mut execution =
            execute::run(program, folders, saving, limits, token)?;
        let problem = problem_of(&mut execution, program);
        for (index, (outcome, parsed)) in
            execution.outcomes.iter_mut().zip(cells).enumerate()
        {
            let has_failed = problem.as_ref().is_some_and(|p| p.cell == index);
            // This output may be huge and repetitive, so keep only its start.
            if has_failed || parsed.statements.iter().any(is_check) {
                truncate(&mut outcome.printed);
            }
            if !has_failed {
                outcome.hint = hints::for_success(&parsed.cell.code());
            }
        }
        Ok((execution.outcomes, problem))
    }

    /// Holds the project's lock while compiling, but not during the run.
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
        text +=
            &quote(&program.cells[origin.cell].code(), origin.number_in_cell);
    }
    Some(Problem { cell, lines, text, ..Problem::default() })
}

fn truncate(printed: &mut String) {
    if printed.len() > 10_000 {
        printed.truncate(printed.floor_char_boundary(10_000));
        printed.push('…');
    }
}
