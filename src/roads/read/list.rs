//! Iterates over a list's rows, and checks the cells that have no role.

use super::columns::{Columns, Role};
use super::format::Format;
use super::grid::Grid;
use super::headings::{HEIGHT, REMARK, SERIAL, has_any, is_header, words};
use super::numerals::{Numerals, hemisphere, is_count, is_numeral, is_unit};
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{ask, at_line, by_columns, check_limit, skipping};
use super::row::{Cell, Kind, Row};
use crate::error::{Reading, refuse};
use crate::roads::Map;
use crate::roads::streets::Way;
use crate::words::{brief, series_by};
use crate::{Error, Result};
use std::collections::BTreeMap;

/// Words in a heading or a cell that suggest a road is one-way, or closed.
const DIRECTION: &str = "direction dir directed way oneway forward backward \
    reverse back return flow richtung yes true";
const CLOSURE: &str = "closed shut blocked open";

pub(super) struct List<'a> {
    pub grid: &'a Grid<'a>,
    pub options: &'a ReadOptions,
    /// Roads, places or degrees.
    pub format: Format,
    pub columns: Columns,
    pub header: Option<&'a Row>,
    /// Where the first row of data is in the grid.
    pub start: usize,
}

impl List<'_> {
    /// The cell with this role, which is empty if no column has it.
    pub fn value<'r>(&self, row: &'r Row, role: Role) -> Result<Cell<'r>> {
        self.columns.get(role).map_or(Ok(("", Kind::Text)), |it| row.value(it))
    }

    pub fn heading(&self, column: Option<usize>) -> &str {
        self.header.zip(column).map_or("", |(row, column)| row.cell(column))
    }

    pub fn numerals(&self, roles: [Role; 2]) -> Numerals<'_> {
        let numeric = roles.map(|role| self.columns.get(role));
        let rows = self.grid.rows(self.start).flatten();
        let sign = self.options.assumed(Ambiguity::Decimals);
        Numerals::of_rows(
            rows,
            move |it| numeric.contains(&Some(it)),
            sign,
            self.grid.has_commas(),
        )
    }

    /// A length's unit or an angle's hemisphere, if the next column has it.
    pub fn beside<'r>(&self, row: &'r Row, role: Role) -> Option<&'r str> {
        let next = self.columns.get(role)? + 1;
        let cell = row.cell(next);
        let belongs = match role {
            Role::Length => {
                is_unit(cell) && self.columns.get(Role::To) < Some(next)
            }
            Role::Lat => matches!(hemisphere(cell), Some('N' | 'S')),
            Role::Lon => matches!(hemisphere(cell), Some('E' | 'W')),
            _ => false,
        };
        (belongs && self.columns.is_free(next)).then_some(cell)
    }

    /// Visits each row of data. Returns a note of the columns that are not used.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Option<String>> {
        let count = self
            .grid
            .text()
            .map_or(0, |it| it.row_count().saturating_sub(self.start));
        match self.format {
            Format::Roads => check_limit(count, Map::MAX_ROADS, "roads")?,
            _ => check_limit(count, Map::MAX_TOWNS, "towns")?,
        }
        // Maps each column with no role to its first non-empty cell.
        let mut unused = BTreeMap::new();
        for (index, row) in self.grid.rows(self.start).enumerate() {
            let row = row?;
            // Concatenated files repeat their header.
            if self.header.is_some_and(|it| it.cells().eq(row.cells())) {
                continue;
            }
            let read = is_data(&row, self.options).and_then(|is_data| {
                if !is_data {
                    return Ok(());
                }
                self.check_rest(&row, &mut unused)?;
                visit(&row)
            });
            at_line(row.line, || {
                read.or_else(|it| self.blame(it, &row, index))
            })?;
        }
        let headings = unused.into_keys().map(|it| self.heading(Some(it)));
        let matters = |it: &&str| {
            let words = words(it);
            !words.is_empty()
                && !has_any(&words, SERIAL)
                && !has_any(&words, REMARK)
        };
        let headings = Vec::from_iter(headings.filter(matters));
        let names = series_by(&headings, 60, |it| format!("{:?}", brief(it)));
        Ok((!headings.is_empty()).then(|| format!("Not used: {names}.")))
    }

    /// Improves the error for a row that failed to parse, if it may be a
    /// header.
    fn blame(&self, error: Error, row: &Row, index: usize) -> Result<()> {
        match self.header {
            Some(_) if row.len() > 2 && is_header(row) => {
                refuse!(BadInput, "A second table starts here. Keep only one.")
            }
            None if index == 0 && error.readings().is_empty() => {
                Err(error.offering([title_reading(row)]))
            }
            _ => Err(error),
        }
    }

    /// Gives an ambiguity error for any unused cell that could change the
    /// answer.
    fn check_rest(
        &self,
        row: &Row,
        unused: &mut BTreeMap<usize, String>,
    ) -> Result<()> {
        for (column, cell) in row.cells().enumerate() {
            let is_beside = || {
                let before =
                    column.checked_sub(1).and_then(|it| self.columns.role(it));
                before.is_some_and(|role| self.beside(row, role).is_some())
            };
            if cell.is_empty() || !self.columns.is_free(column) || is_beside() {
                continue;
            }
            let is_new = unused.get(&column).is_none_or(|first| first != cell);
            let varies = is_new && unused.contains_key(&column);
            unused.entry(column).or_insert_with(|| cell.to_owned());
            if is_new {
                self.check_cell(column, cell, varies)?;
            }
        }
        Ok(())
    }

    /// Whether a cell may be the tail of a number or name that was split at an
    /// unquoted separator.
    fn is_spilled(&self, column: usize, cell: &str) -> bool {
        let has_role = |it: &&(Role, _)| it.0 != Role::Skip;
        let used = self.columns.0.iter().filter(has_role);
        let Some(&(role, last)) = used.max_by_key(|it| it.1) else {
            return false;
        };
        let is_name = [Role::From, Role::To, Role::Name].contains(&role);
        let heading = self.heading(Some(column));
        let is_in_remarks = self.grid.has_commas()
            && has_any(&words(heading), REMARK)
            && last == column.checked_sub(1)
            && is_count(cell);
        let mut chosen = self.options.choices.roles.iter();
        (self.header.is_some() || chosen.all(|it| it.0 == Role::Skip))
            && (heading.is_empty() || is_in_remarks)
            && Some(column) > last
            && (is_numeral(cell)
                || is_name && self.columns.last_number().is_some())
    }

    /// Checks an unused cell. `varies` is true if its column has had another
    /// value.
    fn check_cell(
        &self,
        column: usize,
        cell: &str,
        varies: bool,
    ) -> Result<()> {
        let (heading, number) = (self.heading(Some(column)), column + 1);
        let (said, is_roads) = (words(heading), self.format == Format::Roads);
        let word = [cell.to_lowercase().replace(['-', ' ', '_'], "")];
        let says = |list| {
            let is_listed = has_any(&said, list) || has_any(&word, list);
            is_roads && is_listed && !has_any(&said, REMARK)
        };
        let ways = [Role::OneWay, Role::TwoWay, Role::Back];
        let has_ways = ways.iter().any(|&it| self.columns.get(it).is_some());
        let is_arrow = is_roads && ["->", "<-", "→", "←"].contains(&cell);
        let mut roles = Vec::new();
        let cause = if self.is_spilled(column, cell) {
            let is_length = is_roads && is_numeral(cell);
            roles.extend(is_length.then_some(("it is the length", "length")));
            "may be the rest of the cell before, so this row is ambiguous. If \
             so, put the whole in quotes, as in \"2,5\""
        } else if self.format == Format::Places
            && has_any(&said, HEIGHT)
            && varies
        {
            "may be a height, but roads are measured on a flat sheet"
        } else if says(CLOSURE) {
            "may say that a road is closed. If so, delete its row"
        } else if !has_ways && (says(DIRECTION) || is_arrow) {
            let one_way = ("it says which roads are one-way", "oneway");
            let back = ("it is the length of the way back", "back");
            roles.extend(Way::parse(cell).and(Some(one_way)));
            roles.extend(is_numeral(cell).then_some(back));
            "may say which way a road runs"
        } else {
            return Ok(());
        };
        let name = match heading {
            "" => format!("Column {number}"),
            _ => format!("The column {:?}", brief(heading)),
        };
        let reading =
            |(meaning, role)| by_columns(meaning, format!("{role}={number}"));
        ask(
            format!("{name}, with {:?}, {cause}.", brief(cell)),
            roles.into_iter().map(reading).chain([skipping(column)]),
        )
    }
}

