//! Where a table of distances keeps the names of its towns.

use super::numerals::{is_numeral, is_placeholder};
use super::rows::{Row, Rows};
use super::table::Lead;
use crate::roads::names::normalize;
use std::collections::HashSet;

/// Where in a row its own town is named.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    First,
    /// On the diagonal, as in a road atlas.
    Last,
    /// The rows are in the order of the columns.
    Nowhere,
}

pub(super) struct Shape<'a> {
    /// Each column's town. A column of remarks has none.
    pub top: Vec<Option<String>>,
    pub side: Side,
    pub line: usize,
    pub rows: Rows<'a>,
    pub doubt: Option<&'static str>,
}

impl<'a> Shape<'a> {
    /// The table of distances that starts here, if one does. If the caller
    /// `is_forced` to have one, its diagonal may hold anything.
    pub fn of(
        lead: &Lead<'a>,
        is_forced: bool,
        has_side: Option<bool>,
    ) -> Option<Self> {
        let Lead { row, from_here, rest } = lead;
        let shape = |top, side, rows: &Rows<'a>, doubt| {
            Some(Self { top, side, line: row.line, rows: rows.clone(), doubt })
        };
        let each = |name: fn(&Row) -> usize| {
            let name = |row: Row| Some(row.cell(name(&row)).to_owned());
            Vec::from_iter(from_here.clone().flatten().map(name))
        };
        let start = from_here.peek_at(LOOK + 1);
        let is_bare = has_side != Some(true) && is_square(&start, 0, is_forced);
        let named = top_and_side(row, rest, is_forced)
            .filter(|_| has_side != Some(false));
        // Numbers along the top may be names, or the first town's distances.
        let counts_up = [0, 1].into_iter().any(|first| {
            (first..)
                .zip(&row.cells[1..])
                .all(|(n, cell)| cell.parse() == Ok(n))
        });
        let is_either = is_bare && row.cell(0) == start[1].cell(1);
        let is_doubtful = has_side.is_none()
            && (is_either
                || !counts_up
                    && row.filled().skip(1).all(is_numeral)
                    && row.filled().any(is_numeral));
        let is_named = !is_either || counts_up || row.cell(0).is_empty();
        if let Some(top) = named.filter(|_| is_named) {
            let doubt = "The first row and column are taken as names. If they \
                         are distances, use --columns name=none.";
            return shape(top, Side::First, rest, is_doubtful.then_some(doubt));
        }
        if is_bare {
            let doubt = "The table has no names, so its towns are numbered from \
                1. If its first row and column are names, use --format \
                distances and --columns name=1.";
            let top =
                (1..=from_here.clone().count()).map(|n| Some(n.to_string()));
            return shape(
                top.collect(),
                Side::Nowhere,
                from_here,
                has_side.is_none().then_some(doubt),
            );
        }
        let is_wordy =
            !row.filled().all(is_entry) && !super::header::is_header(row);
        let body = start.get(1..).unwrap_or_default();
        if is_wordy
            && is_square(body, 0, is_forced)
            && row.cells.len().min(LOOK) == body.len()
        {
            let top = row.cells.iter().map(|name| Some(name.to_string()));
            return shape(top.collect(), Side::Nowhere, rest, None);
        }
        if is_forced && is_square(&start, 1, true) {
            let top = each(|_| 0);
            return shape(top, Side::First, from_here, None);
        }
        let is_step = |(index, row): (usize, &Row)| {
            row.cells.split_last().is_some_and(|(name, entries)| {
                entries.len() == index
                    && !is_entry(name)
                    && entries.iter().all(|it| is_entry(it))
            })
        };
        if start.len() > 2 && start.iter().enumerate().all(is_step) {
            let top = each(|row| row.cells.len() - 1);
            return shape(top, Side::Last, from_here, None);
        }
        None
    }
}

fn is_nothing(cell: &str) -> bool {
    is_blank(cell) || cell.replace(',', ".").parse() == Ok(0.0)
}

