//! Finds where a table starts, and which kind it is.

use super::header::{self, Columns};
use super::list::{self, List};
use super::numerals::{is_numeral, is_placeholder};
use super::rows::{Row, Rows, Separator};
use super::{FORMS, Format, Traffic, at_line, guess, matrix};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::brief;
use std::borrow::Cow;

/// A header is looked for this far down.
const MAX_TITLES: usize = 30;

/// A row near the top of the file, and the rows after it.
type Lead<'a> = (Row<'a>, Rows<'a>);

pub(super) fn read(text: &str, traffic: Traffic) -> Result<(Map, Format)> {
    let text = with_header_uncommented(text);
    let start = Rows::new(&text);
    let mut rows = start.clone();
    let next = || Some(rows.next()?.map(|row| (row, rows.clone())));
    // A title may hold a stray quote. In the table it will be met again.
    let leads: Vec<Lead> =
        std::iter::from_fn(next).take(MAX_TITLES).flatten().collect();

    let mut data_rows = 0;
    for (row, rest) in &leads {
        if let Some(names) = matrix::names(row, rest) {
            return Ok((
                matrix::read(row.line, &names, rest, traffic)?,
                Format::Distances,
            ));
        }
        if let Some(columns) = at_line(row.line, || header::columns(row, rest))?
        {
            return List { columns, header: Some(row), rows: rest.clone() }
                .read(traffic);
        }
        // One such row may be a title with a year in it. Two are the table.
        data_rows += usize::from(looks_like_data(row));
        if data_rows == 2 {
            break;
        }
    }
    without_known_header(&leads, start, traffic)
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

fn is_count(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_known_header(
    leads: &[Lead],
    start: Rows,
    traffic: Traffic,
) -> Result<(Map, Format)> {
    let mut from_here = start;
    let mut header = None;
    for (index, (row, rest)) in leads.iter().enumerate() {
        let next = leads.get(index + 1);
        match (&row.cells[..], next.map(|(row, rest)| (&row.cells[..], rest))) {
            ([towns], Some(([roads], rest)))
                if is_count(towns) && is_count(roads) =>
            {
                let map = list::algs4(row.line, towns, roads, rest, traffic)?;
                return Ok((map, Format::Algs4));
            }
            ([count], _) if is_count(count) => refuse!(
                BadInput,
                "On line {}: {} stands alone. If it counts the towns, count \
                 the roads on the next line. If it is a title, put a header \
                 under it.",
                row.line,
                brief(count),
            ),
            ([towns, roads], Some(([_, _, _], _)))
                if is_count(towns) && is_count(roads) =>
            {
                refuse!(
                    BadInput,
                    "On line {}: If this is a road, its length is missing. If \
                     it counts the towns and the roads, delete it.",
                    row.line,
                )
            }
            _ if !is_title(row, rest) => break,
            _ => {}
        }
        header = (row.filled().count() > 2).then_some(row);
        from_here = rest.clone();
    }
    if from_here.clone().next().is_none() {
        refuse!(
            BadInput,
            "There are no roads or places here. {FORMS} A town with no roads \
             can be written A,A,0."
        );
    }
    let columns: Columns = guess::columns(&from_here, header)?;
    let is_doubtful = header.is_none() && guess::counts_up(&from_here);
    let (mut map, format) =
        List { columns, header, rows: from_here }.read(traffic)?;
    if is_doubtful && format == Format::Roads {
        let doubt = "The rows are taken as roads. If they are places, head \
                     them name,x,y.";
        map.edit().doubt = Some(doubt.to_owned());
    }
    Ok((map, format))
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
    let is_spaced = !matches!(rest.separator, Separator::Sign(_));
    match row.filled().count() {
        1 => true,
        _ if row.cell(0).starts_with('#') && !is_numeral(row.cell(2)) => true,
        2 if !is_spaced || row.cells.iter().any(|cell| cell.len() < 3) => false,
        2 => !is_named_again(),
        _ => {
            !is_faulty_length(row.cell(2))
                && !is_named_again()
                && !is_numeral(row.cell(1))
                && (is_spaced && row.cells.len() > 5
                    || !row.filled().any(is_numeral))
        }
    }
}
