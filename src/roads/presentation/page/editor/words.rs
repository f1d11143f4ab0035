//! Towns and roads, as a sentence names them.

use crate::roads::{Map, Road, Town};
use crate::words::{brief, list};

/// A town's name for use in a sentence. A point on a street is named after it.
pub fn town_words(map: &Map, town: Town) -> String {
    let streets =
        Vec::from_iter(map.streets_at(town).iter().take(3).map(brief));
    match &streets[..] {
        [] => brief(map.name(town)),
        [street] => format!("a point on {street}"),
        _ => format!("the corner of {}", list(&streets, "and")),
    }
}

/// A road for a sentence, with its direction.
pub fn road_words(map: &Map, road: &Road) -> String {
    let ends = [road.from, road.to];
    let [from, to] = ends.map(|town| brief(map.name(town)));
    match (map.street_name(road), road.one_way) {
        (Some(street), true) => {
            format!("a one-way stretch of {}", brief(street))
        }
        (Some(street), false) => format!("a stretch of {}", brief(street)),
        (None, true) => format!("{from} to {to} (one way)"),
        (None, false) => map.road_name(road),
    }
}
