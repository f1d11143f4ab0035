//! A table of distances, with names along its top and down its side.
//!
//! An entry is the road from its row to its column. If it matches its mirror
//! image, or if only one triangle of the table is filled, the road is
//! two-way. A blank or a dash is no road, and 0 is a road of length 0.

use super::list::numerals;
use super::numerals::{is_numeral, is_placeholder};
use super::rows::{Row, Rows, Separator};
use super::{Traffic, at_line};
use crate::Result;
use crate::error::refuse;
use crate::roads::names::normalize;
use crate::roads::{Length, Map, Road, Town};
use crate::words::brief;
use std::collections::{HashMap, HashSet};

/// How many rows are looked at to recognise a table.
const LOOK: usize = 50;

fn is_blank(cell: &str) -> bool {
    ["", "-", "--", "–", "—", ".", "x", "∞", "inf"]
        .iter()
        .any(|b| cell.eq_ignore_ascii_case(b))
}

fn is_entry(cell: &str) -> bool {
    is_blank(cell) || is_numeral(cell) || is_placeholder(cell)
}

/// A name as it is matched between the top and the side, where one may be in
/// capitals.
fn key(name: &str) -> String {
    normalize(name).to_lowercase()
}

/// The names of the columns, if `row` is the top of such a table. A column of
/// remarks has none.
pub(super) fn names(row: &Row, rest: &Rows) -> Option<Vec<Option<String>>> {
    let body: Vec<_> =
        rest.clone().take(row.cells.len().min(LOOK) + 1).flatten().collect();
    // With spaces between cells, an empty corner leaves no trace.
    let has_corner = row.cell(0).is_empty()
        || body.iter().all(|next| next.cells.len() <= row.cells.len());
    let is_labelled = has_corner && !row.cell(0).is_empty();
    // With a number in its corner too, this row is a road or a row of entries.
    if is_labelled && row.filled().all(is_numeral) {
        return None;
    }
    let top = &row.cells[usize::from(has_corner)..];
    let keys: Vec<_> = top.iter().map(|name| key(name)).collect();
    let column =
        |next: &Row| keys.iter().position(|name| *name == key(next.cell(0)));
    let has_empty_diagonal = |next: &Row| {
        let entry = column(next).map(|column| next.cell(column + 1));
        entry.is_some_and(|cell| {
            is_blank(cell) || cell.replace(',', ".").parse() == Ok(0.0)
        })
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

pub(super) fn read(
    line: usize,
    names: &[Option<String>],
    rows: &Rows,
    traffic: Traffic,
) -> Result<Map> {
    let mut map = Map::new();
    // Towns are spelled as they are down the side.
    let side: HashMap<_, _> = rows
        .clone()
        .flatten()
        .map(|row| (key(row.cell(0)), row.cell(0).to_owned()))
        .collect();
    let keys: HashSet<_> =
        names.iter().flatten().map(|name| key(name)).collect();
    let count = names.iter().flatten().count();
    // An upper triangle may leave out its first column and last row.
    if let Some(first) = rows
        .clone()
        .flatten()
        .next()
        .filter(|row| !keys.contains(&key(row.cell(0))))
        && names
            .iter()
            .flatten()
            .last()
            .is_some_and(|last| !side.contains_key(&key(last)))
    {
        at_line(first.line, || map.add_town(first.cell(0)))?;
    }
    let mut add = |name: &String| {
        map.add_new_town(
            side.get(&key(name))
                .filter(|_| keys.len() == count)
                .unwrap_or(name),
        )
    };
    let columns =
        names.iter().map(|name| name.as_ref().map(&mut add).transpose());
    let columns: Vec<_> = at_line(line, || columns.collect())?;

    let mut numerals = numerals(rows, |column| column > 0);
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for row in rows.clone() {
        let row = row?;
        at_line(row.line, || {
            // A lower triangle may leave out its first row and last column.
            let is_last = seen.len() + 1 == count && !seen.contains(&Town(0));
            let from = if is_last {
                map.add_town(row.cell(0))
            } else {
                map.town(row.cell(0))
            }?;
            if !seen.insert(from) {
                refuse!(BadInput, "{} has a second row.", brief(row.cell(0)));
            }
            check_width(&row, names.len(), from, rows.separator)?;
            for (&to, cell) in columns.iter().zip(&row.cells[1..]) {
                let Some(to) = to.filter(|_| !is_blank(cell)) else { continue };
                let length = numerals.length(cell)?;
                entries.extend((from != to).then_some(Road {
                    from,
                    to,
                    length,
                    one_way: true,
                }));
            }
            Ok(())
        })?;
    }
    let is_triangle = entries.iter().all(|r| r.from < r.to)
        || entries.iter().all(|r| r.from > r.to);
    let is_spare = |town: Town| {
        let (first, last) =
            (town == Town(0), town.index() + 1 == map.town_count());
        entries.iter().all(|r| first && r.from > r.to || last && r.from < r.to)
    };
    if let Some(town) =
        map.towns().find(|&town| !seen.contains(&town) && !is_spare(town))
    {
        refuse!(
            BadInput,
            "The table has no row for {}.",
            brief(map.name(town))
        );
    }
    check_zeros(&mut map, &entries, is_triangle)?;
    let lengths: HashMap<_, _> =
        entries.iter().map(|r| ((r.from, r.to), r.length)).collect();
    for road in entries {
        let is_mirrored =
            lengths.get(&(road.to, road.from)) == Some(&road.length);
        let is_two_way =
            is_mirrored || is_triangle && traffic == Traffic::TwoWay;
        if !is_mirrored || road.from < road.to {
            map.link(Road { one_way: !is_two_way, ..road })?;
        }
    }
    Ok(map)
}

fn check_width(
    row: &Row,
    columns: usize,
    town: Town,
    separator: Separator,
) -> Result<()> {
    let entries = row.cells.len() - 1;
    let is_whole = entries == columns
        || (town.index()..=town.index() + 1).contains(&entries);
    if entries > columns
        || !matches!(separator, Separator::Sign(_)) && !is_whole
    {
        refuse!(
            BadInput,
            "This row has {entries} entries for {columns} towns, so it is not \
             clear which is whose. Write - where there is no road."
        );
    }
    Ok(())
}

/// Some programs write 0 for no road. If a table has no blanks, and towns that
/// are 0 apart differ in their other distances, that may be why. One such 0 is
/// taken as a road, with a warning. Several are refused.
fn check_zeros(
    map: &mut Map,
    entries: &[Road],
    is_triangle: bool,
) -> Result<()> {
    let zeros: Vec<_> =
        entries.iter().filter(|road| road.length == Length::ZERO).collect();
    let pairs: HashSet<_> = zeros.iter().map(|road| road.ends()).collect();
    let (count, copies) = (map.town_count(), 1 + usize::from(is_triangle));
    if pairs.is_empty() || entries.len() * copies < count * (count - 1) {
        return Ok(());
    }
    let mut rows = vec![vec![Length::ZERO; count]; count];
    for road in entries
        .iter()
        .flat_map(|&road| [road, road.reversed()].into_iter().take(copies))
    {
        rows[road.from.index()][road.to.index()] = road.length;
    }
    let differs =
        |road: &&&Road| rows[road.from.index()] != rows[road.to.index()];
    let Some(name) = zeros.iter().find(differs).map(|road| map.road_name(road))
    else {
        return Ok(());
    };
    if pairs.len() > 1 {
        refuse!(
            BadInput,
            "The 0 for {name} is ambiguous: it could be a road of length 0, or \
             no road. Write - where there is no road, or list the roads as \
             from,to,length."
        );
    }
    let doubt =
        format!("The 0 for {name} is taken as a road. For no road, write -.");
    map.edit().doubt = Some(doubt);
    Ok(())
}
