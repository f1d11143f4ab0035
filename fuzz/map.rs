//! Any bytes are refused, or are a map that survives JSON and has a tree.

#![no_main]

use perfect_play::roads::spanning_tree::kruskal;
use perfect_play::roads::{Map, Traffic};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for traffic in [Traffic::TwoWay, Traffic::OneWay] {
        // A few bytes can declare millions of towns.
        let map = Map::read(bytes, traffic).ok();
        if let Some(map) = map.filter(|map| map.town_count() <= 1000) {
            let json = serde_json::to_string(&map).unwrap();
            assert_eq!(serde_json::from_str::<Map>(&json).unwrap(), map);
            kruskal(&map).verify().unwrap();
        }
    }
});