/// Whether these first rows, after `skip` columns, are a square of entries.
fn is_square(rows: &[Row], skip: usize, is_forced: bool) -> bool {
    let width =
        rows.iter().map(|row| row.cells.len() - skip).max().unwrap_or(0);
    let is_right = |(index, row): (usize, &Row)| {
        // Rows of three are roads or places, unless they mirror each other.
        let is_mirrored = width > 3 || row.cell(0) == rows[0].cell(index);
        row.cells[skip..].iter().all(|cell| is_entry(cell))
            && (is_forced || is_nothing(row.cell(index)) && is_mirrored)
    };
    let is_as_tall = width == rows.len() || rows.len() >= LOOK && width >= LOOK;
    is_as_tall
        && width > 2 - usize::from(is_forced)
        && rows.iter().enumerate().all(is_right)
}

/// How many rows are looked at to recognise a table.
const LOOK: usize = 50;

pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "--", "–", "—", ".", "x", "∞", "inf"]
        .iter()
        .any(|b| cell.eq_ignore_ascii_case(b))
}

fn is_entry(cell: &str) -> bool {
    is_blank(cell) || is_numeral(cell) || is_placeholder(cell)
}

/// A name as it is matched between the top and the side, where one may be in
/// capitals.
pub(super) fn key(name: &str) -> String {
    normalize(name).to_lowercase()
}

/// The names of the columns, if `row` has those that are down the side. A column of
/// remarks has none.
fn top_and_side(
    row: &Row,
    rest: &Rows,
    is_forced: bool,
) -> Option<Vec<Option<String>>> {
    let body = rest.peek_at(row.cells.len().min(LOOK) + 1);
    // With spaces between cells, an empty corner leaves no trace.
    let has_corner = row.cell(0).is_empty()
        || body.iter().all(|next| next.cells.len() <= row.cells.len());
    let is_labelled = has_corner && !row.cell(0).is_empty();
    // With a number in its corner too, this row is a road or a row of entries.
    if !is_forced && is_labelled && row.filled().all(is_numeral) {
        return None;
    }
    let top = &row.cells[usize::from(has_corner)..];
    let keys: Vec<_> = top.iter().map(|name| key(name)).collect();
    let column = |next: &Row| {
        let side = key(next.cell(0));
        keys.iter().position(|name| *name == side)
    };
    let has_empty_diagonal = |next: &Row| {
        let entry = column(next).map(|column| next.cell(column + 1));
        entry.is_some_and(|cell| is_forced || is_nothing(cell))
    };
    let is_ours = |next: &&Row| {
        if is_labelled || !has_corner {
            has_empty_diagonal(next)
        } else {
            column(next).is_some()
        }
    };
    let ours: HashSet<_> =
        body.iter().filter(is_ours).filter_map(column).collect();
    let is_remarks = |index: usize| {
        let cells = || body.iter().map(|next| next.cell(index + 1));
        !ours.contains(&index)
            && !cells().any(is_numeral)
            && !cells().all(is_entry)
    };
    let names: Vec<_> = (0..top.len())
        .map(|i| (!is_remarks(i)).then(|| top[i].to_string()))
        .collect();
    let towns = names.iter().flatten().count();

    let under_ours = || {
        body.iter()
            .flat_map(|next| ours.iter().map(|column| next.cell(column + 1)))
    };
    let is_mostly_entries =
        4 * under_ours().filter(|cell| !is_entry(cell)).count()
            <= under_ours().count();
    // A list of roads can match by chance, so numbered rows must all match.
    let is_numbered =
        (is_labelled || !has_corner) && row.filled().any(is_numeral);
    let needed = if is_numbered {
        body.len().max(top.len().min(LOOK))
    } else {
        body.len().div_ceil(2)
    };
    let is_short =
        body.len() <= towns + usize::from(!is_numbered) || towns >= LOOK;
    // One match proves little, unless there could be no more.
    let least =
        if towns == top.len() && (towns == 1 || !is_labelled) { 1 } else { 2 };
    (is_mostly_entries && is_short && ours.len() >= needed.max(least))
        .then_some(names)
}
