//! Which of the straight roads between places count as short.
//!
//! A complete map lists the edges of a triangulation, and those on its boundary
//! may span the whole map. So the longest edge of each triangle is removed,
//! which leaves the [Urquhart graph]. No minimum spanning tree uses such an
//! edge, so the tree stays the same and no town is cut off.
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
        // Iterate over the end with fewer roads, since a hub may have very
        // many.
        ends.sort_by_key(|exits| exits.len());
        ends[0].iter().any(|(third, &one)| {
            ends[1]
                .get(third)
                .is_some_and(|&other| one.max(other) < road.length)
        })
    };
    map.roads().filter(|road| !is_longest_side(road)).collect()
}
