//! A*: Dijkstra's algorithm, with a sense of direction.
//!
//! Towns wait in order of their label plus a guess at the distance still to
//! go. If the guess is never too large, the route is still the shortest.

use super::Search;
use crate::Result;
use crate::roads::{Length, Map};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

// ANCHOR: a_star
/// Like `dijkstra`, but it favours towns that lie towards the goal.
pub fn a_star(map: &Map, from: &str, to: &str) -> Result<Search> {
    let map = &map.with_ends(from, Some(to))?;
    let mut search = Search::new(map, from, Some(to))?;
    let compass = search.compass();
    let mut waiting = BinaryHeap::new();
    waiting.push(Reverse((Length::ZERO, 0, search.start(), Length::ZERO)));
    while let Some(Reverse((_, _, town, label))) = waiting.pop() {
        if search.label(town) != Some(label) {
            continue;
        }
        search.settle(town);
        if search.goal() == Some(town) {
            break;
        }
        for road in map.roads_from(town) {
            let offer = label + road.length;
            if search.label(road.to).is_none_or(|old| offer < old) {
                let age = search.relabel(road, offer)?;
                let hope = offer + compass.at_least(road.to);
                waiting.push(Reverse((hope, age, road.to, offer)));
            }
        }
    }
    Ok(search)
}
// ANCHOR_END: a_star
