//! Parses a cell, and checks what can be checked without compiling it.

use crate::analysis::{item_name, syntax_error};
use crate::chapter::Cell;
use anyhow::{Result, bail};
use std::collections::HashMap;
use syn::Stmt;
use syn::parse::Parser;
use syn::spanned::Spanned;

/// A cell and its parsed statements.
pub struct Parsed<'a> {
    pub cell: &'a Cell,
    pub statements: Vec<Stmt>,
}

/// Parses one cell alone. In the whole program, a missing brace would be blamed
/// on some later cell.
pub fn parse(cell: &Cell) -> Result<Parsed<'_>, SyntaxError> {
    let code = cell.code();
    let parsed = syn::Block::parse_within.parse_str(&code);
    parsed.map(|statements| Parsed { cell, statements }).map_err(|error| {
        let (line, message) = syntax_error(&code, &error);
        SyntaxError { line, message }
    })
}

/// Why a cell does not parse.
pub struct SyntaxError {
    /// Counted from the top of the cell, from 1.
    pub line: usize,
    pub message: String,
}

impl SyntaxError {
    pub fn for_author(&self, cell: &Cell) -> anyhow::Error {
        let line = cell.lines.get(self.line.wrapping_sub(1));
        let place = line.map_or(&cell.place, |line| &line.place);
        let text = line.map_or("", |line| &line.text);
        anyhow::anyhow!("{place}: {}\n    {text}", self.message)
    }
}

/// The line (from 0) and column where `last` starts, if it is a trailing
/// expression that gives the cell a value.
pub fn value_start(last: &Stmt) -> Option<(usize, usize)> {
    let is_value = match last {
        Stmt::Expr(_, semicolon) => semicolon.is_none(),
        Stmt::Macro(call) => call.semi_token.is_none(),
        _ => false,
    };
    let start = last.span().start();
    is_value.then(|| (start.line - 1, start.column))
}

/// Rejects a chapter that defines an item twice. Readers' edits may do so.
pub fn forbid_redefinition(cells: &[&Parsed]) -> Result<()> {
    let mut defined = HashMap::new();
    for Parsed { cell, statements } in cells {
        for item in statements.iter().filter_map(item_name) {
            let line = &cell.lines[item.span().start().line - 1];
            if let Some(first) = defined.insert(item.to_string(), line) {
                bail!(
                    "{}: `{item}` is already defined, at {}. A notebook would \
                     replace it for the earlier cells too, so give this one \
                     another name.",
                    line.place,
                    first.place,
                );
            }
        }
    }
    Ok(())
}
