//! Dijkstra's algorithm.
//!
//! A heap hands us the smallest label. When a label improves, the old entry
//! is left in the heap, and passed over when it comes up. With r roads that
//! makes at most r entries, and about r log r steps.

use super::Search;
use crate::Result;
use crate::roads::{Length, Map};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

// ANCHOR: dijkstra
/// Settles towns, nearest first, until it reaches `to`. With `None` it goes
/// everywhere. Of two equal labels, the older goes first.
pub fn dijkstra<'a>(
    map: &Map,
    from: &str,
    to: impl Into<Option<&'a str>>,
) -> Result<Search> {
    let to = to.into();
    let map = &map.with_ends(from, to)?; // On streets, an end may be mid-road.
    let mut search = Search::new(map, from, to)?;
    let mut waiting = BinaryHeap::new();
    waiting.push(Reverse((Length::ZERO, 0, search.start())));
    while let Some(Reverse((label, _, town))) = waiting.pop() {
        if search.label(town) != Some(label) {
            continue; // It has been given a better label since.
        }
        search.settle(town);
        if search.goal() == Some(town) {
            break;
        }
        for road in map.roads_from(town) {
            let offer = label + road.length;
            if search.label(road.to).is_none_or(|old| offer < old) {
                let age = search.relabel(road, offer)?;
                waiting.push(Reverse((offer, age, road.to)));
            }
        }
    }
    Ok(search)
}
// ANCHOR_END: dijkstra
