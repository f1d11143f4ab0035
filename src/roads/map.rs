//! The map, and what can be asked of it.
//!
//! A petgraph graph holds the towns and roads in the order that they were
//! given, which is also the order in which ties are broken. A search is given
//! a second list, `Exits`, which is made when it is first asked for.
//!
//! A map is shared, not copied, when it is cloned. So each result keeps its
//! own, and can name its towns.

use super::exits::Exits;
use super::plane::distance;
use super::ruler::Ruler;
use super::streets::pieces::Pieces;
use super::streets::street::{Street, Travel};
use super::{Format, Length, Place, Road, Town, globe};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use petgraph::graph::DiGraph;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// Named towns, with roads between them.
///
/// Two towns may have several roads, and a road may lead back to its own
/// town. Cloning is cheap.
///
/// ```
/// use perfect_play::roads::Map;
///
/// let mut map = Map::parse("A B 3 \n B C 4")?;
/// map.add_one_way_road("C", "A", 0.5)?;
/// assert_eq!(map.roads_from(map.town("A")?).count(), 1);
/// assert_eq!(map.roads_from(map.town("C")?).count(), 2);
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Map(pub(super) Arc<Contents>);

/// The `length`, `one_way` and `street` of a [`Road`].
type Edge = (Length, bool, i32);

#[derive(Clone, Default)]
pub(super) struct Contents {
    pub graph: DiGraph<(Arc<str>, Option<Place>), Edge>,
    pub towns: HashMap<Arc<str>, Town>,
    pub total: Length,
    /// Measures the straight roads, if every pair of towns has one.
    pub ruler: Option<Ruler>,
    pub format: Option<Format>,
    /// What [`Map::warning`] says.
    pub notes: Vec<String>,
    pub label: Label,
    pub is_in_degrees: bool,
    /// On streets, whom the roads are for.
    pub travel: Option<Travel>,
    /// The streets that the roads are stretches of.
    pub streets: Arc<Vec<Street>>,
    /// The stretches that only other travellers may use.
    pub closed: Arc<Vec<Stretch>>,
    /// The towns that [`Map::with_ends`] gave to its two names.
    pub ends: Vec<(String, Town)>,
    pub pieces: OnceLock<Pieces>,
    /// The map that this was cut from, whose layout it shares.
    pub drawn_like: Option<Map>,
    pub exits: OnceLock<Exits>,
    pub layout: OnceLock<Vec<Place>>,
}

/// A stretch of a street, with the name and the place of each end.
#[derive(Clone, PartialEq)]
pub(super) struct Stretch {
    pub ends: [(Arc<str>, Place); 2],
    pub length: Length,
    pub street: Street,
}

/// What a saved file says of its map. Any of it may be empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub from: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub to: String,
}

impl Map {
    /// The most towns on a map.
    pub(crate) const MAX_TOWNS: usize = 10_000_000;
    /// The most roads on a map.
    pub(crate) const MAX_ROADS: usize = 30_000_000;

    /// How many towns there are.
    pub fn town_count(&self) -> usize {
        self.0.graph.node_count()
    }

    /// How many roads [`Map::roads`] lists.
    pub fn road_count(&self) -> usize {
        self.0.graph.edge_count()
    }

    /// The length of those roads together.
    pub fn length(&self) -> Length {
        self.0.total
    }

    /// Every town, in the order in which they were first named.
    pub fn towns(&self) -> impl Iterator<Item = Town> + use<> {
        (0..self.town_count() as u32).map(Town)
    }

    /// A town's name.
    pub fn name(&self, town: Town) -> &str {
        &self.0.graph[town.node()].0
    }

    /// Where a town is, if the map says.
    pub fn place(&self, town: Town) -> Option<Place> {
        self.0.graph[town.node()].1
    }

    /// Whether every pair of towns is joined by a straight road.
    pub fn is_complete(&self) -> bool {
        self.0.ruler.is_some()
    }

    /// Whether each [place](Map::place) is a longitude and a latitude, in that
    /// order. If so, lengths are in kilometres.
    pub fn is_in_degrees(&self) -> bool {
        self.0.is_in_degrees
    }

    /// Whether the towns are the points of streets, named by their places.
    pub(crate) fn is_streets(&self) -> bool {
        let first = self.towns().next().map(|town| self.name(town));
        self.is_in_degrees() && first.and_then(globe::named_point).is_some()
    }

