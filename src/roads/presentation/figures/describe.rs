//! Maps and routes in words, for a figure's alternative text.

use crate::roads::{Map, Road, Route};
use crate::words::{brief, count, series_by};

pub(super) fn description(map: &Map) -> String {
    let towns = count(map.town_count(), map.town_noun());
    if map.is_complete() {
        return format!(
            "A map of {towns}, each with a straight road to every other."
        );
    }
    let roads: Vec<_> = map.roads().collect();
    let amount = count(roads.len(), "road");
    format!("A map of {towns} and {amount}{}", listed(map, &roads))
}

pub(super) fn stops(route: &Route) -> String {
    let names =
        series_by(&route.towns(), 20, |&town| brief(route.map().name(town)));
    format!("{names}, of length {}", route.map().length_text(route.length()))
}

/// The end of a sentence: ": A–B 3, B–C 4."
pub(super) fn listed(map: &Map, roads: &[Road]) -> String {
    let to_text = |road: &Road| {
        format!("{} {}", map.road_name(road), map.length_text(road.length))
    };
    if roads.is_empty() {
        ".".to_owned()
    } else {
        format!(": {}.", series_by(roads, 24, to_text))
    }
}
