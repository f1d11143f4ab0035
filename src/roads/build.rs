//! Making a map, and making one map from another.

use super::map::Contents;
use super::names::normalize;
use super::{Length, Map, Place, Road, ToLength, Town, globe};
use crate::Result;
use crate::error::refuse;
use crate::words::{brief, quantity};
use std::collections::HashSet;
use std::sync::Arc;

/// Keeps every straight road within [`Length::MAX`], with room to add them.
const FARTHEST: f64 = 1e15;

impl Map {
    /// A map with nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// A map of two-way roads, each given as two towns and a length.
    pub fn from_roads(
        roads: impl IntoIterator<
            Item = (impl AsRef<str>, impl AsRef<str>, impl ToLength),
        >,
    ) -> Result<Self> {
        let mut map = Self::new();
        for (from, to, length) in roads {
            map.add_road(from.as_ref(), to.as_ref(), length)?;
        }
        Ok(map)
    }

    /// The town of this name, which is added if it is new. Spaces around a
    /// name are dropped, but capitals count.
    pub fn add_town(&mut self, name: &str) -> Result<Town> {
        let name = &*normalize(name);
        if let Some(&town) = self.0.towns.get(name) {
            return Ok(town);
        }
        self.check_town(name)?;
        let (name, town) =
            (Arc::<str>::from(name), Town(self.town_count() as u32));
        let contents = self.edit();
        contents.graph.add_node((name.clone(), None));
        contents.towns.insert(name, town);
        Ok(town)
    }

    /// Adds a two-way road, and its towns if they are new. If it is refused,
    /// the map is as it was.
    pub fn add_road(
        &mut self,
        from: &str,
        to: &str,
        length: impl ToLength,
    ) -> Result<()> {
        self.add_named(from, to, length.to_length()?, false)
    }

    /// The same, for a road that may only be driven from `from` to `to`.
    pub fn add_one_way_road(
        &mut self,
        from: &str,
        to: &str,
        length: impl ToLength,
    ) -> Result<()> {
        self.add_named(from, to, length.to_length()?, true)
    }

    /// The same map, with these towns at these places, for drawing and for
    /// A*. The lengths of the roads do not change.
    pub fn with_places(
        mut self,
        places: impl IntoIterator<
            Item = (impl AsRef<str>, impl Into<f64>, impl Into<f64>),
        >,
    ) -> Result<Self> {
        for (name, x, y) in places {
            let town = self.town(name.as_ref())?;
            self.set_place(town, (x.into(), y.into()))?;
        }
        Ok(self)
    }

    /// The same towns, with just these roads of this map.
    pub fn keeping(
        &self,
        roads: impl IntoIterator<Item = Road>,
    ) -> Result<Self> {
        let mut map = self.clone();
        map.replace_roads(roads)?;
        (map.edit().format, map.edit().notes) = (None, Vec::new());
        // So that pictures of the two can be compared.
        map.edit().drawn_like =
            Some(self.0.drawn_like.as_ref().unwrap_or(self).clone());
        Ok(map)
    }

    pub(super) fn replace_roads(
        &mut self,
        roads: impl IntoIterator<Item = Road>,
    ) -> Result<()> {
        let contents = self.edit();
        contents.graph.clear_edges();
        (contents.total, contents.ruler) = (Length::ZERO, None);
        roads.into_iter().try_for_each(|road| self.link(road))
    }

    /// The same towns, with only the roads between these pairs of them.
    pub fn only<'a>(
        &self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self> {
        let roads: Result<Vec<_>> =
            pairs.into_iter().map(|(a, b)| self.between(a, b)).collect();
        self.keeping(roads?)
    }

    /// The same map, without any road between these pairs of towns.
    pub fn without<'a>(
        &self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self> {
        let ends = |(a, b)| Ok(self.between(a, b)?.ends());
        let gone: HashSet<_> =
            pairs.into_iter().map(ends).collect::<Result<_>>()?;
        self.keeping(self.roads().filter(|road| !gone.contains(&road.ends())))
    }

    /// The shortest road between two towns, whichever way it runs.
    pub(crate) fn between(&self, a: &str, b: &str) -> Result<Road> {
        let (from, to) = (self.town(a)?, self.town(b)?);
        let ways = [self.road(from, to), self.road(to, from)];
        let Some(road) = ways.into_iter().flatten().min_by_key(|r| r.length)
        else {
            refuse!(BadInput, "No road joins {} and {}.", brief(a), brief(b));
        };
        Ok(road)
    }

    pub(super) fn add_named(
        &mut self,
        from: &str,
        to: &str,
        length: Length,
        one_way: bool,
    ) -> Result<()> {
        self.check_road(length)?;
        self.check_town(&normalize(to))?;
        let (from, to) = (self.add_town(from)?, self.add_town(to)?);
        self.link(Road::new(from, to, length, one_way))
    }

    pub(crate) fn link(&mut self, road: Road) -> Result<()> {
        self.check_road(road.length)?;
        if road.from.max(road.to).index() >= self.town_count() {
            refuse!(BadInput, "That road belongs to another map.");
        }
        let contents = self.edit();
        contents.total += road.length;
        let weight = (road.length, road.one_way, road.street);
        contents.graph.add_edge(road.from.node(), road.to.node(), weight);
        Ok(())
    }

    pub(super) fn set_place(
        &mut self,
        town: Town,
        (x, y): Place,
    ) -> Result<()> {
        self.check_is_open()?;
        if !(x.abs() <= FARTHEST && y.abs() <= FARTHEST) {
            refuse!(
                BadInput,
                "{} is at {x:?}, {y:?}, but a coordinate must be a number \
                 within 1e15 of 0.",
                brief(self.name(town)),
            );
        }
        if self.is_in_degrees() {
            globe::check_place(self.name(town), (x, y))?;
        }
        self.edit().graph[town.node()].1 = Some((x, y));
        Ok(())
    }

    /// The contents, to be changed. Whatever was worked out from them goes.
    pub(super) fn edit(&mut self) -> &mut Contents {
        let contents = Arc::make_mut(&mut self.0);
        contents.exits.take();
        contents.layout.take();
        contents.pieces.take();
        contents.ends.clear();
        contents
    }

    fn check_is_open(&self) -> Result<()> {
        if self.is_complete() {
            refuse!(
                BadInput,
                "This map's roads come from its coordinates, so it cannot be \
                 changed. Use `map.keeping(map.roads())` for one that can."
            );
        }
        Ok(())
    }

    fn check_town(&self, name: &str) -> Result<()> {
        self.check_is_open()?;
        if name.is_empty() {
            refuse!(BadInput, "A town's name is missing.");
        }
        if name.contains(char::is_control) {
            refuse!(
                BadInput,
                "The name {:?} has a control character.",
                brief(name)
            );
        }
        if self.town_count() >= Self::MAX_TOWNS
            && !self.0.towns.contains_key(name)
        {
            refuse!(
                TooLarge,
                "The limit is {} towns.",
                quantity(Self::MAX_TOWNS)
            );
        }
        Ok(())
    }

    fn check_road(&self, length: Length) -> Result<()> {
        self.check_is_open()?;
        if self.road_count() >= Self::MAX_ROADS {
            refuse!(
                TooLarge,
                "The limit is {} roads.",
                quantity(Self::MAX_ROADS)
            );
        }
        if length > Length::MAX || self.length() + length > Length::MAX {
            refuse!(
                TooLarge,
                "The roads add up to more than the limit of 1e20."
            );
        }
        Ok(())
    }
}
