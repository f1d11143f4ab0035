//! Finds where a table starts, and which kind it is.

use super::columns::{Choice, Columns, Role};
use super::header::{Header, is_all_words, is_header};
use super::list::List;
use super::numerals::{is_numeral, is_placeholder};
use super::rows::{COMMA, Row, Rows, Separator};
use super::shape::Shape;
use super::source::Source;
use super::{FORMS, Format, ReadOptions, at_line, guess, is_count};
use super::{matrix, numbered};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::brief;
use std::borrow::Cow;

/// A header is looked for this far down.
const MAX_TITLES: usize = 30;

/// A row near the top of the file, with the rows from it on, and those after.
pub(super) struct Lead<'a> {
    pub row: Row<'a>,
    pub from_here: Rows<'a>,
    pub rest: Rows<'a>,
}

pub(super) enum Table<'a> {
    Distances(Shape<'a>),
    /// The row that counts the towns, the two counts, and the roads.
    Counted(usize, [String; 2], Rows<'a>),
    List(List<'a>),
}

/// Runs `work` on the rows of a text.
pub(super) fn with_rows<T>(source: &Source, work: impl FnOnce(Rows) -> T) -> T {
    let text = with_header_uncommented(&source.text);
    let separator = if source.is_sheet { COMMA } else { Separator::of(&text) };
    work(Rows::new(&separator.tidy(&text), separator))
}

pub(super) fn read(
    source: &Source,
    options: &ReadOptions,
) -> Result<(Map, Format)> {
    with_rows(source, |rows| {
        let (table, doubts) = find(rows, options)?;
        let (mut map, format) = match table {
            Table::Distances(shape) => {
                (matrix::read(&shape, options.traffic)?, Format::Distances)
            }
            Table::Counted(line, counts, rows) => (
                numbered::algs4(line, &counts, rows, options.traffic)?,
                Format::Algs4,
            ),
            Table::List(list) => {
                (list.read(options.traffic)?, list.columns.format)
            }
        };
        map.edit().doubts.splice(..0, doubts);
        Ok((map, format))
    })
}

/// The table, and a warning about whatever was passed over to reach it.
pub(super) fn find<'a>(
    start: Rows<'a>,
    options: &ReadOptions,
) -> Result<(Table<'a>, Vec<String>)> {
    let (mut rows, mut leads) = (start.clone(), Vec::new());
    for _ in 0..MAX_TITLES {
        let from_here = rows.clone();
        match rows.next() {
            Some(Ok(row)) => {
                leads.push(Lead { row, from_here, rest: rows.clone() })
            }
            Some(Err(error)) if error.kind() == crate::ErrorKind::TooLarge => {
                return Err(error);
            }
            // A title may hold a stray quote. In the table it will be met again.
            _ => {}
        }
    }
    let finder = Finder {
        leads,
        options,
        wanted: options.choices.format(options.format)?,
    };
    let (table, titles, is_sure) = match finder.headed()? {
        Some((table, titles)) => (table, titles, true),
        None => {
            finder.bare(start).map(|(table, titles)| (table, titles, false))?
        }
    };
    let may_be_data = |lead: &&Lead| {
        lead.row.filled().count() > 1 && !(is_sure && is_all_words(&lead.row))
    };
    let passed = finder.leads[..titles].iter().filter(may_be_data).take(3);
    let doubts = passed.map(|Lead { row, .. }| {
        format!(
            "The row on line {}, {}, is taken as a title or a header.",
            row.line,
            row.excerpt()
        )
    });
    let mut doubts = Vec::from_iter(doubts);
    if let Table::List(List { header: None, columns, rows, .. }) = &table
        && (finder.wanted, columns.format) == (None, Format::Roads)
        && guess::counts_up(rows)
    {
        let doubt = "The rows are taken as roads. If they are places, head \
                     them name,x,y, or use --format places.";
        doubts.push(doubt.to_owned());
    }
    Ok((table, doubts))
}

struct Finder<'a, 'b> {
    leads: Vec<Lead<'a>>,
    options: &'b ReadOptions,
    wanted: Option<Format>,
}

impl<'a> Finder<'a, '_> {
    fn allows(&self, format: Format) -> bool {
        self.wanted.is_none_or(|wanted| wanted == format)
    }

    /// A table whose first row shows what it is, and how many rows are above it.
    fn headed(&self) -> Result<Option<(Table<'a>, usize)>> {
        let choices = &self.options.choices;
        let has_side =
            choices.get(Role::Name).map(|name| *name != Choice::None);
        let is_list =
            !matches!(self.wanted, Some(Format::Distances | Format::Algs4));
        let mut data_rows = 0;
        for (index, lead @ Lead { row, .. }) in self.leads.iter().enumerate() {
            if choices.header.is_some_and(|line| line > row.line) {
                continue;
            }
            if self.allows(Format::Distances)
                && let Some(shape) =
                    Shape::of(lead, self.wanted.is_some(), has_side)
            {
                return Ok(Some((Table::Distances(shape), index)));
            }
            let next = self.leads.get(index + 1).map(|lead| &lead.row);
            if is_list
                && let Some(columns) =
                    at_line(row.line, || self.columns(row, next))?
            {
                let (header, rows) = (Some(row.clone()), lead.rest.clone());
                let list = List { columns, header, rows, is_chosen: false };
                let titles = if choices.header.is_some() { 0 } else { index };
                return Ok(Some((Table::List(list), titles)));
            }
            // One such row may be a title with a year in it. Two are the table.
            data_rows += usize::from(looks_like_data(row));
            if data_rows == 2 && !choices.has_headings() {
                break;
            }
        }
        Ok(None)
    }

    /// The columns, if this row is the header of a list.
    fn columns(
        &self,
        row: &Row,
        next: Option<&Row>,
    ) -> Result<Option<Columns>> {
        let choices = &self.options.choices;
        let is_named = match choices.header {
            Some(line) => line == row.line,
            None => choices.has_headings() && choices.under(Some(row)).is_ok(),
        };
        // A title that is parted by spaces may use the same words.
        let may_be = || {
            row.filled().count() > 1
                && is_all_words(row)
                && !next.is_some_and(is_header)
                && (choices.roles.is_empty() || is_header(row))
        };
        if !is_named
            && (choices.header.is_some() || choices.has_headings() || !may_be())
        {
            return Ok(None);
        }
        let chosen = choices.under(Some(row))?;
        let known =
            Header::new(row, next, chosen.clone()).columns(self.wanted)?;
        let format = self.wanted.unwrap_or(Format::Roads);
        let width = next.unwrap_or(row).cells.len();
        Ok(known.or_else(|| {
            is_named.then(|| Columns::in_order(format, chosen, width))
        }))
    }

    /// A table with no header that we know, and how many rows are above it.
    fn bare(&self, start: Rows<'a>) -> Result<(Table<'a>, usize)> {
        let choices = &self.options.choices;
        let is_wide = |lead: &&Lead| lead.row.filled().count() > 1;
        let widest = self
            .leads
            .iter()
            .filter(is_wide)
            .rev()
            .max_by_key(|it| it.row.cells.len());
        let chosen = choices.under(widest.map(|lead| &lead.row))?;
        if let Some(line @ 1..) = choices.header {
            refuse!(
                BadInput,
                "There is no header on line {line}, among the first {MAX_TITLES} rows."
            );
        }
        let width = widest.map_or(3, |lead| lead.row.cells.len());
        let in_order =
            |format| Columns::in_order(format, chosen.clone(), width);
        let number = self
            .wanted
            .filter(|_| !chosen.is_empty())
            .map(|it| in_order(it).last_number());
        let mut titles = 0;
        for (index, Lead { row, rest, .. }) in self.leads.iter().enumerate() {
            if self.allows(Format::Algs4)
                && let Some(table) = self.counted(index)?
            {
                return Ok((table, index));
            }
            let is_title = match number {
                _ if row.filled().count() == 1 => true,
                _ if choices.header.is_some() => false,
                Some(number) => number.is_some_and(|n| {
                    is_all_words(row) && !row.cell(n).is_empty()
                }),
                None => is_title(row, rest),
            };
            if !is_title {
                break;
            }
            titles += 1;
        }
        let above = self.leads[..titles].last();
        let rows = above.map_or(start, |lead| lead.rest.clone());
        let header =
            above.map(|lead| &lead.row).filter(|row| row.filled().count() > 2);
        let format = match self.wanted {
            _ if rows.clone().next().is_none() => refuse!(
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
            None => guess::format(&rows, header)?,
        };
        let width =
            rows.peek_at(MAX_TITLES).iter().map(|row| row.cells.len()).max();
        let columns =
            Columns::in_order(format, chosen.clone(), width.unwrap_or(3));
        let list = List {
            columns,
            header: header.cloned(),
            rows,
            is_chosen: !chosen.is_empty(),
        };
        Ok((Table::List(list), titles))
    }

    /// The table, if it starts here by counting its towns and its roads.
    fn counted(&self, index: usize) -> Result<Option<Table<'a>>> {
        let Lead { row, rest, .. } = &self.leads[index];
        let next = self.leads.get(index + 1);
        let counted = |towns: &str, roads: &str, rows: &Rows<'a>| {
            let counts = [towns, roads].map(str::to_owned);
            let is_counted = is_count(towns) && is_count(roads);
            is_counted.then(|| Table::Counted(row.line, counts, rows.clone()))
        };
        let table = match (
            &row.cells[..],
            next.map(|it| (&it.row.cells[..], &it.rest)),
        ) {
            ([towns], Some(([roads], rest))) => counted(towns, roads, rest),
            ([towns, roads], Some(([_, _, _], _))) => {
                counted(towns, roads, rest)
            }
            _ => None,
        };
        if let ([count], None) = (&row.cells[..], &table)
            && is_count(count)
        {
            refuse!(
                BadInput,
                "On line {}: {} stands alone. If it counts the towns, count \
                 the roads on the next line. If it is a title, put a header \
                 under it.",
                row.line,
                brief(count),
            );
        }
        Ok(table)
    }
}

