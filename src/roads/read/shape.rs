//! Where a table of distances keeps the names of its towns.

use super::columns::Role;
use super::format::Format;
use super::grid::Grid;
use super::headings::is_header;
use super::numerals::{is_numeral, is_placeholder};
use super::options::ReadOptions;
use super::refusal::{ask, by_columns};
use super::row::Row;
use crate::Result;
use crate::roads::names::normalize;
use std::collections::HashSet;

/// How many rows are looked at to recognise a table.
const LOOK: usize = 50;

/// Where in a row its own town is named.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    /// The entries start in the next column.
    Column(usize),
    /// On the diagonal, as in a road atlas.
    Last,
    /// The rows are in the order of the columns.
    Nowhere,
}

pub(super) struct Shape<'a> {
    pub grid: &'a Grid<'a>,
    /// The town of each column of entries, or `None` for a column of notes.
    pub top: Vec<Option<String>>,
    pub side: Side,
    /// Where the first row of entries is in the grid.
    pub start: usize,
}

impl<'a> Shape<'a> {
    /// Detects a table of distances that starts at row `index`. If the caller
    /// specified that format, the diagonal may hold anything.
    pub fn of(
        grid: &'a Grid,
        index: usize,
        options: &ReadOptions,
    ) -> Result<Option<Self>> {
        let rows = &grid.top[index..grid.top.len().min(index + LOOK + 1)];
        let (row, body) = (&rows[0], &rows[1..]);
        let Ok(chosen) = options.choices.under(row) else { return Ok(None) };
        let is_forced = options.format == Some(Format::Distances);
        let side = chosen.choice(Role::Name);
        let shape =
            |top, side, start| Ok(Some(Self { grid, top, side, start }));
        let each = |name: &dyn Fn(usize, &Row) -> String| {
            let rows = grid.rows(index).flatten().enumerate();
            Vec::from_iter(rows.map(|(n, row)| Some(name(n, &row))))
        };
        let is_bare = side.flatten().is_none() && is_square(rows, 0, is_forced);
        // Numbers along the top may be names, or the first town's distances.
        let counts_up = [0, 1].into_iter().any(|first| {
            (first..)
                .zip(row.cells().skip(1))
                .all(|(n, cell)| cell.parse() == Ok(n))
        });
        let is_either = is_bare && row.cell(0) == body[0].cell(1);
        if is_either && side.is_none() && (counts_up || row.cell(0).is_empty())
        {
            return ask(
                "The first row and column could be names, or distances.",
                [
                    by_columns("they are names", "name=1"),
                    by_columns("they are distances", "name=none"),
                ],
            );
        }
        // A code or a number may stand before each name.
        let sides = side.map_or(vec![0, 1], Vec::from_iter).into_iter();
        for column in sides.filter(|_| !is_either) {
            let is_skipped = |it| chosen.role(it) == Some(Role::Skip);
            let is_said = is_forced || side.is_some();
            if let Some(top) = names(row, body, column, is_said, is_skipped) {
                return shape(top, Side::Column(column), index + 1);
            }
        }
        if is_bare {
            let numbers = each(&|n, _| (n + 1).to_string());
            return shape(numbers, Side::Nowhere, index);
        }
        let is_wordy = !row.filled().all(is_entry) && !is_header(row);
        if is_wordy
            && is_square(body, 0, is_forced)
            && row.len().min(LOOK) == body.len()
        {
            let top = row.cells().map(|name| Some(name.to_owned()));
            return shape(top.collect(), Side::Nowhere, index + 1);
        }
        if is_forced && is_square(rows, 1, true) {
            let firsts = each(&|_, row| row.cell(0).into());
            return shape(firsts, Side::Column(0), index);
        }
        let is_step = |(n, row): (usize, &Row)| {
            row.len() == n + 1
                && !is_entry(row.cell(n))
                && row.cells().take(n).all(is_entry)
        };
        if rows.len() > 2 && rows.iter().enumerate().all(is_step) {
            let lasts = each(&|_, row| row.cell(row.len() - 1).into());
            return shape(lasts, Side::Last, index);
        }
        Ok(None)
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    let blanks = ["", "-", "--", "–", "—", ".", "x", "∞", "inf"];
    blanks.iter().any(|it| cell.eq_ignore_ascii_case(it))
}

fn is_nothing(cell: &str) -> bool {
    is_blank(cell) || cell.replace(',', ".").parse() == Ok(0.0)
}

fn is_entry(cell: &str) -> bool {
    is_blank(cell) || is_numeral(cell) || is_placeholder(cell)
}

/// Whether these first rows, after `skip` columns, are a square of entries.
fn is_square(rows: &[Row], skip: usize, is_forced: bool) -> bool {
    let width = rows.iter().map(|row| row.len() - skip).max().unwrap_or(0);
    let is_right = |(index, row): (usize, &Row)| {
        // Rows of three are roads or places, unless they mirror each other.
        let is_mirrored = width > 3 || row.cell(0) == rows[0].cell(index);
        row.cells().skip(skip).all(is_entry)
            && (is_forced || is_nothing(row.cell(index)) && is_mirrored)
    };
    let is_as_tall = width == rows.len() || rows.len() >= LOOK && width >= LOOK;
    is_as_tall
        && width > 2 - usize::from(is_forced)
        && rows.iter().enumerate().all(is_right)
}

/// Normalises a name for matching column headings to row labels, which may
/// differ in case.
pub(super) fn key(name: &str) -> String {
    normalize(name).to_lowercase()
}

/// The column headings, if those in `row` match the row labels in column
/// `side`.
fn names(
    row: &Row,
    body: &[Row],
    side: usize,
    is_forced: bool,
    is_skipped: impl Fn(usize) -> bool,
) -> Option<Vec<Option<String>>> {
    let body = &body[..body.len().min(row.len() + 1)];
    // If cells are separated by spaces, an empty corner cell is lost.
    let has_corner = row.cell(side).is_empty()
        || body.iter().all(|it| it.len() <= row.len());
    let is_labelled = !has_corner || !row.cell(side).is_empty();
    // A row of only numbers, corner included, is data and not a header.
    if !is_forced && is_labelled && has_corner && row.filled().all(is_numeral) {
        return None;
    }
    let top = Vec::from_iter(row.cells().skip(side + usize::from(has_corner)));
    let keys = Vec::from_iter(top.iter().map(|name| key(name)));
    let under =
        |index: usize| body.iter().map(move |it| it.cell(side + 1 + index));
    // The column of a row's own town, whose entry should be blank or 0.
    let own = |next: &Row| {
        let name = key(next.cell(side));
        let index = keys.iter().position(|it| *it == name)?;
        (is_forced || !is_labelled || is_nothing(next.cell(side + 1 + index)))
            .then_some(index)
    };
    let ours: HashSet<_> = body.iter().filter_map(own).collect();
    let is_town = |index: usize| {
        !is_skipped(side + 1 + index)
            && (ours.contains(&index)
                || under(index).any(is_numeral)
                || under(index).all(is_entry))
    };
    let names = Vec::from_iter(
        (0..top.len()).map(|it| is_town(it).then(|| top[it].to_owned())),
    );
    let towns = names.iter().flatten().count();
    let cells = || ours.iter().flat_map(|&index| under(index));
    let is_mostly_entries =
        4 * cells().filter(|it| !is_entry(it)).count() <= cells().count();
    // A list of roads can match by chance, so numbered rows must all match.
    let is_numbered = is_labelled && row.filled().any(is_numeral);
    let needed = match is_numbered {
        true => body.len().max(top.len().min(LOOK)),
        false => body.len().div_ceil(2),
    };
    let is_short =
        body.len() <= towns + usize::from(!is_numbered) || towns >= LOOK;
    // Require two matching names, unless the table is too small to have two.
    let is_alone = side == 0
        && towns == top.len()
        && (towns == 1 || !is_labelled || !has_corner);
    let least = if is_alone { 1 } else { 2 };
    (is_mostly_entries && is_short && ours.len() >= needed.max(least))
        .then_some(names)
}
