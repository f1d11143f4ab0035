//! A way from one town to another.

use super::{Length, Map, Road, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

/// Roads that follow on from one another. One that goes nowhere has none.
///
/// ```
/// use perfect_play::roads::{Map, Route};
///
/// let map = Map::from_roads([("A", "B", 3), ("B", "C", 4)])?;
/// let back = Route::through(&map, ["C", "B", "A"])?;
/// assert_eq!(back.length().to_string(), "7");
/// assert!(Route::through(&map, ["A", "C"]).is_err());
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(super) map: Map,
    pub(super) start: Town,
    pub(super) roads: Vec<Road>,
}

impl Route {
    /// The route through these towns, by the shortest road from each to the
    /// next.
    pub fn through(
        map: &Map,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self> {
        let mut towns = names.into_iter().map(|name| map.town(name.as_ref()));
        let Some(start) = towns.next().transpose()? else {
            refuse!(BadInput, "A route needs a town to start from.");
        };
        let mut route = Self { map: map.clone(), start, roads: Vec::new() };
        for town in towns {
            route.go_to(town?)?;
        }
        Ok(route)
    }

    /// Goes on to a neighbouring town, by the shortest road there.
    pub fn go_to(&mut self, town: Town) -> Result<()> {
        self.map.require_own(town)?;
        let Some(road) = self.map.road(self.end(), town) else {
            let [from, to] =
                [self.end(), town].map(|t| brief(self.map.name(t)));
            refuse!(IllegalMove, "No road leads from {from} to {to}.");
        };
        self.roads.push(road);
        Ok(())
    }

    /// The map that it crosses.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The last town.
    pub fn end(&self) -> Town {
        self.roads.last().map_or(self.start, |road| road.to)
    }

    /// The roads, each in the direction in which it is driven.
    pub fn roads(&self) -> &[Road] {
        &self.roads
    }

    /// The towns, from the first to the last.
    pub fn towns(&self) -> Vec<Town> {
        [self.start]
            .into_iter()
            .chain(self.roads.iter().map(|r| r.to))
            .collect()
    }

    /// Their names.
    pub fn names(&self) -> Vec<String> {
        self.towns().into_iter().map(|t| self.map.name(t).to_owned()).collect()
    }

    /// The streets that it follows, in order, on a map that names them.
    pub fn streets(&self) -> Vec<String> {
        let names =
            self.roads.iter().filter_map(|road| self.map.street_name(road));
        let mut streets = Vec::from_iter(names.map(str::to_owned));
        streets.dedup();
        streets
    }

    /// The sum of the roads' lengths.
    pub fn length(&self) -> Length {
        self.roads.iter().map(|road| road.length).sum()
    }
}
