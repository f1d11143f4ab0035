//! What a list is, when no header says.
//!
//! `A,B,3` is a road and `A,1,3` is a place. But `1,2,3` could be either, so
//! the whole list is asked. In a list of roads, the towns in the second
//! column turn up in the first, and those in the first are often repeated.

use super::Format;
use super::numerals::{is_numeral, is_placeholder};
use super::rows::{Row, Rows};
use crate::Result;
use crate::error::refuse;
use std::collections::HashSet;

const CHOOSE: &str = "Put from,to,length or name,x,y or name,lat,lon on the \
    line above, or say which with --format roads, --format places or --format \
    degrees.";

/// Whether the rows are roads or places. `header` is one whose words we do not
/// know.
pub(super) fn format(rows: &Rows, header: Option<&Row>) -> Result<Format> {
    let sample = rows.peek_at(1000);
    let numerals = |column| {
        sample.iter().filter(|row| is_numeral(row.cell(column))).count()
    };
    let line = sample.first().map_or(1, |row| row.line);
    let headings =
        HashSet::<_>::from_iter(header.iter().flat_map(|it| it.filled()));
    if sample.iter().any(|row| row.filled().any(|cell| headings.contains(cell)))
    {
        refuse!(
            BadInput,
            "On line {line}: This looks like a table of distances. Its names \
             belong along its top and down its left side. If it is a list of \
             roads, use --format roads."
        );
    }
    let firsts: HashSet<_> = sample.iter().map(|row| row.cell(0)).collect();
    let is_linked = sample.iter().any(|row| firsts.contains(row.cell(1)));
    let has_repeats = firsts.len() < sample.len();
    // Any two words would pass for a road, so some town must come up again.
    if sample.iter().all(|row| row.cells.len() <= 2)
        && sample.first().is_some_and(|row| row.cells.len() == 2)
        && (numerals(1) > 0 || !is_linked && !has_repeats)
    {
        refuse!(
            BadInput,
            "On line {line}: Each row needs three cells, such as A,B,3 for a \
             road. For pairs of towns with no lengths use --format roads, and \
             for x and y with no names use --format places. If one cell has both a \
             latitude and a longitude, split it into two columns."
        );
    }
    let is_measured = |row: &Row| {
        let decimals =
            row.cell(1).split_once(['.', ',']).map_or("", |(_, rest)| rest);
        row.cell(1).starts_with(['-', '−']) || decimals.contains(|c| c != '0')
    };
    let is_places = if 2 * numerals(1) <= sample.len() {
        Some(false)
    } else if 2 * numerals(0) < sample.len() {
        if is_linked { Some(false) } else { (!has_repeats).then_some(true) }
    } else if has_repeats {
        Some(false)
    } else if sample.iter().any(is_measured) && !is_linked {
        Some(true)
    } else {
        (!could_be_numbered_places(rows)).then_some(false)
    };
    // A name and two numbers, of which the first is no town.
    let is_place = |row: &Row| {
        !is_numeral(row.cell(0))
            && is_numeral(row.cell(1))
            && !firsts.contains(row.cell(1))
    };
    let runs =
        Vec::from_iter(sample.chunk_by(|a, b| is_place(a) == is_place(b)));
    if let [first, second] = runs[..]
        && runs.iter().any(|run| run.len() > 1 && is_place(&run[0]))
        && runs.iter().any(|run| {
            !is_numeral(run[0].cell(1)) && !is_placeholder(run[0].cell(1))
        })
    {
        refuse!(
            BadInput,
            "On line {}: The rows from here differ from those from line {}, as \
             roads do from places. Keep one of the two lists. If all are roads, \
             use --format roads.",
            second[0].line,
            first[0].line,
        );
    }
    match (is_places, header) {
        (Some(false), _) => Ok(Format::Roads),
        (Some(true), None) => Ok(Format::Places),
        // They might be latitudes, or the rows of a table of distances.
        (Some(true), Some(header)) => refuse!(
            BadInput,
            "On line {}: It is not clear what these columns hold. Call them \
             name,x,y or name,lat,lon, or say which with --format places or \
             --format degrees.",
            header.line,
        ),
        (None, _) => refuse!(
            BadInput,
            "On line {line}: These rows are ambiguous: they could be roads, or \
             towns with their coordinates. {CHOOSE}"
        ),
    }
}

/// Whether the first column counts up by ones, and the second goes outside
/// it more often than a connected map's could.
fn could_be_numbered_places(rows: &Rows) -> bool {
    let (mut span, mut seconds) = (None, Vec::new());
    for row in rows.clone().flatten() {
        let Ok(number) = row.cell(0).parse::<u64>() else { return false };
        span = match span {
            None => Some(number..=number),
            Some(span) if number.checked_sub(1) == Some(*span.end()) => {
                Some(*span.start()..=number)
            }
            _ => return false,
        };
        seconds.push(row.cell(1).to_owned());
    }
    let is_inside = |name: &String| {
        span.as_ref()
            .zip(name.parse().ok())
            .is_some_and(|(s, n)| s.contains(&n))
    };
    seconds
        .into_iter()
        .filter(|name| !is_inside(name))
        .collect::<HashSet<_>>()
        .len()
        > 1
}

/// Whether rows that were taken for roads are numbered as places often are.
pub(super) fn counts_up(rows: &Rows) -> bool {
    let numbers = rows.clone().flatten().map(|row| {
        row.cell(0).parse::<usize>().ok().filter(|_| is_numeral(row.cell(1)))
    });
    let numbers: Vec<_> = numbers.take(1000).collect();
    numbers.len() > 1
        && [0, 1].into_iter().any(|first| {
            (first..).zip(&numbers).all(|(n, found)| *found == Some(n))
        })
}
