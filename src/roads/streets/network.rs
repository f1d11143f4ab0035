//! Builds the street map for one travel mode, and converts it to another.

use super::join::{Line, join};
use super::street::{Street, Travel, Way};
use crate::error::{Reading, refuse};
use crate::roads::globe::{length_between, point_name};
use crate::roads::map::{Map, Stretch};
use crate::roads::road::{Road, Town};
use crate::{Error, ErrorKind, Result};
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::visit::EdgeRef;
use std::sync::Arc;

impl Map {
    /// The same streets, as another traveller may use them.
    ///
    /// ```
    /// use perfect_play::roads::{HELSINKI, Map, Travel};
    ///
    /// let city = Map::parse(HELSINKI)?;
    /// assert!(city.roads().any(|road| road.one_way));
    /// assert!(city.by(Travel::Foot)?.roads().all(|road| !road.one_way));
    /// # Ok::<(), perfect_play::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no street is open to that traveller. A map that does not say who may
    /// use its roads is taken to be a car's, and has no other traveller.
    #[doc(alias = "walk", alias = "bicycle", alias = "profile")]
    pub fn by(&self, travel: Travel) -> Result<Self> {
        if self.travel().unwrap_or_default() == travel {
            return Ok(self.clone());
        }
        if self.travel().is_none() {
            refuse!(
                BadInput,
                "This map does not say who may use its roads, so it has no route \
                 {}. For that, open streets from GeoJSON.",
                travel.words(),
            );
        }
        let end =
            |town: Town| (self.name(town).into(), self.layout()[town.index()]);
        let stretch = |road: Road| Stretch {
            ends: [road.from, road.to].map(end),
            length: road.length,
            street: self.street(&road),
        };
        let closed = self.0.closed.iter().cloned();
        let mut map = Self::of_stretches(
            self.roads().map(stretch).chain(closed),
            travel,
        )?;
        let (new, old) = (map.edit(), &self.0);
        (new.format, new.notes, new.label) =
            (old.format, old.notes.clone(), old.label.clone());
        Ok(map)
    }

    /// The travel mode that the roads are for, if the map has access rules.
    pub fn travel(&self) -> Option<Travel> {
        self.0.travel
    }

    pub(crate) fn of_lines(
        mut lines: Vec<Line>,
        travel: Travel,
    ) -> Result<Self> {
        lines.iter_mut().for_each(|line| line.places.dedup());
        lines.retain(|line| line.places.len() > 1);
        join(&mut lines);
        let stretches = lines.iter().flat_map(|line| {
            let pairs = line.places.array_windows().filter(|[a, b]| a != b);
            pairs.map(|&[a, b]| Stretch {
                ends: [a, b].map(|place| (point_name(place).into(), place)),
                length: length_between(a, b),
                street: line.street.clone(),
            })
        });
        Self::of_stretches(stretches, travel)
    }

    fn of_stretches(
        stretches: impl Iterator<Item = Stretch>,
        travel: Travel,
    ) -> Result<Self> {
        let (mut map, mut closed) = (Self::on_globe(), Vec::new());
        map.edit().travel = Some(travel);
        for stretch in stretches {
            let way = stretch.street.way(travel);
            if way == Way::Closed {
                closed.push(stretch);
                continue;
            }
            let [from, to] = stretch.ends.map(|(name, place)| {
                let town = map.add_town(&name)?;
                map.set_place(town, map.place(town).unwrap_or(place))
                    .map(|()| town)
            });
            let road = Road::new(from?, to?, stretch.length, way != Way::Both);
            let road = map.along(road, stretch.street);
            map.link(if way == Way::Back { road.reversed() } else { road })?;
        }
        if map.road_count() == 0 {
            let is_open = |&other: &Travel| {
                closed.iter().any(|it| it.street.way(other) != Way::Closed)
            };
            let reading = |it: Travel| {
                Reading::new(
                    format!("the route is {}", it.words()),
                    "by",
                    it.name(),
                )
            };
            let message =
                format!("No street here can be used {}.", travel.words());
            let others = Travel::ALL.into_iter().filter(is_open).map(reading);
            return Err(
                Error::new(ErrorKind::BadInput, message).offering(others)
            );
        }
        map.edit().closed = Arc::new(closed);
        Ok(map)
    }

    /// Registers `street`, and returns `road` marked as a stretch of it.
    pub(crate) fn along(&mut self, road: Road, street: Street) -> Road {
        let streets = Arc::make_mut(&mut self.edit().streets);
        if streets.last() != Some(&street) {
            streets.push(street);
        }
        Road { street: streets.len() as i32, ..road }
    }

    fn listed_street(&self, road: &Road) -> Option<&Street> {
        self.0
            .streets
            .get((road.street.unsigned_abs() as usize).checked_sub(1)?)
    }

    /// A road's street, oriented in the road's direction. For the map's own
    /// travel mode, `one_way` comes from the road, which may have been edited.
    pub(crate) fn street(&self, road: &Road) -> Street {
        let own = Way::of(road.one_way);
        let mut street = match self.listed_street(road).cloned() {
            Some(street) if road.street < 0 => street.reversed(),
            Some(street) => street,
            None => Street { name: None, ways: [own; 3] },
        };
        match self.travel() {
            Some(travel) => street.ways[travel as usize] = own,
            None => street.ways = [own; 3],
        }
        street
    }

    /// The name of the street that a road is a stretch of.
    pub(crate) fn street_name(&self, road: &Road) -> Option<&str> {
        self.listed_street(road)?.name.as_deref()
    }

    /// The names of the streets that pass through a town, in the file's order.
    pub(crate) fn streets_at(&self, town: Town) -> Vec<&str> {
        let edges = [Outgoing, Incoming]
            .map(|way| self.0.graph.edges_directed(town.node(), way));
        let mut indexes = Vec::from_iter(
            edges.into_iter().flatten().map(|it| it.id().index()),
        );
        indexes.sort_unstable();
        let mut names = Vec::new();
        for name in indexes
            .into_iter()
            .filter_map(|it| self.street_name(&self.road_at(it)))
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
