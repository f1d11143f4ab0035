//! Turns cells into one Rust program that means what the notebook means.
//!
//! Each cell's block opens inside the one before. In one flat function, an
//! item from a later cell would be visible to earlier ones, as it is not in
//! a notebook. A cell's last expression is borrowed and shown.

use super::syntax::{self, Parsed};
use crate::chapter::{Cell, Line};

/// The name under which errors and panics know a chapter's program.
pub const PROGRAM_FILE: &str = "chapter.rs";

const HARNESS: &str = include_str!("harness.rs");

pub struct Program<'a> {
    pub source: String,
    pub cells: Vec<&'a Cell>,
    /// For each line of the source: its cell, and its line in that cell.
    origins: Vec<Option<(usize, usize)>>,
}

/// Where a line of the program was written.
pub struct Origin<'a> {
    /// Its place among the program's cells.
    pub cell: usize,
    pub line: &'a Line,
    /// Counted from the top of its cell, from 1.
    pub number_in_cell: usize,
}

impl<'a> Program<'a> {
    fn empty(cells: Vec<&'a Cell>) -> Self {
        Self { source: String::new(), cells, origins: Vec::new() }
    }

    /// One cell by itself and just as it is, for when it cannot be parsed.
    pub fn unread(cell: &'a Cell) -> Self {
        let mut program = Self::empty(vec![cell]);
        program.push("fn main() {", None);
        for (number, line) in cell.lines.iter().enumerate() {
            program.push(&line.text, Some((0, number)));
        }
        program.push("}", None);
        program
    }

    pub fn new(cells: &[&Parsed<'a>]) -> Self {
        let mut program = Self::empty(cells.iter().map(|c| c.cell).collect());
        program.push(&format!("mod harness {{\n{HARNESS}}}"), None);
        program.push("use harness::{Plain as _, Rich as _};", None);
        program.push("fn main() { harness::run(__cells) }", None);
        program.push("fn __cells() -> Result<(), harness::Failure> {", None);
        for (index, cell) in cells.iter().enumerate() {
            let last = cell.statements.last();
            program.push_cell(index, last.and_then(syntax::value_start));
        }
        program.push(&"}".repeat(cells.len()), None);
        program.push("Ok(()) }", None);
        program
    }

    fn push(&mut self, text: &str, origin: Option<(usize, usize)>) {
        self.source.extend([text, "\n"]);
        self.origins.extend(text.split('\n').map(|_| origin));
    }

    /// Adds a cell whose last expression starts at this line and column.
    /// Our own code gets lines of its own, so that columns stay true.
    fn push_cell(&mut self, index: usize, value: Option<(usize, usize)>) {
        let cell = self.cells[index];
        self.push(&format!("{{ crate::harness::begin({index});"), None);
        for (number, line) in cell.lines.iter().enumerate() {
            let origin = Some((index, number));
            match value {
                Some((first, column)) if first == number => {
                    let before: String =
                        line.text.chars().take(column).collect();
                    let after = &line.text[before.len()..];
                    self.push(&before, origin);
                    self.push("(&crate::harness::Value(&(", origin);
                    self.push(&format!("{:column$}{after}", ""), origin);
                }
                _ => self.push(&line.text, origin),
            }
        }
        if let Some((first, _)) = value {
            self.push(&format!("))).__emit({index});"), Some((index, first)));
        }
    }

    /// Where the program's line `number`, counted from 1, was written.
    pub fn origin(&self, number: usize) -> Option<Origin<'a>> {
        let (cell, line) = (*self.origins.get(number.checked_sub(1)?)?)?;
        Some(Origin {
            cell,
            line: &self.cells[cell].lines[line],
            number_in_cell: line + 1,
        })
    }
}
