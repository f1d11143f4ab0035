//! Finds where a table starts, and which kind it is.

use super::columns::Columns;
use super::format::Format;
use super::grid::Grid;
use super::headings::{Header, is_all_words, is_header, names_a_pair};
use super::list::{List, title_reading};
use super::numerals::{is_count, is_numeral, is_placeholder};
use super::options::ReadOptions;
use super::refusal::{ask, at_line, by_columns};
use super::row::Row;
use super::shape::Shape;
use super::{guess, matrix, numbered, places, roads};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::brief;

/// A header is looked for this far down.
const MAX_TITLES: usize = 30;

pub(super) const FORMS: &str = "Give rows of from,to,length or of name,x,y, or \
    a table of distances with names along its top and side.";

pub(super) enum Table<'a> {
    Distances(Shape<'a>),
    /// The counts of towns and of roads, and the roads.
    Counted([&'a str; 2], List<'a>),
    List(List<'a>),
}

impl Table<'_> {
    pub fn read(&self, options: &ReadOptions) -> Result<(Map, Format)> {
        Ok(match self {
            Self::Distances(shape) => {
                (matrix::read(shape, options)?, Format::Distances)
            }
            Self::Counted(counts, list) => {
                (numbered::algs4(*counts, list)?, Format::Algs4)
            }
            Self::List(list) => match list.format {
                Format::Places => (places::flat(list)?, list.format),
                Format::Degrees => (places::on_globe(list)?, list.format),
                _ => (roads::read(list)?, list.format),
            },
        })
    }
}

pub(super) fn find<'a>(
    grid: &'a Grid,
    options: &'a ReadOptions,
) -> Result<Table<'a>> {
    let wanted = options.choices.format(options.format)?;
    let finder = Finder { grid, options, wanted };
    finder.headed()?.map_or_else(|| finder.bare(), Ok)
}

struct Finder<'a> {
    grid: &'a Grid<'a>,
    options: &'a ReadOptions,
    wanted: Option<Format>,
}

impl<'a> Finder<'a> {
    fn allows(&self, format: Format) -> bool {
        self.wanted.is_none_or(|wanted| wanted == format)
    }

    fn list(
        &self,
        (format, columns): (Format, Columns),
        header: Option<&'a Row>,
        start: usize,
    ) -> List<'a> {
        List {
            grid: self.grid,
            options: self.options,
            format,
            columns,
            header,
            start,
        }
    }

    /// Finds a table that has a recognisable header.
    fn headed(&self) -> Result<Option<Table<'a>>> {
        let (top, choices) = (&self.grid.top, &self.options.choices);
        let mut data_rows = 0;
        let rows = top.iter().enumerate();
        let rows = rows.skip_while(|it| choices.header > Some(it.1.line));
        for (index, row) in rows.take(MAX_TITLES) {
            if self.allows(Format::Distances)
                && let Some(shape) = at_line(row.line, || {
                    Shape::of(self.grid, index, self.options)
                })?
            {
                return Ok(Some(Table::Distances(shape)));
            }
            if let Some(found) = self.columns(row, top.get(index + 1))? {
                if choices.header.is_none() {
                    check_titles(&top[..index], row, &top[index..], &found.1)?;
                }
                let list = self.list(found, Some(row), index + 1);
                return Ok(Some(Table::List(list)));
            }
            // One data-like row may be a title with a year. Two mean the data
            // has begun.
            data_rows += usize::from(looks_like_data(row));
            if data_rows == 2 && !choices.has_headings() {
                break;
            }
        }
        if let (Some(remark), Some(first)) = (&self.grid.remark, top.first())
            && (remark.len(), names_a_pair(remark)) == (first.len(), true)
            && let Some(found) = self.columns(remark, Some(first))?
        {
            return Ok(Some(Table::List(self.list(found, Some(remark), 0))));
        }
        Ok(None)
    }

    /// The columns, if this row is the header of a list.
    fn columns(
        &self,
        row: &Row,
        next: Option<&Row>,
    ) -> Result<Option<(Format, Columns)>> {
        let choices = &self.options.choices;
        let is_it = match choices.header {
            _ if self.wanted == Some(Format::Distances) => false,
            _ if self.wanted == Some(Format::Algs4) => false,
            Some(line) => line == row.line,
            None if choices.has_headings() => choices.under(row).is_ok(),
            // A title that is split at spaces may contain the same words as a
            // header.
            None => {
                row.filled().count() > 1
                    && is_all_words(row)
                    && !next.is_some_and(is_header)
                    && (choices.roles.is_empty() || is_header(row))
            }
        };
        if !is_it {
            return Ok(None);
        }
        let (chosen, first) = (choices.under(row)?, next.unwrap_or(row));
        let found = at_line(row.line, || {
            Header::new(row, first, chosen.clone()).read(self.wanted)
        })?;
        // Splitting at spaces may have broken up a heading, or a title.
        if let Some((Format::Roads, columns)) = &found
            && self.grid.is_spaced()
            && choices.roles.is_empty()
        {
            let used = || columns.0.iter().filter_map(|it| it.1);
            let is_shifted =
                row.len() > first.len() && used().max() >= Some(used().count());
            if is_shifted
                || !names_a_pair(row) && columns.last_number() == Some(0)
            {
                let line = row.line;
                let numbers = format!("header={line},from=1,to=2,length=3");
                return ask(
                    format!(
                        "On line {line}: It is not clear which words head which columns."
                    ),
                    [by_columns("they are from, to and length", numbers)],
                );
            }
        }
        let format = self.wanted.unwrap_or(Format::Roads);
        Ok(found.or_else(|| {
            choices
                .has_headings()
                .then(|| (format, chosen.in_order(format, first.len())))
        }))
    }

    /// Finds a table that has no recognisable header.
    fn bare(&self) -> Result<Table<'a>> {
        let (top, choices) = (&self.grid.top, &self.options.choices);
        let widest =
            top.iter().take(MAX_TITLES).rev().max_by_key(|row| row.len());
        let chosen = choices.under(widest.unwrap_or(&Row::default()))?;
        let line = choices.header.unwrap_or(0);
        let mut start =
            top.iter().position(|it| it.line == line).map_or(0, |it| it + 1);
        if line > 0 && start == 0 {
            refuse!(BadInput, "There is no header on line {line}.");
        }
        while let [row, rest @ ..] = &top[start..] {
            if self.allows(Format::Algs4)
                && let Some((counts, used)) =
                    at_line(row.line, || counts(&top[start..]))?
            {
                let found = (Format::Roads, chosen.in_order(Format::Roads, 3));
                let list = self.list(found, None, start + used);
                return Ok(Table::Counted(counts, list));
            }
            let is_title = match chosen.last_number() {
                _ if row.filled().count() == 1 => true,
                _ if choices.header.is_some() => false,
                Some(column) => is_word(row.cell(column)) && is_all_words(row),
                None => is_title(row, rest, self.grid.is_spaced()),
            };
            if !is_title {
                break;
            }
            start += 1;
        }
        let header = top[..start].last().filter(|row| row.filled().count() > 2);
        let rows = &top[start..];
        let format = match self.wanted {
            _ if rows.is_empty() => refuse!(
                BadInput,
                "There are no roads or places here. {FORMS} A town with no \
                 roads can be written A,A,0."
            ),
            Some(Format::Distances) => refuse!(
                BadInput,
                "This is no table of distances. That has a row and a column \
                 for each town, and the same names along its top and its side."
            ),
            Some(Format::Algs4) => refuse!(
                BadInput,
                "An algs4 file starts by counting its towns and its roads."
            ),
            Some(format) => format,
            None => at_line(rows[0].line, || guess::format(rows, header))?,
        };
        let width = rows.iter().map(Row::len).max().unwrap_or(3);
        let found = (format, chosen.in_order(format, width));
        Ok(Table::List(self.list(found, header, start)))
    }
}

