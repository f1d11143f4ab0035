//! A map as a petgraph graph, and as data for serde.

use super::straight::Metric;
use super::{Length, Map, Place, Road, ToLength, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use petgraph::EdgeType;
use petgraph::graph::Graph;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;

impl Map {
    /// The towns and [listed roads](Map::roads) as a graph, in which each
    /// town keeps its index. In a `DiGraph` a two-way road is two edges. In
    /// an `UnGraph` every road is one, and direction is lost.
    ///
    /// ```
    /// use perfect_play::petgraph::graph::UnGraph;
    /// use perfect_play::roads::Map;
    ///
    /// let map = Map::from_roads([("A", "B", 3), ("B", "C", 4)])?;
    /// let graph: UnGraph<_, _> = map.to_graph();
    /// assert_eq!(Map::from_graph(&graph)?, map);
    /// # Ok::<(), perfect_play::Error>(())
    /// ```
    pub fn to_graph<Kind: EdgeType>(&self) -> Graph<String, Length, Kind> {
        let mut graph =
            Graph::with_capacity(self.town_count(), self.road_count());
        for town in self.towns() {
            graph.add_node(self.name(town).to_owned());
        }
        for road in self.roads() {
            graph.add_edge(road.from.node(), road.to.node(), road.length);
            if Kind::is_directed() && !road.one_way {
                graph.add_edge(road.to.node(), road.from.node(), road.length);
            }
        }
        graph
    }

    /// A map whose towns are named by a graph's nodes, which must all
    /// differ. A directed graph gives one-way roads.
    pub fn from_graph(
        graph: &Graph<impl Display, impl ToLength, impl EdgeType>,
    ) -> Result<Self> {
        let mut map = Self::new();
        for name in graph.node_weights() {
            map.add_new_town(&name.to_string())?;
        }
        for edge in graph.raw_edges() {
            let [from, to] =
                [edge.source(), edge.target()].map(|n| Town(n.index() as u32));
            let (length, one_way) =
                (edge.weight.to_length()?, graph.is_directed());
            map.link(Road { from, to, length, one_way })?;
        }
        Ok(map)
    }

    pub(super) fn add_new_town(&mut self, name: &str) -> Result<Town> {
        let (before, town) = (self.town_count(), self.add_town(name)?);
        if town.index() < before {
            refuse!(BadInput, "Two towns are both called {:?}.", brief(name));
        }
        Ok(town)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MapData<Name> {
    #[serde(default = "Vec::new")]
    towns: Vec<TownData<Name>>,
    #[serde(default = "Vec::new")]
    roads: Vec<RoadData<Name>>,
    /// Stands in for the roads of a complete map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    straight: Option<Metric>,
    /// Each place is a longitude and a latitude.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    degrees: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TownData<Name> {
    name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    streets: Vec<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoadData<Name> {
    from: Name,
    to: Name,
    length: Length,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_way: bool,
}

/// `{"towns": [{"name": "A", "place": [0, 0]}], "roads": [{"from": "A",
/// "to": "B", "length": 3, "one_way": true}]}`. Places and `one_way` may be
/// left out, and so may towns that a road names. A complete map has
/// `"straight": "plain"` and no roads. One in degrees has `"degrees": true`.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let town = |town| TownData {
            name: self.name(town),
            place: self.place(town),
            streets: self.streets_at(town).iter().map(String::as_str).collect(),
        };
        let road = |Road { from, to, length, one_way }| RoadData {
            from: self.name(from),
            to: self.name(to),
            length,
            one_way,
        };
        let roads = self.roads().filter(|_| !self.is_complete());
        MapData {
            towns: self.towns().map(town).collect(),
            roads: roads.map(road).collect(),
            straight: self.0.ruler.map(|ruler| ruler.metric),
            degrees: self.is_in_degrees(),
        }
        .serialize(to)
    }
}

impl<'a> Deserialize<'a> for Map {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        restore(MapData::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

fn restore(data: MapData<String>) -> Result<Map> {
    let mut map = if data.degrees { Map::on_globe() } else { Map::new() };
    for TownData { name, place, streets } in data.towns {
        let town = map.add_new_town(&name)?;
        if !streets.is_empty() {
            map.edit().streets.insert(town, streets);
        }
        place.map(|place| map.set_place(town, place)).transpose()?;
    }
    for RoadData { from, to, length, one_way } in data.roads {
        map.add_named(&from, &to, length, one_way)?;
    }
    if data.degrees && map.towns().any(|town| map.place(town).is_none()) {
        refuse!(BadInput, "A map in degrees needs every town's place.");
    }
    match data.straight {
        Some(metric) => map.joined(metric),
        None => Ok(map),
    }
}