/// The interpretation that `row` is a title or a header, and not data.
pub(super) fn title_reading(row: &Row) -> Reading {
    let line = row.line;
    by_columns(
        format!("line {line} is a title or a header"),
        format!("header={line}"),
    )
}

fn is_data(row: &Row, options: &ReadOptions) -> Result<bool> {
    if row.len() == 1 {
        refuse!(
            BadInput,
            "{:?} stands alone. Delete it, or start it with \"# \" as a remark. \
             Among roads, a town with none is written A,A,0.",
            brief(row.cell(0)),
        );
    }
    counts(row, options)
}

/// Whether a row is data. One that starts with `Total` or `#word` is ambiguous.
pub(super) fn counts(row: &Row, options: &ReadOptions) -> Result<bool> {
    let first = row.value(0).map_or("", |it| it.0);
    let is_tag = first
        .strip_prefix('#')
        .is_some_and(|it| it.starts_with(char::is_alphabetic));
    let is_sum = ["total", "totals", "sum", "average"]
        .iter()
        .any(|it| first.eq_ignore_ascii_case(it));
    match options.assumed(Ambiguity::OddRows) {
        _ if row.is_quoted || !is_tag && !is_sum => Ok(true),
        Some(is_town) => Ok(is_town),
        None => ask(
            format!("{:?} could be a town or a remark.", brief(first)),
            Ambiguity::OddRows
                .readings(["it is a town", "its row does not count"]),
        ),
    }
}
