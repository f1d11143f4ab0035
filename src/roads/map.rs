//! The map, and what can be asked of it.
//!
//! A petgraph graph holds the towns and roads in the order that they were
//! given, which is also the order in which ties are broken. A search is given
//! a second list, `Exits`, which is made when it is first asked for.
//!
//! A map is shared, not copied, when it is cloned. So each result keeps its
//! own, and can name its towns.

use super::exits::Exits;
use super::straight::Ruler;
use super::{Format, Length, layout};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

/// Where a town is: x grows to the east, and y to the north. On a map
/// [in degrees](Map::is_in_degrees) they are its longitude and latitude.
pub type Place = (f64, f64);

/// A town of some map. It stands for a place in that map's list, like an
/// index. Given to another map it means whichever town has that place, and if
/// none has, then a method that cannot return an error panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Town(pub(super) u32);

impl Town {
    /// Its place in the map's list of towns, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn node(self) -> NodeIndex {
        self.0.into()
    }
}

/// A road, as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Road {
    /// Where it starts.
    pub from: Town,
    /// Where it leads.
    pub to: Town,
    /// How long it is.
    pub length: Length,
    /// Whether it may only be driven in this direction.
    pub one_way: bool,
}

impl Road {
    /// Its two towns, whichever way it runs.
    pub(crate) fn ends(&self) -> (Town, Town) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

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

#[derive(Clone, Default)]
pub(super) struct Contents {
    pub graph: DiGraph<(Arc<str>, Option<Place>), (Length, bool)>,
    pub towns: HashMap<Arc<str>, Town>,
    pub total: Length,
    /// Measures the straight roads, if every pair of towns has one.
    pub ruler: Option<Ruler>,
    pub format: Option<Format>,
    /// Choices that were made in reading the file, and might be wrong.
    pub doubts: Vec<String>,
    pub is_in_degrees: bool,
    /// The names of the streets through each town.
    pub streets: BTreeMap<Town, Vec<String>>,
    /// The map that this was cut from, whose layout it shares.
    pub drawn_like: Option<Map>,
    pub exits: OnceLock<Exits>,
    pub layout: OnceLock<Vec<Place>>,
}

impl Map {
    /// The most towns on a map.
    pub const MAX_TOWNS: usize = 10_000_000;
    /// The most roads on a map.
    pub const MAX_ROADS: usize = 30_000_000;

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

    /// A place for each town, by its index: its own if all have one, and
    /// otherwise one that suits the roads. It is the same every time.
    pub fn layout(&self) -> &[Place] {
        self.0.layout.get_or_init(|| {
            let given: Option<_> =
                self.towns().map(|t| self.place(t)).collect();
            let parent = self
                .0
                .drawn_like
                .as_ref()
                .filter(|map| map.town_count() == self.town_count());
            given
                .or_else(|| parent.map(|map| map.layout().to_vec()))
                .unwrap_or_else(|| layout::arrange(self))
        })
    }

    /// Whether every pair of towns is joined by a straight road.
    pub fn is_complete(&self) -> bool {
        self.0.ruler.is_some()
    }

    /// The kind of file that this was read as, if it was read.
    pub fn format(&self) -> Option<Format> {
        self.0.format
    }

    /// Every road once, in the order given.
    ///
    /// A [complete](Map::is_complete) map lists only the roads between near
    /// neighbours, about three for each town. A shortest tree is among them.
    pub fn roads(&self) -> impl Iterator<Item = Road> {
        self.0.graph.raw_edges().iter().map(|edge| {
            let [from, to] =
                [edge.source(), edge.target()].map(|n| Town(n.index() as u32));
            Road { from, to, length: edge.weight.0, one_way: edge.weight.1 }
        })
    }

    /// The roads by which one can leave a town, in the order given. On a
    /// complete map there is one to every other town.
    #[inline]
    pub fn roads_from(&self, town: Town) -> impl Iterator<Item = Road> {
        let listed = (!self.is_complete())
            .then(|| self.0.exits.get_or_init(|| Exits::new(self)));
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
        Some(Road { from, to, length, one_way: false })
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
            true => super::globe::in_words(length),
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
        self.0.graph.node_weights().eq(other.0.graph.node_weights())
            && self.roads().eq(other.roads())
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
