//! A map as a petgraph graph, and a graph as a map.

use super::{Length, Map, Road, ToLength, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use petgraph::EdgeType;
use petgraph::graph::Graph;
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
            map.link(Road::new(from, to, length, one_way))?;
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
