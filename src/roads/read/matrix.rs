//! A table of distances.
//!
//! An entry is the road from its row to its column. If it matches its mirror
//! image, or if only one triangle of the table is filled, the road is
//! two-way. A blank or a dash is no road, and 0 is a road of length 0.

use super::list::counts;
use super::numerals::Numerals;
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{ask, at_line, check_limit, skipping};
use super::shape::{Shape, Side, is_blank, key};
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map, Road, Town};
use crate::words::brief;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A sentinel for an entry of −1, since a `Length` cannot be negative.
const MINUS_ONE: Length = Length::UNKNOWN;

/// The entries off the diagonal.
#[derive(Default)]
pub(super) struct Entries {
    /// The entries in each town's row, sorted by destination.
    pub rows: Vec<Vec<(Town, Length)>>,
    /// Each town that has a row, with its line, in the file's order.
    pub order: Vec<(Town, usize)>,
}

pub(super) fn read(shape: &Shape, options: &ReadOptions) -> Result<Map> {
    let Shape { grid, side, start, .. } = *shape;
    let skip = if let Side::Column(column) = side { column + 1 } else { 0 };
    check_size(shape, skip)?;
    let (mut map, columns) = towns(shape)?;
    let count = columns.iter().flatten().count();
    let (sign, zeros) = (
        options.assumed(Ambiguity::Decimals),
        options.assumed(Ambiguity::Zeros),
    );
    let mut numerals = Numerals::of_rows(
        grid.rows(start).flatten(),
        move |it| it >= skip,
        sign,
        grid.has_commas(),
    );
    let (mut entries, mut seen) = (Entries::default(), HashSet::new());
    for row in grid.rows(start) {
        let row = row?;
        at_line(row.line, || {
            if !counts(&row, options)? {
                return Ok(());
            }
            // A lower triangle may leave out its first row and last column.
            let is_last = seen.len() + 1 == count && !seen.contains(&Town(0));
            let from = match side {
                Side::Column(it) if is_last => {
                    map.add_town(row.value(it)?.0)?
                }
                Side::Column(it) => town_of_row(&map, row.value(it)?.0)?,
                _ if seen.len() < count => Town(seen.len() as u32),
                _ => refuse!(BadInput, "There are more rows than towns."),
            };
            if !seen.insert(from) {
                refuse!(
                    BadInput,
                    "{} has a second row.",
                    brief(map.name(from))
                );
            }
            let cells = skip..row.len() - usize::from(side == Side::Last);
            let is_whole = cells.len() == columns.len()
                || (from.index()..=from.index() + 1).contains(&cells.len());
            if cells.len() > columns.len() || grid.is_spaced() && !is_whole {
                refuse!(
                    BadInput,
                    "This row has {} entries for {} towns, so it is not clear \
                     which is whose. Write - where there is no road.",
                    cells.len(),
                    columns.len(),
                );
            }
            let mut own = Vec::new();
            for (&to, column) in columns.iter().zip(cells) {
                let Some(to) = to else { continue };
                let length = match row.value(column)? {
                    (text, _) if is_blank(text) => continue,
                    ("-1" | "-1.0", _) => MINUS_ONE,
                    cell => numerals.length(cell)?,
                };
                let is_road = from != to
                    && (length, zeros) != (Length::ZERO, Some(false));
                own.extend(is_road.then_some((to, length)));
            }
            own.shrink_to_fit();
            entries.rows.resize_with(map.town_count(), Vec::new);
            entries.rows[from.index()] = own;
            entries.order.push((from, row.line));
            Ok(())
        })?;
    }
    entries.rows.resize_with(map.town_count(), Vec::new);
    let is_spare = |town: Town| {
        let (first, last) =
            (town == Town(0), town.index() + 1 == map.town_count());
        entries.all().all(|r| first && r.from > r.to || last && r.from < r.to)
    };
    if let Some(town) =
        map.towns().find(|&town| !seen.contains(&town) && !is_spare(town))
    {
        let column = columns.iter().position(|&it| it == Some(town));
        return ask(
            format!("The table has no row for {}.", brief(map.name(town))),
            column.map(|it| skipping(skip + it)),
        );
    }
    if zeros.is_none() {
        entries.check_zeros(&map)?;
    }
    entries.link(map, options.is_one_way())
}

fn town_of_row(map: &Map, name: &str) -> Result<Town> {
    let Some(town) = map.named(name) else {
        refuse!(
            BadInput,
            "{:?} heads this row, but no column. Spell it as along the top, or \
             delete the row.",
            brief(name)
        );
    };
    Ok(town)
}

