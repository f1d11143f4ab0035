//! Any bytes are refused, or are a map that survives JSON and has a tree.

#![no_main]

use perfect_play::roads::spanning_tree::kruskal;
use perfect_play::roads::{Format, Map, ReadOptions, Traffic};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plain = ReadOptions::new;
    let columns = |columns| plain().columns(columns).unwrap();
    for options in [
        plain(),
        plain().traffic(Traffic::OneWay).encoding("shift_jis").unwrap(),
        plain().format(Format::Distances),
        plain().format(Format::Degrees),
        columns("from=2,to=1,back=4"),
        columns("name=none,header=2"),
    ] {
        // A few bytes can declare a million towns.
        let map = options.read(bytes).ok();
        if let Some(map) = map.filter(|map| map.town_count() <= 1000) {
            let json = serde_json::to_string(&map).unwrap();
            assert_eq!(serde_json::from_str::<Map>(&json).unwrap(), map);
            kruskal(&map).verify().unwrap();
        }
    }
});
