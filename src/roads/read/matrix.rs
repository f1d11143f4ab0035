//! A table of distances.
//!
//! An entry is the road from its row to its column. If it matches its mirror
//! image, or if only one triangle of the table is filled, the road is
//! two-way. A blank or a dash is no road, and 0 is a road of length 0.

use super::numerals::Numerals;
use super::shape::{Shape, Side, is_blank, key};
use super::{Traffic, at_line};
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map, Road, Town};
use crate::words::brief;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Stands for an entry of −1.
const MINUS_ONE: Length = Length::UNKNOWN;

/// The entries off the diagonal.
#[derive(Default)]
pub(super) struct Entries {
    /// For each town, those of its row, in the order of their towns.
    pub rows: Vec<Vec<(Town, Length)>>,
    /// Each town that has a row, with its line, in the file's order.
    pub order: Vec<(Town, usize)>,
}

pub(super) fn read(shape: &Shape, traffic: Traffic) -> Result<Map> {
    let (mut map, columns) = towns(shape)?;
    let count = columns.iter().flatten().count();
    let skip = usize::from(shape.side == Side::First);
    let mut numerals = Numerals::of(&shape.rows, move |column| column >= skip);
    let (mut entries, mut seen) = (Entries::default(), HashSet::new());
    for row in shape.rows.clone() {
        let row = row?;
        at_line(row.line, || {
            // A lower triangle may leave out its first row and last column.
            let is_last = seen.len() + 1 == count && !seen.contains(&Town(0));
            let from = match shape.side {
                Side::First if is_last => map.add_town(row.cell(0))?,
                Side::First => map.town(row.cell(0))?,
                _ if seen.len() < count => Town(seen.len() as u32),
                _ => refuse!(BadInput, "There are more rows than towns."),
            };
            if !seen.insert(from) {
                refuse!(BadInput, "{} has a second row.", brief(row.cell(0)));
            }
            let cells = &row.cells
                [skip..row.cells.len() - usize::from(shape.side == Side::Last)];
            let is_whole = cells.len() == columns.len()
                || (from.index()..=from.index() + 1).contains(&cells.len());
            if cells.len() > columns.len()
                || shape.rows.separator.is_spaced() && !is_whole
            {
                refuse!(
                    BadInput,
                    "This row has {} entries for {} towns, so it is not clear \
                     which is whose. Write - where there is no road.",
                    cells.len(),
                    columns.len(),
                );
            }
            let mut own = Vec::new();
            for (&to, cell) in columns.iter().zip(cells) {
                let Some(to) = to.filter(|_| !is_blank(cell)) else { continue };
                let is_minus_one = ["-1", "-1.0"].contains(&&**cell);
                let length = if is_minus_one {
                    MINUS_ONE
                } else {
                    numerals.length(cell)?
                };
                own.extend((from != to).then_some((to, length)));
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
        refuse!(
            BadInput,
            "The table has no row for {}.",
            brief(map.name(town))
        );
    }
    if let Some(column) = shape.top.iter().position(Option::is_none) {
        map.doubt(format!("Column {} is taken as remarks.", column + skip + 1));
    }
    map.edit().doubts.extend(
        shape.doubt.map(str::to_owned).into_iter().chain(numerals.doubt),
    );
    entries.check_zeros(&mut map)?;
    entries.link(map, traffic)
}

/// A map with the table's towns, and the town of each column.
fn towns(shape: &Shape) -> Result<(Map, Vec<Option<Town>>)> {
    let mut map = Map::new();
    let rows = || {
        shape.rows.clone().flatten().take_while(|_| shape.side == Side::First)
    };
    // Towns are spelled as they are down the side.
    let side: HashMap<_, _> =
        rows().map(|row| (key(row.cell(0)), row.cell(0).to_owned())).collect();
    let names = || shape.top.iter().flatten();
    let keys: HashSet<_> = names().map(|name| key(name)).collect();
    // An upper triangle may leave out its first column and last row.
    if let Some(first) =
        rows().next().filter(|row| !keys.contains(&key(row.cell(0))))
        && names()
            .next_back()
            .is_some_and(|last| !side.contains_key(&key(last)))
    {
        at_line(first.line, || map.add_town(first.cell(0)))?;
    }
    let are_distinct = keys.len() == names().count();
    let mut add = |name: &String| {
        map.add_new_town(
            side.get(&key(name)).filter(|_| are_distinct).unwrap_or(name),
        )
    };
    let columns =
        shape.top.iter().map(|name| name.as_ref().map(&mut add).transpose());
    let columns = at_line(shape.line, || columns.collect())?;
    Ok((map, columns))
}

impl Entries {
    fn all(&self) -> impl Iterator<Item = Road> {
        self.order.iter().flat_map(|&(from, _)| {
            let road =
                move |&(to, length)| Road { from, to, length, one_way: true };
            self.rows[from.index()].iter().map(road)
        })
    }

    fn get(&self, from: Town, to: Town) -> Option<Length> {
        let row = &self.rows[from.index()];
        // In a full row it is just where we would expect.
        let guess = row.get(to.index() - usize::from(to > from));
        let search =
            || row.binary_search_by_key(&to, |it| it.0).ok().map(|at| &row[at]);
        guess.filter(|it| it.0 == to).or_else(search).map(|it| it.1)
    }

    fn is_triangle(&self) -> bool {
        self.all().all(|r| r.from < r.to) || self.all().all(|r| r.from > r.to)
    }

    /// Adds the roads to a map that has the towns.
    pub fn link(&self, mut map: Map, traffic: Traffic) -> Result<Map> {
        let (is_triangle, mut has_minus_one) = (self.is_triangle(), false);
        for road in self.all() {
            let is_mirrored = self.get(road.to, road.from) == Some(road.length);
            let is_two_way =
                is_mirrored || is_triangle && traffic == Traffic::TwoWay;
            if road.length == MINUS_ONE && !is_mirrored {
                let line = self.order.iter().find(|it| it.0 == road.from);
                refuse!(
                    BadInput,
                    "On line {}: A road cannot have the negative length -1. \
                     Write - where there is no road.",
                    line.map_or(0, |it| it.1),
                );
            } else if road.length == MINUS_ONE {
                has_minus_one = true;
            } else if !is_mirrored || road.from < road.to {
                map.link(Road { one_way: !is_two_way, ..road })?;
            }
        }
        if has_minus_one {
            map.doubt("An entry of -1 is taken as no road.");
        }
        Ok(map)
    }

    /// Some programs write 0 for no road. If a table has no blanks, and towns
    /// that are 0 apart differ in their other distances, that may be why. One
    /// such 0 is taken as a road, with a warning. Several are refused.
    fn check_zeros(&self, map: &mut Map) -> Result<()> {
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
        let name = map.road_name(&road);
        if zeros().any(|other| other.ends() != road.ends()) {
            refuse!(
                BadInput,
                "The 0 for {name} is ambiguous: it could be a road of length 0, \
                 or no road. Write - where there is no road, or list the roads \
                 as from,to,length."
            );
        }
        map.doubt(format!(
            "The 0 for {name} is taken as a road. For no road, write -."
        ));
        Ok(())
    }
}
