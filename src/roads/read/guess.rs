//! Guesses whether a list without a known header holds roads or places.
//!
//! `A,B,3` is a road and `A,1,3` is a place. But `1,2,3` could be either, so
//! the first rows are examined. In a list of roads, the towns in the second
//! column also appear in the first, and those in the first are often repeated.

use super::format::Format;
use super::numerals::is_numeral;
use super::refusal::ask;
use super::row::Row;
use crate::Result;
use crate::error::{Reading, refuse};
use std::collections::HashSet;

/// Whether the rows are roads or places. `header` is the header row, if there
/// is one whose words were not recognised.
pub(super) fn format(rows: &[Row], header: Option<&Row>) -> Result<Format> {
    let ask = |question: &str| {
        let kinds = [
            ("roads", "roads"),
            ("places on a flat sheet", "places"),
            ("latitudes and longitudes", "degrees"),
        ];
        let reading = |(kind, name)| {
            Reading::new(format!("they are {kind}"), "format", name)
        };
        ask(question, kinds.map(reading))
    };
    let numerals =
        |column| rows.iter().filter(|row| is_numeral(row.cell(column))).count();
    let firsts: HashSet<_> = rows.iter().map(|row| row.cell(0)).collect();
    let is_linked = rows.iter().any(|row| firsts.contains(row.cell(1)));
    let has_repeats = firsts.len() < rows.len();
    let headings =
        HashSet::<_>::from_iter(header.iter().flat_map(|it| it.filled()));
    if rows.iter().any(|row| row.filled().any(|cell| headings.contains(cell))) {
        return ask(
            "If this is a table of distances, its names belong along its top \
             and down its left side. Otherwise its rows are not clear.",
        );
    }
    let is_squeezed = |row: &Row| {
        !is_numeral(row.cell(0))
            && (is_numeral(row.cell(1)) || row.cell(1).matches('.').count() > 1)
    };
    if rows.iter().all(|row| row.len() <= 2)
        && rows.last().is_some_and(is_squeezed)
    {
        refuse!(
            BadInput,
            "The rows do not have three cells. Give each town and each number a \
             column of its own: A,B,3 is a road, and A,51.5,0.1 is a place."
        );
    }
    // Any two words could be a road, so require some town to appear twice.
    if rows.iter().all(|row| row.len() <= 2)
        && rows[0].len() == 2
        && (numerals(1) > 0 || !is_linked && !has_repeats)
    {
        return ask(
            "The rows do not have three cells, such as A,B,3 for a road.",
        );
    }
    // A name and two numbers, of which the first is no town.
    let is_place = |row: &Row| {
        !is_numeral(row.cell(0))
            && is_numeral(row.cell(1))
            && !firsts.contains(row.cell(1))
    };
    let is_measured = |row: &Row| {
        let decimals = row.cell(1).split_once(['.', ',']).map_or("", |it| it.1);
        row.cell(1).starts_with(['-', '−']) || decimals.contains(|c| c != '0')
    };
    let has_named_towns = 2 * numerals(0) < rows.len();
    let is_places =
        if 2 * numerals(1) <= rows.len() || has_named_towns && is_linked {
            (rows.iter().filter(|it| is_place(it)).count() < 2).then_some(false)
        } else if has_named_towns {
            (!has_repeats).then_some(true)
        } else if !has_repeats && !is_linked && rows.iter().any(is_measured) {
            Some(true)
        } else {
            (!could_be_numbered_places(rows, is_linked)).then_some(false)
        };
    match (is_places, header) {
        (Some(false), _) => Ok(Format::Roads),
        (Some(true), None) => Ok(Format::Places),
        // They might be latitudes, or the rows of a table of distances.
        (Some(true), Some(_)) => {
            ask("It is not clear what these columns hold.")
        }
        (None, _) => {
            ask("These rows could be roads, or towns with their coordinates.")
        }
    }
}

/// Whether the first column is consecutive integers, like the ids of places.
/// Not if each row leads to the next, or if they start above 1 and `is_linked`.
fn could_be_numbered_places(rows: &[Row], is_linked: bool) -> bool {
    let Ok(first) = rows[0].cell(0).parse::<u32>() else { return false };
    let is_counted = |(n, row): (u64, &Row)| row.cell(0).parse() == Ok(n);
    (u64::from(first)..).zip(rows).all(is_counted)
        && !rows.windows(2).all(|it| it[0].cell(1) == it[1].cell(0))
        && (first <= 1 || !is_linked)
}
