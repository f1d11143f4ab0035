//! A rustc wrapper for the kernel, which adds import suggestions to errors.
//!
//! Evcxr drops rustc's import suggestions, or shows their heading in place of
//! the error. So this moves them into the error's main message.

use crate::analysis::hints;
use crate::cells::{import_advice, with_import_advice};
use crate::process::spawn;
use anyhow::Result;
use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

/// Cargo runs this variable's wrapper for a cell, but not for its dependencies.
pub const WRAPPER: &str = "RUSTC_WORKSPACE_WRAPPER";

/// Runs rustc, if cargo started this command as its rustc wrapper.
pub fn stand_in() -> Option<Result<ExitCode>> {
    let mut arguments = std::env::args_os().skip(1);
    let program = arguments.next()?;
    std::env::var_os(WRAPPER)?;
    (Path::new(&program).file_stem()? == "rustc")
        .then(|| run(Command::new(program).args(arguments)))
}

fn run(rustc: &mut Command) -> Result<ExitCode> {
    let mut is_success = false;
    // `ctx` is evcxr's name for the crate of a cell.
    let report = with_import_advice(rustc, "ctx", |rustc| {
        let output = spawn(rustc.stderr(Stdio::piped()))?.wait_with_output()?;
        is_success = output.status.success();
        Ok(String::from_utf8_lossy(&output.stderr).into_owned())
    })?;
    for line in report.lines() {
        let reworded = reword(line);
        writeln!(std::io::stderr(), "{}", reworded.as_deref().unwrap_or(line))?;
    }
    Ok(ExitCode::from(u8::from(!is_success)))
}

fn reword(line: &str) -> Option<String> {
    let mut error: Value = serde_json::from_str(line).ok()?;
    let mut words = error["message"].as_str()?.to_owned();
    error["children"].as_array_mut()?.retain(|child| {
        let child = serde_json::from_value(child.clone());
        let advice = child.ok().as_ref().and_then(import_advice);
        words.extend(advice.iter().map(|advice| format!("\nhelp: {advice}")));
        advice.is_none()
    });
    let spans = error["spans"].as_array()?.iter();
    let lines = spans.flat_map(|it| it["text"].as_array()).flatten();
    let code =
        Vec::from_iter(lines.flat_map(|it| it["text"].as_str())).join("\n");
    let hints =
        hints::for_error(&code, error["rendered"].as_str().unwrap_or(""));
    words.extend(hints.iter().map(|hint| format!("\nhelp: {hint}")));
    error["message"] = words.into();
    Some(error.to_string())
}
