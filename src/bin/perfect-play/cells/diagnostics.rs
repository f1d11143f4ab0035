//! Maps the compiler's errors from the generated program back to the lines of
//! the chapter.

use super::imports::import_advice;
use super::outcome::CompileError;
use super::program::{Origin, PROGRAM_FILE, Program};
use crate::analysis::{MAX_ERRORS, Mark, Problem, without_harness};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

/// The errors in rustc's JSON report, without its closing tally.
pub fn errors(report: &str) -> Vec<Diagnostic> {
    let all = report.lines().flat_map(serde_json::from_str::<Diagnostic>);
    let is_error = |diagnostic: &Diagnostic| {
        diagnostic.level == DiagnosticLevel::Error
            && !diagnostic.message.starts_with("aborting")
    };
    all.filter(is_error).collect()
}

/// The errors, each headed by the chapter's file and line.
pub fn for_author(errors: &[Diagnostic], program: &Program) -> String {
    let describe = |error: &Diagnostic| {
        let line = origin_of(error, program).map(|origin| origin.line);
        let place = line.map_or(&program.cells[0].place, |line| &line.place);
        let source = line.and_then(|line| line.included_from.as_ref());
        format!(
            "{place}: {}{}{}",
            headline(error),
            source
                .map_or(String::new(), |at| format!("\n(included from {at})")),
            details(error, program, |origin| {
                let line = origin.line;
                line.included_from
                    .as_ref()
                    .unwrap_or(&line.place)
                    .line
                    .to_string()
            }),
        )
    };
    let described: Vec<_> =
        errors.iter().take(MAX_ERRORS).map(describe).collect();
    described.join("\n\n")
}

/// The errors of the first cell that has any, with that cell's line numbers.
pub fn for_reader(errors: &[Diagnostic], program: &Program) -> Problem {
    let last = program.cells.len() - 1;
    let home =
        |error: &Diagnostic| origin_of(error, program).map_or(last, |o| o.cell);
    let cell = errors.iter().map(home).min().unwrap_or(last);
    let own = || errors.iter().filter(|e| home(e) == cell).take(MAX_ERRORS);
    let reports: Vec<_> = own().map(|e| summarize(e, program).report).collect();
    let origins = own().flat_map(|error| origin_of(error, program));
    let lines = origins.map(|origin| origin.number_in_cell).collect();
    let marks = own().filter_map(|error| mark(error, program)).collect();
    Problem {
        cell,
        lines,
        marks,
        text: reports.join("\n\n"),
        ..Problem::default()
    }
}

/// The part of a line that an error points at. Of several lines, it is the first.
fn mark(error: &Diagnostic, program: &Program) -> Option<Mark> {
    let primary = error.spans.iter().find(|span| span.is_primary)?;
    let (at, origin) = locate(primary, program)?;
    let message = without_harness(&headline(error), PROGRAM_FILE);
    let length = width(at, &origin.line.text);
    Some(Mark::new(origin.number_in_cell, at.column_start, length, &message))
}

/// How many characters to underline in `line`, which is where `span` starts.
fn width(span: &DiagnosticSpan, line: &str) -> usize {
    let end = match span.line_end == span.line_start {
        true => span.column_end,
        false => line.chars().count() + 1,
    };
    end.saturating_sub(span.column_start).max(1)
}

pub fn code(error: &Diagnostic) -> Option<&str> {
    error.code.as_ref().map(|code| code.code.as_str())
}

/// Whether this may be a syntax error. Those have no error code, except for an
/// unclosed comment, string or character literal.
pub fn is_about_syntax(error: &Diagnostic) -> bool {
    let unclosed = ["E0758", "E0762", "E0765"];
    code(error).is_none_or(|code| unclosed.contains(&code))
}

/// Formats an error for a reader, with the cell's line numbers.
pub fn summarize(error: &Diagnostic, program: &Program) -> CompileError {
    let (headline, home) = (headline(error), origin_of(error, program));
    let details = details(error, program, |origin| match &home {
        Some(home) if home.cell != origin.cell => "↑".to_owned(),
        _ => origin.number_in_cell.to_string(),
    });
    let report = without_harness(&format!("{headline}{details}"), PROGRAM_FILE);
    CompileError { report, headline: without_harness(&headline, PROGRAM_FILE) }
}

