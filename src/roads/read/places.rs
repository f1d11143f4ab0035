//! A list with a town on each row, on a flat sheet or on the globe.

use super::columns::Role;
use super::list::List;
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

    pub fn degrees(&self) -> Result<Map> {
        let mut towns = Namesakes::new();
        let doubts = self.for_each(|row| {
            let latitude = degrees(self.cell(row, Role::Lat), ['N', 'S'])?;
            let longitude = degrees(self.cell(row, Role::Lon), ['E', 'W'])?;
            towns.add(&self.name(row, &towns.map), (longitude, latitude))
        })?;
        towns.map.edit().doubts.extend(doubts);
        towns.map.joined(Metric::Plain)
    }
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
