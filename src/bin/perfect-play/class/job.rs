//! One compile, in a process of its own that first confines itself.
//!
//! Even parsing happens here, since crafted input can make a parser use
//! unbounded time or memory. The job's input and results are files in its
//! working directory.

use super::sandbox::{self, MAX_FILE_MEGABYTES, MAX_MEGABYTES, MAX_SECONDS};
use crate::analysis::Problem;
use crate::bad_input::{BadInput, bad_input};
use crate::cells::{
    CellSource, PROGRAM_CRATE, PROGRAM_FILE, compile_module, with_import_advice,
};
use crate::process::spawn;
use crate::wasm;
use anyhow::{Result, bail, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

pub const JOB_FILE: &str = "job.json";
pub const MODULE_FILE: &str = "module.wasm";
pub const PROBLEM_FILE: &str = "problem.json";
const MAX_PROBLEM_BYTES: usize = 20_000;

/// The compiler, its flags, and the paths that the sandbox lets it read.
#[derive(Serialize, Deserialize)]
pub struct Tools {
    pub rustc: PathBuf,
    pub flags: Vec<OsString>,
    pub readable: Vec<PathBuf>,
}

pub fn run() -> Result<()> {
    let (tools, cells): (Tools, Vec<CellSource>) =
        serde_json::from_slice(&fs_err::read(JOB_FILE)?)?;
    // The job file lists the server's paths, and a cell could `include_str!`
    // it.
    fs_err::remove_file(JOB_FILE)?;
    sandbox::confine(&tools.readable, Path::new("."))?;
    // Problems are cached, so only errors caused by the cells may become one.
    let problem = compile_module(&cells, |source| rustc(&tools, source))
        .or_else(|error| {
            let BadInput(why) = error.downcast()?;
            anyhow::Ok(Some(in_last(&cells, why)))
        })?;
    match problem {
        Some(mut problem) => {
            let end = problem.text.floor_char_boundary(MAX_PROBLEM_BYTES);
            problem.text.replace_range(
                end..,
                if end < problem.text.len() { "…" } else { "" },
            );
            fs_err::write(PROBLEM_FILE, serde_json::to_vec(&problem)?)?;
        }
        None => {
            let module = wasm::trim(&fs_err::read(MODULE_FILE)?)?;
            fs_err::write(MODULE_FILE, module)?;
        }
    }
    Ok(())
}

/// A problem with no line number, attributed to the last cell.
pub fn in_last(cells: &[CellSource], text: String) -> Problem {
    let cell = cells.len().saturating_sub(1);
    Problem { cell, text, blocked: vec![cell], ..Problem::default() }
}

/// Returns the diagnostics.
fn rustc(tools: &Tools, source: &str) -> Result<String> {
    fs_err::write(PROGRAM_FILE, source)?;
    let mut rustc = Command::new(&tools.rustc);
    rustc.args(&tools.flags).args(["--crate-name", PROGRAM_CRATE]);
    rustc.args(["--error-format=json", "-o", MODULE_FILE, PROGRAM_FILE]);
    with_import_advice(&mut rustc, PROGRAM_CRATE, diagnostics_of)
}

/// Runs rustc with its output in a file, so that the file size limit applies.
fn diagnostics_of(rustc: &mut Command) -> Result<String> {
    let log = std::fs::File::create("diagnostics")?;
    let status = spawn(rustc.stdout(log.try_clone()?).stderr(log))?.wait()?;
    let report =
        String::from_utf8_lossy(&fs_err::read("diagnostics")?).into_owned();
    ensure!(!report.contains("No space left on device"), "The disk is full.");
    let mut errors =
        report.lines().flat_map(serde_json::from_str::<Diagnostic>);
    if let Some(error) = errors.find(|e| e.message.starts_with("linking with"))
    {
        // It ends like this: failed: signal: 9 (SIGKILL)
        let signal = error.message.rsplit(['(', ')']).nth(1);
        if let Some(signal) = signal.filter(|name| name.starts_with("SIG")) {
            bad_input!("{}", why_stopped_by(Some(signal), &report)?);
        }
        // The linker's message would reveal the server's paths.
        bad_input!(
            "These cells could not be made into a module. Is there a huge \
             `static`, or an `extern` function that a browser lacks?"
        );
    }
    if !matches!(status.code(), Some(0 | 1)) {
        bad_input!("{}", why_stopped(status, &report)?);
    }
    Ok(report)
}

/// Explains why a job or compiler ended abnormally, given its output `report`.
/// Returns an error if the cells were not the cause.
pub fn why_stopped(
    #[cfg_attr(not(unix), expect(unused))] status: ExitStatus,
    report: &str,
) -> Result<String> {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status)
        .map(nix::sys::signal::Signal::try_from)
        .transpose()?
        .map(nix::sys::signal::Signal::as_str);
    #[cfg(not(unix))]
    let signal = None;
    why_stopped_by(signal, report)
}

fn why_stopped_by(signal: Option<&str>, report: &str) -> Result<String> {
    let says =
        |words: [&str; 2]| words.iter().any(|word| report.contains(word));
    let is_crash = |signal| {
        ["SIGABRT", "SIGBUS", "SIGILL", "SIGSEGV", "SIGTRAP"].contains(&signal)
    };
    Ok(match signal {
        Some("SIGXCPU") => format!(
            "The compiler was stopped after {MAX_SECONDS} s. Does a constant \
             or a macro never end?"
        ),
        Some("SIGXFSZ") => format!(
            "The compiler was stopped for writing more than \
             {MAX_FILE_MEGABYTES} MB. Is there a huge `static` or `const`?"
        ),
        Some(signal) if !is_crash(signal) => {
            bail!("The compiler was killed from outside, by {signal}.")
        }
        _ if says(["memory allocation of", "out of memory"]) => format!(
            "The compiler was stopped for using more than {MAX_MEGABYTES} MB \
             of memory."
        ),
        _ => "The compiler gave up. Is the code nested very deeply?".to_owned(),
    })
}
