//! Rustc's import suggestions, without those that would be wrong in a cell.

use crate::analysis::{CRATES_FOR_CELLS, hints};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use serde_json::Value;
use std::process::Command;

/// Stable rustc suggests imports only from the standard library. For the crate
/// named in this variable it suggests them from any crate, but includes
/// unstable items. A cell cannot use those, since `#![feature]` must be at the
/// crate root.
const SUGGEST_IMPORTS: &str = "RUSTC_BOOTSTRAP";

const MAX_IMPORTS: usize = 6;

/// Compiles the crate `name` by calling `run`, and returns the diagnostics as
/// JSON lines. If any suggest a `std` import, it compiles again to find out
/// which of those are stable.
pub fn with_import_advice(
    rustc: &mut Command,
    name: &str,
    mut run: impl FnMut(&mut Command) -> Result<String>,
) -> Result<String> {
    let report = run(rustc.env(SUGGEST_IMPORTS, name))?;
    let stable = match report.contains(r#""suggested_replacement":"use std::"#)
    {
        // This value makes even a nightly rustc behave as a stable one.
        true => run(rustc.env(SUGGEST_IMPORTS, "-1"))?,
        false => String::new(),
    };
    let corrected = |line: &str| {
        without_wrong_imports(line, &stable).unwrap_or_else(|| line.to_owned())
    };
    Ok(report.lines().map(|line| corrected(line) + "\n").collect())
}

fn without_wrong_imports(line: &str, stable: &str) -> Option<String> {
    let mut error: Value = serde_json::from_str(line).ok()?;
    let message = error["message"].as_str()?.to_owned();
    let is_habit = hints::is_about_builtin(&message);
    let is_usable = |import: &str| match import.split([' ', ':']).nth(1) {
        Some("std") => stable.contains(import),
        Some("perfect_play") => true,
        root => (CRATES_FOR_CELLS.iter())
            .any(|package| root == Some(&package.replace('-', "_"))),
    };
    // A variable that is missing its `let` may share its name with a function.
    let is_variable = message.starts_with("cannot find value")
        && message.split('`').nth(1)?.starts_with(char::is_lowercase);
    let is_right = |span: &Value| {
        let fix = span["suggested_replacement"].as_str().unwrap_or("").trim();
        !is_habit
            && (!fix.starts_with("use ") || !is_variable && is_usable(fix))
    };
    error["children"].as_array_mut()?.retain_mut(|help| {
        let Some(spans) = help["spans"].as_array_mut() else { return true };
        let had_none = spans.is_empty();
        spans.retain(is_right);
        had_none || !spans.is_empty()
    });
    Some(error.to_string())
}

/// Formats the suggested `use` lines, if `help` suggests an import.
pub fn import_advice(help: &Diagnostic) -> Option<String> {
    let fixes = help.spans.iter().flat_map(|span| &span.suggested_replacement);
    let mut lines = Vec::from_iter(fixes.map(|fix| fix.trim()));
    lines.retain(|fix| fix.starts_with("use "));
    // The book's own come first, and the standard library's next.
    let order = ["use perfect_play::", "use std::", ""];
    lines.sort_by_key(|line| order.iter().position(|o| line.starts_with(o)));
    lines.truncate(MAX_IMPORTS);
    let which = match lines.len() {
        0 => return None,
        1 => "this line",
        _ => "one of these lines",
    };
    let lines = lines.join("\n    ");
    Some(format!("add {which} at the top of the cell:\n    {lines}"))
}
