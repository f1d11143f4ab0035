//! The compiler's errors, told in terms of the chapter instead of the
//! program that was made from it.

use super::compile::PROGRAM_FILE;
use super::program::{Origin, Program};
use super::{Complaint, Problem};
use serde::Deserialize;

/// Later errors are mostly echoes of the first.
const MOST_ERRORS: usize = 5;

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    line_end: usize,
    column_start: usize,
    column_end: usize,
    is_primary: bool,
    label: Option<String>,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

/// The errors in rustc's JSON report, without its closing tally.
pub fn errors(report: &str) -> Vec<Diagnostic> {
    let all = report.lines().flat_map(serde_json::from_str::<Diagnostic>);
    all.filter(|d| d.level == "error" && !d.message.starts_with("aborting"))
        .collect()
}

/// The errors, each headed by the chapter's file and line.
pub fn for_author(errors: &[Diagnostic], program: &Program) -> String {
    let describe = |error: &Diagnostic| {
        let line = error.origin(program).map(|origin| origin.line);
        let place = line.map_or(&program.cells[0].place, |line| &line.place);
        let source = line.and_then(|line| line.included_from.as_ref());
        format!(
            "{place}: {}{}{}",
            error.headline(),
            source
                .map_or(String::new(), |at| format!("\n(included from {at})")),
            error.details(program, |origin| {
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
        errors.iter().take(MOST_ERRORS).map(describe).collect();
    described.join("\n\n")
}

/// The errors of the first cell that has any, by its own line numbers.
pub fn for_reader(errors: &[Diagnostic], program: &Program) -> Problem {
    let last = program.cells.len() - 1;
    let home =
        |error: &Diagnostic| error.origin(program).map_or(last, |o| o.cell);
    let cell = errors.iter().map(home).min().unwrap_or(last);
    let own = || errors.iter().filter(|e| home(e) == cell).take(MOST_ERRORS);
    let reports: Vec<_> = own().map(|e| e.complaint(program).report).collect();
    let origins = own().flat_map(|error| error.origin(program));
    let lines = origins.map(|origin| origin.number_in_cell).collect();
    Problem { cell, lines, text: reports.join("\n\n") }
}

impl Diagnostic {
    pub fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.code.as_str())
    }

    /// Of the errors with a code, only these are about the text's shape: a
    /// comment, a string or a character that is never closed.
    pub fn is_about_syntax(&self) -> bool {
        let unclosed = ["E0758", "E0762", "E0765"];
        self.code().is_none_or(|code| unclosed.contains(&code))
    }

    /// The error as a reader would meet it, with the cell's line numbers.
    pub fn complaint(&self, program: &Program) -> Complaint {
        let (headline, home) = (self.headline(), self.origin(program));
        let details = self.details(program, |origin| match &home {
            Some(home) if home.cell != origin.cell => "↑".to_owned(),
            _ => origin.number_in_cell.to_string(),
        });
        Complaint { report: format!("{headline}{details}"), headline }
    }

    /// The line that is most to blame.
    fn origin<'a>(&self, program: &Program<'a>) -> Option<Origin<'a>> {
        let primary = self.spans.iter().filter(|span| span.is_primary);
        let mut spans = primary.chain(&self.spans);
        Some(spans.find_map(|span| span.locate(program))?.1)
    }

    fn headline(&self) -> String {
        match self.code() {
            Some(code) => format!("[{code}] {}", self.message),
            None => self.message.clone(),
        }
    }

    /// The offending lines, underlined, and then the compiler's advice.
    fn details(
        &self,
        program: &Program,
        number: impl Fn(&Origin) -> String,
    ) -> String {
        let mut spans: Vec<_> = (self.spans.iter())
            .filter(|span| {
                span.is_primary
                    || span.label.as_ref().is_some_and(|l| !l.is_empty())
            })
            .filter_map(|span| Some((span, span.locate(program)?)))
            .collect();
        spans.sort_by_key(|(_, (at, _))| (at.line_start, at.column_start));
        let (mut text, mut quoted) = (String::new(), 0);
        for (span, (at, origin)) in spans {
            let code = &origin.line.text;
            if std::mem::replace(&mut quoted, at.line_start) != at.line_start {
                text += &format!("\n{:>4} | {code}", number(&origin));
            }
            let end = if at.line_end == at.line_start {
                at.column_end
            } else {
                code.chars().count() + 1
            };
            let rule = if span.is_primary { "^" } else { "-" };
            let rule = rule.repeat(end.saturating_sub(at.column_start).max(1));
            let (indent, label) =
                (at.column_start, span.label.as_deref().unwrap_or(""));
            text += format!("\n     |{:indent$}{rule} {label}", "").trim_end();
        }
        // A note with a span points at code that is not quoted here.
        for child in &self.children {
            if child.level == "help" || child.spans.is_empty() {
                text += &format!("\n{}: {}", child.level, child.advice());
            }
        }
        text
    }

    fn advice(&self) -> String {
        let fixes = self.spans.iter().flat_map(|s| &s.suggested_replacement);
        match fixes.map(|fix| fix.trim()).collect::<Vec<_>>()[..] {
            [fix] if !fix.is_empty() => format!("{}: `{fix}`", self.message),
            _ => self.message.clone(),
        }
    }
}

impl Span {
    /// This span if it is in a cell, or else the macro call that led to it.
    fn locate<'a>(&self, program: &Program<'a>) -> Option<(&Span, Origin<'a>)> {
        let in_program = self.file_name == PROGRAM_FILE;
        match program.origin(self.line_start).filter(|_| in_program) {
            Some(origin) => Some((self, origin)),
            None => self.expansion.as_ref()?.span.locate(program),
        }
    }
}