/// The cell line that an error points at, preferring its primary span.
fn origin_of<'a>(
    error: &Diagnostic,
    program: &Program<'a>,
) -> Option<Origin<'a>> {
    let primary = error.spans.iter().filter(|span| span.is_primary);
    let mut spans = primary.chain(&error.spans);
    Some(spans.find_map(|span| locate(span, program))?.1)
}

fn headline(error: &Diagnostic) -> String {
    match code(error) {
        Some(code) => format!("[{code}] {}", error.message),
        None => error.message.clone(),
    }
}

/// The offending lines, underlined, and then the compiler's advice.
fn details(
    error: &Diagnostic,
    program: &Program,
    number: impl Fn(&Origin) -> String,
) -> String {
    let mut spans: Vec<_> = (error.spans.iter())
        .filter(|span| {
            span.is_primary
                || span.label.as_ref().is_some_and(|l| !l.is_empty())
        })
        .filter_map(|span| Some((span, locate(span, program)?)))
        .collect();
    spans.sort_by_key(|(_, (at, _))| (at.line_start, at.column_start));
    let (mut text, mut quoted) = (String::new(), 0);
    for (span, (at, origin)) in spans {
        let code = &origin.line.text;
        if std::mem::replace(&mut quoted, at.line_start) != at.line_start {
            text += &format!("\n{:>4} | {code}", number(&origin));
        }
        let rule = if span.is_primary { "^" } else { "-" };
        let rule = rule.repeat(width(at, code));
        let (indent, label) =
            (at.column_start, span.label.as_deref().unwrap_or(""));
        text += format!("\n     |{:indent$}{rule} {label}", "").trim_end();
    }
    // A note with a span points at code that is not quoted here.
    for child in &error.children {
        let is_help = child.level == DiagnosticLevel::Help;
        if is_help || child.spans.is_empty() {
            let level = if is_help { "help" } else { "note" };
            text += &format!("\n{level}: {}", advice(child));
            if let Some((origin, line)) = with_insertion(child, program) {
                text += &format!("\n{:>4} | {line}", number(&origin));
            }
        }
    }
    text
}

fn fixes(help: &Diagnostic) -> Vec<&str> {
    let all = help.spans.iter().flat_map(|span| &span.suggested_replacement);
    all.map(|fix| fix.trim()).collect()
}

fn advice(help: &Diagnostic) -> String {
    import_advice(help).unwrap_or_else(|| match fixes(help)[..] {
        [fix] if !fix.is_empty() => format!("{}: `{fix}`", help.message),
        _ => help.message.clone(),
    })
}

/// If the advice is to add something to a line, that line with it added.
fn with_insertion<'a>(
    advice: &Diagnostic,
    program: &Program<'a>,
) -> Option<(Origin<'a>, String)> {
    let [span] = &advice.spans[..] else { return None };
    let addition = span.suggested_replacement.as_ref()?;
    if span.file_name != PROGRAM_FILE
        || span.byte_start != span.byte_end
        || addition.contains('\n')
    {
        return None;
    }
    let origin = program.origin(span.line_start)?;
    let mut rest = origin.line.text.chars();
    let before: String = rest.by_ref().take(span.column_start - 1).collect();
    let line = format!("{before}{addition}{}", rest.as_str());
    Some((origin, line))
}

/// `span` if it is in a cell, or else the macro call that led to it.
fn locate<'a, 's>(
    span: &'s DiagnosticSpan,
    program: &Program<'a>,
) -> Option<(&'s DiagnosticSpan, Origin<'a>)> {
    let in_program = span.file_name == PROGRAM_FILE;
    match program.origin(span.line_start).filter(|_| in_program) {
        Some(origin) => Some((span, origin)),
        None => locate(&span.expansion.as_ref()?.span, program),
    }
}
