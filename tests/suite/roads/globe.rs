//! Latitude and longitude.

use super::spelled;
use crate::support::{assert_has, assert_refused};
use fastrand::Rng;
use perfect_play::ErrorKind::BadInput;
use perfect_play::roads::Map;
use perfect_play::roads::shortest_path::a_star;
use perfect_play::roads::spanning_tree::kruskal;
use serde_json::json;

fn tree_length(map: &Map) -> String {
    format!("{:.1}", kruskal(map).length().approximate())
}

/// The same map, with every pair's road written out in order.
fn listed(map: &Map) -> Map {
    let all = map.towns().flat_map(|town| map.roads_from(town));
    map.keeping(all.filter(|road| road.from < road.to)).unwrap()
}

#[test]
fn lengths_follow_great_circles() {
    // A degree is 111.195 km, so a quarter of the way round is 10,007.6.
    for (a, b, length) in [
        ((0.0, 0.0), (90.0, 77.0), "10007.6"),
        ((0.0, 179.5), (0.0, -179.5), "111.2"),
        ((0.0, 359.5), (0.0, 0.5), "111.2"),
        ((90.0, 0.0), (-90.0, 0.0), "20015.1"),
        ((0.0, 10.0), (0.0, -170.0), "20015.1"),
        ((89.5, 0.0), (89.5, 180.0), "111.2"),
        ((90.0, 10.0), (90.0, 99.0), "0.0"),
    ] {
        let map =
            Map::from_degrees([("A", a.0, a.1), ("B", b.0, b.1)]).unwrap();
        assert_eq!(
            (tree_length(&map), map.road_count()),
            (length.to_owned(), 1)
        );
    }
    // Near the antipodes, the haversine formula loses its last five digits.
    let far = Map::from_degrees([("A", 10.0, 20.0), ("B", -10.0, -160.000001)]);
    assert_eq!(spelled(&far.unwrap()), "A-B 20015.11433253");
    assert_refused(
        Map::from_degrees([("Sydney", 151, -33)]),
        BadInput,
        "swapped",
    );
}

#[test]
fn degrees_are_read_as_people_write_them() {
    let point = |name, x, y| json!({"type": "Feature", "properties": {"NAME": name}, "geometry": {"type": "Point", "coordinates": [x, y]}});
    let points = [point("A", -10.0, 60.5), point("B", -10.0, 61.5)];
    for text in [
        "Town,Latitude,Longitude\nA,60.5,-10\nB,61.5,-10",
        "lng,lat,city\n-10,60.5,A\n-10,61.5,B",
        "Stadt;Breite;Länge\nA;60,500;−10\nB;61,500;−10",
        "name,lat,lon\nA,60°30′00″N,10°W\nB,61°30'N,-10°0'",
        "Town,Lat,N/S,Long,E/W\nA,60.5,N,10,W\nB,61.5,north,10,West",
        "Town,Latitude (°N),Longitude (°W)\nA,60.5,10\nB,61.5,10",
        "name,lat,lon\nA,60.5° N,10° W\nB,N61.5,10W",
        &json!({"type": "FeatureCollection", "features": points}).to_string(),
    ] {
        let map = Map::parse(text).unwrap();
        assert_eq!(spelled(&map), "A-B 111.195080234", "{text}");
        assert_eq!(map.place(map.town("A").unwrap()), Some((-10.0, 60.5)));
        assert_eq!(serde_json::from_value::<Map>(json!(map)).unwrap(), map);
    }
    let twins = Map::parse("name,lat,lon\nA,0,0\nA,1,0\nA,2,0").unwrap();
    assert_eq!(twins.name(twins.towns().last().unwrap()), "A (3)");
    assert_has(&twins.warning().unwrap(), "share a name");
    assert_refused(
        Map::parse("name,lat,lon\nA,51°70'N,0"),
        BadInput,
        "decimal degrees",
    );
}

#[test]
fn the_tree_on_a_sphere_is_that_of_all_pairs_from_a_few_roads_a_town() {
    let mut random = Rng::with_seed(5);
    for round in 0..400 {
        let spread = random.choice([1e-4, 1.0, 40.0, 400.0]).unwrap();
        let middle: (f64, f64) = random
            .choice([(0.0, 180.0), (90.0, 0.0), (-90.0, 0.0), (51.0, 0.0)])
            .unwrap();
        let count = random.usize(1..40);
        // Every other round is on a grid, with ties and towns on top of others.
        let mut off = || {
            spread
                * if round % 2 == 0 {
                    random.f64() - 0.5
                } else {
                    f64::from(random.i8(-2..3)) / 4.0
                }
        };
        let place = |town: usize| {
            let longitude = (middle.1 + off() + 540.0) % 360.0 - 180.0;
            (town.to_string(), (middle.0 + off()).clamp(-90.0, 90.0), longitude)
        };
        let map = Map::from_degrees((0..count).map(place)).unwrap();
        assert_eq!(
            kruskal(&map).length(),
            kruskal(&listed(&map)).length(),
            "{}",
            json!(map)
        );
        assert!(map.road_count() <= 6 * count);
        assert_eq!(
            serde_json::from_str::<Map>(&json!(map).to_string()).unwrap(),
            map
        );
        let goal = (count - 1).to_string();
        a_star(&map, "0", &goal).unwrap().verify().unwrap();
    }
}

#[test]
fn among_places_ties_go_in_the_files_order() {
    let mut random = Rng::with_seed(6);
    for metric in ["plain", "nearest", "ceiling", "att"].repeat(150) {
        let count = random.usize(1..25);
        let town = |n: usize| json!({"name": n.to_string(), "place": [random.u8(..6), random.u8(..6)]});
        let towns = Vec::from_iter((0..count).map(town));
        let map: Map =
            serde_json::from_value(json!({"towns": towns, "straight": metric}))
                .unwrap();
        assert_eq!(
            kruskal(&map).roads(),
            kruskal(&listed(&map)).roads(),
            "{}",
            json!(map)
        );
    }
}
