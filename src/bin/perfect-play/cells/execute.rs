//! Runs a compiled chapter, and collects what the harness left in its folder.

use super::limits::{Limits, MAX_PRINTED_BYTES, MAX_VALUE_BYTES};
use super::outcome::{Outcome, Value};
use super::program::{PROGRAM_FILE, Program};
use super::supervise::{CancellationToken, Termination, supervise};
use crate::process::tail;
use anyhow::Result;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;

pub struct Execution {
    /// One for each cell that began. If there is a failure, it is the last's.
    pub outcomes: Vec<Outcome>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub message: String,
    /// The line of the program at which it happened, if that is known.
    pub line: Option<usize>,
}

/// Runs the program that was compiled into `dir`, from the folder `here`.
pub fn run(
    program: &Program,
    (dir, here): (&Path, &Path),
    limits: Limits,
    token: &CancellationToken,
) -> Result<Execution> {
    let executable =
        Path::new(PROGRAM_FILE).with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = Command::new(dir.join(executable));
    command.arg(dir).current_dir(here);
    let mut begun = 1;
    let has_progressed = || {
        let is_next = begun < program.cells.len()
            && dir.join(format!("{begun}.start")).exists();
        begun += usize::from(is_next);
        is_next
    };
    let log = dir.join("printed");
    let termination =
        supervise(&mut command, &log, limits, token, has_progressed)?;
    let mut execution = collect(dir, begun);
    if execution.failure.is_none() {
        execution.failure =
            failure(dir, termination, &execution.outcomes[begun - 1].printed);
    }
    Ok(execution)
}

fn failure(
    dir: &Path,
    termination: Termination,
    printed: &str,
) -> Option<Failure> {
    let said = |message| Some(Failure { message, line: None });
    let status = match termination {
        Termination::Exited(_) if dir.join("finished").exists() => return None,
        Termination::Exited(status) => status,
        Termination::Stopped(why) => {
            return said(format!(
                "This cell was stopped {why}. Does it have a loop that never \
                 ends? (book.toml sets the limits on time and memory.)"
            ));
        }
    };
    let report = head(&dir.join("failure"), 4000).unwrap_or_default();
    let (report, last_lines) =
        (String::from_utf8_lossy(&report), tail(printed));
    if last_lines.contains("has overflowed its stack") {
        said(
            "This cell has overflowed its stack. Does a function call itself \
             without end, or hold a huge array?"
                .into(),
        )
    } else if last_lines.contains("memory allocation of") {
        said("This cell asked for more memory than there is.".into())
    } else if let Some((line, message)) = report.split_once('\n') {
        Some(Failure { message: message.into(), line: line.parse().ok() })
    } else {
        said(format!("This cell ended the program ({status})."))
    }
}

/// The start of a file, which a cell may have made as long as it likes.
fn head(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn collect(dir: &Path, cells: usize) -> Execution {
    let printed =
        head(&dir.join("printed"), MAX_PRINTED_BYTES).unwrap_or_default();
    let path = |cell: usize, kind: &str| dir.join(format!("{cell}.{kind}"));
    let part = |cell, kind| fs::read_to_string(path(cell, kind)).ok();
    let start = |cell| {
        let offset = part(cell, "start").and_then(|text| text.parse().ok());
        offset.unwrap_or(usize::MAX).min(printed.len())
    };
    let mut outcomes = Vec::new();
    for cell in 0..cells {
        let own = printed.get(start(cell)..start(cell + 1)).unwrap_or_default();
        let printed = String::from_utf8_lossy(own).into_owned();
        let is_huge = |kind| {
            path(cell, kind)
                .metadata()
                .is_ok_and(|file| file.len() > MAX_VALUE_BYTES)
        };
        if ["text", "page", "notebook"].into_iter().any(is_huge) {
            let message = format!(
                "This cell's value comes to more than {} MB. Show a part of it.",
                MAX_VALUE_BYTES / 1_000_000
            );
            outcomes.push(Outcome { printed, ..Outcome::default() });
            let failure = Some(Failure { message, line: None });
            return Execution { outcomes, failure };
        }
        let value = part(cell, "text").map(|text| Value {
            text,
            page_html: part(cell, "page"),
            notebook_html: part(cell, "notebook"),
        });
        outcomes.push(Outcome { printed, value, compile_error: None });
    }
    Execution { outcomes, failure: None }
}

impl Execution {
    /// The outcomes, or else the failure under the chapter's file and line.
    pub fn for_author(self, program: &Program) -> Result<Vec<Outcome>> {
        let Some(Failure { message, line }) = self.failure else {
            return Ok(self.outcomes);
        };
        let cell = self.outcomes.len() - 1;
        let running = &program.cells[cell].place;
        anyhow::bail!(match line.and_then(|line| program.origin(line)) {
            Some(origin) if origin.cell < cell => format!(
                "{running}: {message}\nIt happened at {}:\n    {}",
                origin
                    .line
                    .included_from
                    .as_ref()
                    .unwrap_or(&origin.line.place),
                origin.line.text.trim()
            ),
            Some(origin) => {
                let line = origin.line;
                format!("{}: {message}\n    {}", line.place, line.text.trim())
            }
            None => {
                let last_lines = tail(&self.outcomes[cell].printed);
                format!("{running}: {message}\n{last_lines:.2000}")
            }
        })
    }
}
