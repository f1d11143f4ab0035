//! Places for towns that have none.
//!
//! Each piece of the map is arranged so that distances on the page are close
//! to distances by road, and then the pieces are packed in rows. Only the
//! four operations and square roots are used, which give the same bits on
//! every machine.

mod graph;
mod piece;
mod scaling;
mod tangles;

use super::{Map, Place};
use graph::Piece;
use petgraph::graph::NodeIndex;
use petgraph::unionfind::UnionFind;
use std::collections::BTreeMap;

impl Map {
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
                .unwrap_or_else(|| arrange(self))
        })
    }
}

fn arrange(map: &Map) -> Vec<Place> {
    let mut pieces = pieces(map);
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.node_count()));
    let drawn: Vec<_> =
        pieces.iter().map(piece::arrange).map(in_a_box).collect();
    let area: f64 = drawn.iter().map(|(_, size)| size.0 * size.1).sum();
    let width =
        drawn.iter().fold((1.5 * area).sqrt(), |w, (_, size)| w.max(size.0));

    let mut all = vec![(0.0, 0.0); map.town_count()];
    let (mut left, mut top, mut row_height) = (0.0, 0.0, 0.0);
    for (piece, (places, size)) in pieces.iter().zip(drawn) {
        if left + size.0 > width {
            (left, top, row_height) = (0.0, top + row_height, 0.0);
        }
        for (&town, (x, y)) in piece.node_weights().zip(places) {
            all[town] = (left + x, -top - y);
        }
        (left, row_height) = (left + size.0, size.1.max(row_height));
    }
    all
}

/// The same places from a corner at 0, and the room that they need.
fn in_a_box(places: Vec<Place>) -> (Vec<Place>, Place) {
    let low =
        places.iter().fold(places[0], |a, b| (a.0.min(b.0), a.1.min(b.1)));
    let places: Vec<_> =
        places.iter().map(|p| (p.0 - low.0, p.1 - low.1)).collect();
    let high =
        places.iter().fold(places[0], |a, b| (a.0.max(b.0), a.1.max(b.1)));
    (places, (high.0 + 1.0, high.1 + 1.0))
}

fn pieces(map: &Map) -> Vec<Piece> {
    let mut joined = UnionFind::new(map.town_count());
    let mut shortest = BTreeMap::new();
    for road in map.roads().filter(|road| road.from != road.to) {
        joined.union(road.from.index(), road.to.index());
        let length = shortest.entry(road.ends()).or_insert(road.length);
        *length = road.length.min(*length);
    }
    let mut lengths: Vec<_> =
        shortest.values().map(|l| l.approximate()).collect();
    lengths.retain(|&length| length > 0.0);
    lengths.sort_by(f64::total_cmp);
    let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(1.0);
    // A small map has labels to make room for. A large one should be true.
    let (least, most) =
        if map.town_count() <= 100 { (0.6, 2.5) } else { (0.1, 30.0) };

    let mut pieces = BTreeMap::<usize, Piece>::new();
    let leaders = joined.into_labeling();
    let add = |(town, leader): (usize, &usize)| {
        pieces.entry(*leader).or_default().add_node(town)
    };
    let nodes: Vec<NodeIndex> = leaders.iter().enumerate().map(add).collect();
    for ((a, b), length) in shortest {
        let length = (length.approximate() / usual).clamp(least, most);
        let piece = pieces.entry(leaders[a.index()]).or_default();
        piece.add_edge(nodes[a.index()], nodes[b.index()], length);
    }
    pieces.into_values().collect()
}