/// Rejects a table with too many numbers, before parsing any. If its first rows
/// are symmetric, two numbers count as one road.
fn check_size(shape: &Shape, skip: usize) -> Result<()> {
    let rows = &shape.grid.top[shape.start..];
    let is_mirrored = |a: usize| {
        (0..a).all(|b| rows[a].cell(skip + b) == rows[b].cell(skip + a))
    };
    let copies = 1 + usize::from((0..rows.len()).all(is_mirrored));
    let numbers = shape.grid.text().map_or(0, |it| it.number_count());
    // Do not count the names or the diagonal.
    let entries = numbers.saturating_sub(3 * shape.top.len());
    check_limit(entries / copies, Map::MAX_ROADS, "roads")
}

/// A map with the table's towns, and the town of each column.
fn towns(shape: &Shape) -> Result<(Map, Vec<Option<Town>>)> {
    let mut map = Map::new();
    let Side::Column(column) = shape.side else {
        let add = |name: &String| map.add_new_town(name).map(Some);
        let columns =
            shape.top.iter().flatten().map(add).collect::<Result<_>>()?;
        return Ok((map, columns));
    };
    // Prefer the spelling in the row labels to that in the column headings.
    let rows = shape.grid.rows(shape.start).flatten();
    let side: HashMap<_, _> = rows
        .map(|row| (key(row.cell(column)), row.cell(column).to_owned()))
        .collect();
    let names = || shape.top.iter().flatten();
    let keys: HashSet<_> = names().map(|name| key(name)).collect();
    // An upper triangle may leave out its first column and last row.
    let first = &shape.grid.top[shape.start];
    if !keys.contains(&key(first.cell(column)))
        && names().next_back().is_some_and(|it| !side.contains_key(&key(it)))
    {
        at_line(first.line, || map.add_town(first.cell(column)))?;
    }
    let are_distinct = keys.len() == names().count();
    let mut add = |name: &String| {
        map.add_new_town(
            side.get(&key(name)).filter(|_| are_distinct).unwrap_or(name),
        )
    };
    let columns =
        shape.top.iter().map(|name| name.as_ref().map(&mut add).transpose());
    let columns = columns.collect::<Result<_>>()?;
    Ok((map, columns))
}

impl Entries {
    fn all(&self) -> impl Iterator<Item = Road> {
        self.order.iter().flat_map(|&(from, _)| {
            let road = move |&(to, length)| Road::new(from, to, length, true);
            self.rows[from.index()].iter().map(road)
        })
    }

    fn get(&self, from: Town, to: Town) -> Option<Length> {
        let row = &self.rows[from.index()];
        // In a row with no blanks the index is known, so try that before
        // searching.
        let guess = row.get(to.index() - usize::from(to > from));
        let search =
            || row.binary_search_by_key(&to, |it| it.0).ok().map(|at| &row[at]);
        guess.filter(|it| it.0 == to).or_else(search).map(|it| it.1)
    }

    fn is_triangle(&self) -> bool {
        self.all().all(|r| r.from < r.to) || self.all().all(|r| r.from > r.to)
    }

    /// Adds the roads to a map that has the towns.
    pub fn link(&self, mut map: Map, is_one_way: bool) -> Result<Map> {
        let is_triangle = self.is_triangle();
        for road in self.all() {
            let is_mirrored = self.get(road.to, road.from) == Some(road.length);
            let is_two_way = is_mirrored || is_triangle && !is_one_way;
            if road.length == MINUS_ONE && !is_mirrored {
                let line = self.order.iter().find(|it| it.0 == road.from);
                refuse!(
                    BadInput,
                    "On line {}: A road cannot have the negative length -1. \
                     Write - where there is no road.",
                    line.map_or(0, |it| it.1),
                );
            } else if road.length != MINUS_ONE
                && (!is_mirrored || road.from < road.to)
            {
                map.link(Road { one_way: !is_two_way, ..road })?;
            }
        }
        Ok(map)
    }

    /// Some programs write 0 for no road. So a 0 is ambiguous if the table has
    /// no blanks, and the two towns differ in their other distances.
    fn check_zeros(&self, map: &Map) -> Result<()> {
        let zeros = || self.all().filter(|road| road.length == Length::ZERO);
        let (count, copies) =
            (map.town_count(), 1 + usize::from(self.is_triangle()));
        let filled: usize = self.rows.iter().map(Vec::len).sum();
        if filled * copies < count.saturating_mul(count - 1)
            || zeros().next().is_none()
        {
            return Ok(());
        }
        let digest = |from| {
            let mut hasher = DefaultHasher::new();
            for to in map.towns() {
                let length = self.get(from, to).or_else(|| self.get(to, from));
                length.unwrap_or_default().hash(&mut hasher);
            }
            hasher.finish()
        };
        let digests = Vec::from_iter(map.towns().map(digest));
        let differs = |road: &Road| {
            digests[road.from.index()] != digests[road.to.index()]
        };
        let Some(road) = zeros().find(differs) else { return Ok(()) };
        ask(
            format!("The 0 for {} is ambiguous.", map.road_name(&road)),
            Ambiguity::Zeros
                .readings(["0 is a road of length 0", "0 means no road"]),
        )
    }
}
