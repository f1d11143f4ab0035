//! A table's rows, whether they come from a text or from a workbook.

use super::refusal::{at_line, check_limit};
use super::row::{Kind, Row};
use super::text::{Separator, Text};
use crate::Result;

/// How many rows are sampled to detect a table's format.
const TOP: usize = 200;
const MAX_CELLS: usize = 100_000;
/// A longer line is refused before it is split.
const MAX_LINE_BYTES: usize = 20_000_000;

/// The filled cells of a sheet's row, each with its column, and the row's number.
pub(super) type SheetRow = (usize, Vec<(usize, String, Kind)>);

/// The names of a workbook's sheets, and of the one that was read.
#[derive(Default)]
#[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
pub(crate) struct Sheets {
    pub names: Vec<String>,
    pub chosen: Option<String>,
}

enum Source<'a> {
    Text(Text<'a>),
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    Sheet(Vec<SheetRow>),
}

pub(super) struct Grid<'a> {
    source: Source<'a>,
    /// How many empty columns stand to the left of the table.
    margin: usize,
    /// The first non-empty rows.
    pub top: Vec<Row>,
    /// The last comment line above `top`, which may be the header.
    pub remark: Option<Row>,
}

impl<'a> Grid<'a> {
    pub fn of_text(text: &'a str) -> Result<Self> {
        let longest = text.lines().map(str::len).max().unwrap_or(0);
        check_limit(longest, MAX_LINE_BYTES, "bytes to a line")?;
        let parted = Text::new(text);
        let remark = parted.last_remark(text);
        Ok(Self { remark, ..Self::new(Source::Text(parted))? })
    }

    #[cfg(feature = "xlsx")]
    pub fn of_sheet(rows: Vec<SheetRow>) -> Result<Self> {
        Self::new(Source::Sheet(rows))
    }

    fn new(source: Source<'a>) -> Result<Self> {
        let mut grid =
            Self { source, margin: 0, top: Vec::new(), remark: None };
        let wide = grid
            .rows(0)
            .take(TOP)
            .flatten()
            .filter(|row| row.filled().count() > 1);
        let indent =
            |row: Row| row.cells().take_while(|it| it.is_empty()).count();
        grid.margin = wide.map(indent).min().unwrap_or(0);
        grid.top = grid.rows(0).take(TOP).collect::<Result<_>>()?;
        Ok(grid)
    }

    /// All non-empty rows, starting from index `start` in `top`.
    pub fn rows(&self, start: usize) -> impl Iterator<Item = Result<Row>> {
        let rows: Box<dyn Iterator<Item = _>> = match &self.source {
            Source::Text(text) => Box::new(text.rows(self.margin)),
            Source::Sheet(rows) => {
                Box::new(rows.iter().map(|(line, filled)| {
                    let mut cells = Vec::new();
                    for (column, text, kind) in filled {
                        cells.resize(*column, ("", Kind::Text));
                        cells.push((text, *kind));
                    }
                    Ok(Row::new(*line, cells.into_iter(), self.margin))
                }))
            }
        };
        let check = |row: Row| {
            at_line(row.line, || {
                check_limit(row.len(), MAX_CELLS, "cells to a line")
            })
            .map(|()| row)
        };
        let rows =
            rows.filter(|row| !row.as_ref().is_ok_and(|it| it.len() == 0));
        rows.skip(start).map(move |row| row.and_then(check))
    }

    /// The source text, or `None` for a workbook, which has its own smaller
    /// limits.
    pub fn text(&self) -> Option<&Text<'a>> {
        if let Source::Text(text) = &self.source { Some(text) } else { None }
    }

    pub fn has_commas(&self) -> bool {
        self.text().is_some_and(|it| it.separator == Separator::Sign(','))
    }

    /// Whether cells are separated by whitespace, so that empty ones are lost.
    pub fn is_spaced(&self) -> bool {
        self.text()
            .is_some_and(|it| !matches!(it.separator, Separator::Sign(_)))
    }
}
