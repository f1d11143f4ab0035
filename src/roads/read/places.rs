//! A list with a town on each row, on a flat sheet or on the globe.

use super::columns::Role;
use super::list::{List, is_any_of};
use super::numerals::degrees;
use super::rows::Row;
use crate::Result;
use crate::roads::straight::Metric;
use crate::roads::{Map, Place, globe};
use crate::words::brief;
use std::collections::BTreeMap;

impl List<'_> {
    fn name(&self, row: &Row, map: &Map) -> String {
        let name = self.columns.get(Role::Name).map(|n| row.cell(n).to_owned());
        name.unwrap_or_else(|| (map.town_count() + 1).to_string())
    }

    pub fn places(&self) -> Result<Map> {
        let (mut map, mut decimals) = (Map::new(), 0);
        let mut numerals = self.numerals([Role::X, Role::Y]);
        let doubts = self.for_each(|row| {
            let [x, y] = [Role::X, Role::Y].map(|role| self.cell(row, role));
            let place = (numerals.coordinate(x)?, numerals.coordinate(y)?);
            let places = x.split_once(['.', ',']).map_or(0, |it| it.1.len());
            decimals = places.max(decimals);
            map.add_placed(&self.name(row, &map), place)
        })?;
        let may_be = |(x, y): Place| {
            globe::is_on_earth((x, y)) || globe::is_on_earth((y, x))
        };
        if decimals >= if self.header.is_some() { 4 } else { 2 }
            && map.towns().filter_map(|town| map.place(town)).all(may_be)
        {
            map.doubt(
                "The places are taken as points on a flat sheet. If they are \
                 degrees, head them lat and lon, or use --format degrees.",
            );
        }
        map.edit().doubts.extend(doubts.into_iter().chain(numerals.doubt));
        map.joined(Metric::Plain)
    }

    /// Its hemisphere may be in its own cell, in the next, or in its heading.
    fn angle(&self, row: &Row, role: Role, ways: [char; 2]) -> Result<f64> {
        let cell = self.cell(row, role);
        let beside = self.hemisphere_beside(row, role).map(|it| row.cell(it));
        let heading = self.header.as_ref().map_or("", |it| self.cell(it, role));
        let says = |way| {
            heading
                .split(|c: char| !c.is_alphabetic())
                .any(|word| hemisphere(word) == Some(way))
        };
        let is_bare = !cell.contains(ways) && !cell.starts_with(['-', '−']);
        let headed =
            (is_bare && says(ways[1]) && !says(ways[0])).then_some(ways[1]);
        match beside
            .and_then(hemisphere)
            .or(headed)
            .filter(|_| !cell.is_empty())
        {
            Some(way) => degrees(&format!("{cell} {way}"), ways),
            None => degrees(cell, ways),
        }
    }

    /// The column after a latitude or a longitude, if it has the hemisphere.
    pub fn hemisphere_beside(&self, row: &Row, role: Role) -> Option<usize> {
        let next = self.columns.get(role)? + 1;
        let ways = if role == Role::Lat { ['N', 'S'] } else { ['E', 'W'] };
        let is_name = self.columns.get(Role::Name) == Some(next);
        (ways.contains(&hemisphere(row.cell(next))?) && !is_name)
            .then_some(next)
    }

    pub fn degrees(&self) -> Result<Map> {
        let mut towns = Namesakes::new();
        let doubts = self.for_each(|row| {
            let latitude = self.angle(row, Role::Lat, ['N', 'S'])?;
            let longitude = self.angle(row, Role::Lon, ['E', 'W'])?;
            towns.add(&self.name(row, &towns.map), (longitude, latitude))
        })?;
        towns.map.edit().doubts.extend(doubts);
        towns.map.joined(Metric::Plain)
    }
}

/// The capital of a word such as `S` or `south`.
fn hemisphere(word: &str) -> Option<char> {
    let is_it = |it: &&str| is_any_of(word, &[it, &it[..1]]);
    ["North", "South", "East", "West"].into_iter().find(is_it)?.chars().next()
}

/// Towns on the globe, where real ones often share a name.
pub(super) struct Namesakes {
    pub map: Map,
    counts: BTreeMap<String, usize>,
}

impl Namesakes {
    pub fn new() -> Self {
        Self { map: Map::on_globe(), counts: BTreeMap::new() }
    }

    /// The second Springfield becomes "Springfield (2)".
    pub fn add(&mut self, name: &str, place: Place) -> Result<()> {
        let mut own = name.to_owned();
        while self
            .map
            .named(&own)
            .is_some_and(|it| self.map.place(it) != Some(place))
        {
            if self.counts.is_empty() {
                let name = brief(name);
                self.map.doubt(format!("Towns that share a name are numbered, as in \"{name} (2)\"."));
            }
            let count = self.counts.entry(name.to_owned()).or_insert(1);
            *count += 1;
            own = format!("{name} ({count})");
        }
        self.map.add_placed(&own, place)
    }
}
