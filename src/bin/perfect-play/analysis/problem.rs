//! Why a reader's cell did not run, or ended early.

use serde::Serialize;

/// Later compile errors are mostly consequences of the first.
pub const MAX_ERRORS: usize = 5;

#[derive(Default, Serialize)]
pub struct Problem {
    pub cell: usize,
    /// The cell's own lines that are to blame, from 1.
    pub lines: Vec<usize>,
    /// The parts of those lines that the editor underlines, where known.
    pub marks: Vec<Mark>,
    pub text: String,
    /// The rows of the phrase book that the text's hints come from.
    pub rows: Vec<&'static str>,
    /// The wanted cells that the failure of this cell blocks.
    pub blocked: Vec<usize>,
}

/// A part of a line. Lines and columns count from 1, and columns are characters.
#[derive(Serialize)]
pub struct Mark {
    line: usize,
    column: usize,
    length: usize,
    message: String,
}

impl Mark {
    /// Keeps only the start of the message, which the problem's text has in full.
    pub fn new(
        line: usize,
        column: usize,
        length: usize,
        message: &str,
    ) -> Self {
        Self {
            line,
            column,
            length: length.max(1),
            message: format!("{message:.160}"),
        }
    }
}

impl Problem {
    /// A message about one line of a cell's `code`, which it quotes.
    pub fn at(cell: usize, code: &str, line: usize, message: &str) -> Self {
        let text = format!("{message}\n{}", quote(code, line));
        Self { cell, lines: vec![line], text, ..Self::default() }
    }
}

/// A line of a cell, as the compiler would show it.
pub fn quote(code: &str, number: usize) -> String {
    let line = code.split('\n').nth(number.wrapping_sub(1));
    format!("{number:>4} | {}", line.unwrap_or_default())
}