    /// What a sentence calls a town.
    pub(crate) fn town_noun(&self) -> &'static str {
        if self.is_streets() { "point" } else { "town" }
    }

    /// As the crow flies, in the map's own way of measuring.
    pub(crate) fn flight(&self, a: Place, b: Place) -> f64 {
        if self.is_in_degrees() {
            globe::kilometres(a, b)
        } else {
            distance(a, b)
        }
    }

    /// The kind of file that this was read as, if it was read.
    pub fn format(&self) -> Option<Format> {
        self.0.format
    }

    /// The start and the goal that were saved with it, where there were any.
    #[doc(hidden)]
    pub fn saved_ends(&self) -> [Option<&str>; 2] {
        let Label { from, to, .. } = &self.0.label;
        [from, to].map(|it| Some(it.as_str()).filter(|it| !it.is_empty()))
    }

    #[cfg(feature = "web")]
    pub(crate) fn label(&self) -> &Label {
        &self.0.label
    }

    /// Every road once, in the order given.
    ///
    /// A [complete](Map::is_complete) map lists only the roads between near
    /// neighbours, about three for each town. A shortest tree is among them.
    pub fn roads(&self) -> impl Iterator<Item = Road> {
        (0..self.road_count()).map(|index| self.road_at(index))
    }

    #[inline]
    pub(super) fn road_at(&self, index: usize) -> Road {
        let edge = &self.0.graph.raw_edges()[index];
        let [from, to] =
            [edge.source(), edge.target()].map(|n| Town(n.index() as u32));
        let (length, one_way, street) = edge.weight;
        Road { from, to, length, one_way, street }
    }

    /// The roads by which one can leave a town, in the order given. On a
    /// complete map there is one to every other town.
    #[inline]
    pub fn roads_from(&self, town: Town) -> impl Iterator<Item = Road> {
        let listed = (!self.is_complete()).then(|| {
            self.0
                .exits
                .get_or_init(|| Exits::new(self.town_count(), || self.roads()))
        });
        let places = listed.map_or(0..self.town_count(), |it| it.of(town));
        places.filter_map(move |place| match listed {
            Some(exits) => Some(exits.road(town, place)),
            None if place == town.index() => None,
            None => self.straight_road(town, Town(place as u32)),
        })
    }

    /// The shortest road that leads straight from one town to another.
    pub fn road(&self, from: Town, to: Town) -> Option<Road> {
        self.straight_road(from, to).or_else(|| {
            let direct = self.roads_from(from).filter(|road| road.to == to);
            direct.min_by_key(|road| road.length)
        })
    }

    fn straight_road(&self, from: Town, to: Town) -> Option<Road> {
        let length = self.0.ruler?.measure(self.place(from)?, self.place(to)?);
        Some(Road::new(from, to, length, false))
    }

    /// Refuses a town that can only have come from a larger map.
    #[inline]
    pub(super) fn require_own(&self, town: Town) -> Result<()> {
        if town.index() >= self.town_count() {
            refuse!(BadInput, "That town belongs to another map.");
        }
        Ok(())
    }

    /// A length for a sentence. One that comes from coordinates is rounded.
    pub(crate) fn length_text(&self, length: Length) -> String {
        match self.is_in_degrees() {
            true => globe::in_words(length),
            false if self.is_complete() => length.rounded().to_string(),
            false => length.to_string(),
        }
    }

    /// "A–B", for a sentence.
    pub(crate) fn road_name(&self, road: &Road) -> String {
        format!("{}–{}", brief(self.name(road.from)), brief(self.name(road.to)))
    }
}

/// Maps are equal if they have the same towns and roads, in the same order.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let plain = |map: &Self, road: Road| {
            (Road { street: 0, ..road }, map.street(&road))
        };
        self.0.graph.node_weights().eq(other.0.graph.node_weights())
            && (self.roads().map(|it| plain(self, it)))
                .eq(other.roads().map(|it| plain(other, it)))
            && (self.0.travel, &self.0.closed)
                == (other.0.travel, &other.0.closed)
            && self.0.ruler == other.0.ruler
            && self.is_in_degrees() == other.is_in_degrees()
    }
}

impl std::fmt::Debug for Map {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "Map({} towns, {} roads)",
            self.town_count(),
            self.road_count()
        )
    }
}