/// Gives an ambiguity error if a row above the header could be data.
fn check_titles(
    titles: &[Row],
    header: &Row,
    rest: &[Row],
    columns: &Columns,
) -> Result<()> {
    let could_be_data = |row: &&Row| {
        let number = columns.last_number().map_or("", |it| row.cell(it));
        let is_year = matches!(number.parse(), Ok(1900..2100_u32));
        number.contains(char::is_numeric)
            && (3..=header.len()).contains(&row.filled().count())
            && (!is_year || is_named_again(row, rest))
    };
    let Some(row) = titles.iter().find(could_be_data) else { return Ok(()) };
    let question = format!(
        "{} is above the header. If it belongs to the map, move it below.",
        row.excerpt()
    );
    let reading =
        by_columns("it is a title", format!("header={}", header.line));
    at_line(row.line, || ask(question, [reading]))
}

/// The counts of towns and roads that start an algs4 file, and how many rows
/// they occupy.
fn counts(rows: &[Row]) -> Result<Option<([&str; 2], usize)>> {
    let (first, next) = (&rows[0], rows.get(1));
    let found = match (first.len(), next.map(Row::len)) {
        (1, Some(1)) => Some(([first.cell(0), rows[1].cell(0)], 2)),
        (2, Some(3)) => Some(([first.cell(0), first.cell(1)], 1)),
        _ => None,
    };
    let found = found.filter(|it| it.0.into_iter().all(is_count));
    if found.is_none() && first.len() == 1 && is_count(first.cell(0)) {
        let question = format!(
            "{} stands alone. If it counts the towns, count the roads on the \
             next line.",
            brief(first.cell(0)),
        );
        return ask(question, [title_reading(first)]);
    }
    Ok(found)
}

fn looks_like_data(row: &Row) -> bool {
    row.len() > 2 && row.filled().skip(1).any(is_numeral)
}

/// Whether either of a row's first two cells recurs, as a town's name would.
fn is_named_again(row: &Row, rest: &[Row]) -> bool {
    let names = [row.cell(0), row.cell(1)];
    rest.iter().any(|it| it.cells().take(2).any(|cell| names.contains(&cell)))
}

/// Whether a cell could be a heading, and could not be a mistyped number.
fn is_word(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && !cell.contains(char::is_numeric)
        && !is_placeholder(cell)
}

/// Whether a row at the top is a title or an unrecognised header, and not a
/// road with a bad length.
fn is_title(row: &Row, rest: &[Row], is_spaced: bool) -> bool {
    // When split at spaces, a title may have any number of cells.
    match row.filled().count() {
        _ if row.cell(0).starts_with('#')
            && !row.cell(2).contains(char::is_numeric)
            && row.value(0).is_ok() =>
        {
            true
        }
        _ if is_named_again(row, rest) => false,
        2 => {
            is_spaced
                && row.cells().all(|cell| cell.len() > 2)
                && rest.iter().any(looks_like_data)
        }
        _ => {
            is_word(row.cell(2))
                && !is_numeral(row.cell(1))
                && (is_spaced && row.len() > 5 || !row.filled().any(is_numeral))
        }
    }
}