/// Some programs write the header as the last of the remarks at the top.
fn with_header_uncommented(text: &str) -> Cow<'_, str> {
    let remarks =
        text.split_inclusive('\n').take_while(|line| line.starts_with("# "));
    let (before, last) =
        remarks.fold((0, ""), |(at, last), line| (at + last.len(), line));
    let words: Vec<_> = last
        .split(|c: char| !c.is_alphabetic())
        .filter(|w| !w.is_empty())
        .collect();
    match words[..] {
        [_, x, y]
            if x.eq_ignore_ascii_case("x") && y.eq_ignore_ascii_case("y") =>
        {
            [&text[..before], &text[before + 1..]].concat().into()
        }
        _ => text.into(),
    }
}

fn looks_like_data(row: &Row) -> bool {
    row.cells.len() > 2 && row.filled().skip(1).any(is_numeral)
}

/// Whether a row at the top is a title or a header that we cannot translate,
/// and not a road with a faulty length.
fn is_title(row: &Row, rest: &Rows) -> bool {
    let is_faulty_length = |cell: &str| {
        !cell.starts_with(char::is_alphabetic) || is_placeholder(cell)
    };
    let is_named_again = || {
        let names = [row.cell(0), row.cell(1)];
        let mentions = |other: Row| {
            other.cells.iter().take(2).any(|cell| names.contains(&&**cell))
        };
        rest.clone().flatten().any(mentions)
    };
    // Words parted by spaces are cells, so a title may have any number.
    let is_spaced = rest.separator.is_spaced();
    match row.filled().count() {
        1 => true,
        _ if row.cell(0).starts_with('#') && !is_numeral(row.cell(2)) => true,
        2 if !is_spaced || row.cells.iter().any(|cell| cell.len() < 3) => false,
        2 => {
            rest.peek_at(MAX_TITLES).iter().any(looks_like_data)
                && !is_named_again()
        }
        _ => {
            !is_faulty_length(row.cell(2))
                && !is_named_again()
                && !is_numeral(row.cell(1))
                && (is_spaced && row.cells.len() > 5
                    || !row.filled().any(is_numeral))
        }
    }
}
