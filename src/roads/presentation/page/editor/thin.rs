//! Which of the straight roads between places count as short.
//!
//! A complete map lists the sides of a triangulation, and those along its rim
//! may run the length of the country. So the longest side of each triangle
//! goes, which leaves the [Urquhart graph]. No shortest tree uses such a side,
//! so the tree stays the same and no town is cut off.
//!
//! [Urquhart graph]: https://en.wikipedia.org/wiki/Urquhart_graph

use crate::roads::{Map, Road};
use std::collections::BTreeMap;

pub fn short_roads(map: &Map) -> Vec<Road> {
    let mut exits = vec![BTreeMap::new(); map.town_count()];
    for Road { from, to, length, .. } in map.roads() {
        exits[from.index()].insert(to, length);
        exits[to.index()].insert(from, length);
    }
    let is_longest_side = |road: &Road| {
        let mut ends = [road.from, road.to].map(|town| &exits[town.index()]);
        // A hub has too many exits to go through for each of its roads.
        ends.sort_by_key(|exits| exits.len());
        ends[0].iter().any(|(third, &one)| {
            ends[1]
                .get(third)
                .is_some_and(|&other| one.max(other) < road.length)
        })
    };
    map.roads().filter(|road| !is_longest_side(road)).collect()
}
