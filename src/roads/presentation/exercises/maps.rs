//! The maps that the exercises are tried on, smallest first.

use crate::roads::Map;
use crate::roads::spanning_tree::kruskal;

pub const SCOPE: &str = "maps of up to 30 towns";

const NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// No two roads cross. The last town of a map is always on the right.
const PLACES: [(u8, u8); 4] = [(0, 0), (10, 13), (10, 4), (20, 0)];

/// The maps on which every town can be reached.
pub fn joined() -> Vec<Map> {
    let countries = (5..=30).flat_map(|towns| {
        (1..=4).flat_map(move |seed| Map::countryside(towns, seed))
    });
    let all = (2..=4).flat_map(|towns| every_map(towns, 3)).chain(countries);
    all.filter(|map| kruskal(map).piece_count() == 1).collect()
}

/// Every map of so many towns, with whole lengths up to `longest`.
pub fn every_map(towns: usize, longest: u32) -> Vec<Map> {
    let pairs: Vec<_> =
        (0..towns).flat_map(|a| (a + 1..towns).map(move |b| (a, b))).collect();
    // Each digit of the code is a road's length, or 0 for no road.
    let base = longest + 1;
    let decode = |code: u32| -> crate::Result<Map> {
        let mut map = Map::new();
        for name in &NAMES[..towns] {
            map.add_town(name)?;
        }
        for (place, &(a, b)) in (0..).zip(&pairs) {
            match code / base.pow(place) % base {
                0 => {}
                length => map.add_road(NAMES[a], NAMES[b], length)?,
            }
        }
        let places = PLACES[..towns - 1].iter().chain([&PLACES[3]]);
        map.with_places(
            NAMES.iter().zip(places).map(|(name, &(x, y))| (name, x, y)),
        )
    };
    let codes = 0..base.pow(pairs.len() as u32);
    let mut maps: Vec<_> = codes.flat_map(decode).collect();
    maps.sort_by_cached_key(|map| (map.road_count(), map.length()));
    maps
}

/// "On a map of 3 towns", to start a sentence.
pub fn setting(map: &Map) -> String {
    format!("On a map of {} towns", map.town_count())
}
