//! Routes on streets. Lengths are pyproj's, on a sphere of radius 6371.0088 km.

use super::read;
use crate::support::{assert_has, assert_refused};
use fastrand::Rng;
use perfect_play::ErrorKind::BadInput;
use perfect_play::Result;
use perfect_play::query::{RouteAnswer, RouteQuestion};
use perfect_play::roads::shortest_path::{a_star, dijkstra};
use perfect_play::roads::{Format, HELSINKI, Map, Travel};
use perfect_play::show::Show;
use serde_json::{Value, json};

pub fn feature(properties: Value, kind: &str, coordinates: Value) -> Value {
    let geometry = json!({"type": kind, "coordinates": coordinates});
    json!({"type": "Feature", "properties": properties, "geometry": geometry})
}

pub fn collection(features: impl IntoIterator<Item = Value>) -> String {
    json!({"type": "FeatureCollection", "features": Vec::from_iter(features)})
        .to_string()
}

/// Tags, and points in thousandths of a degree east and north of 50°N, 10°E.
type Line<'a> = (&'a str, &'a [(f64, f64)]);

fn town(lines: &[Line]) -> Map {
    let line = |(tags, points): &Line| {
        let tags = tags.split(',').filter_map(|it| it.split_once('='));
        let place = |&(east, north): &(f64, f64)| {
            [(10e3 + east) / 1e3, (50e3 + north) / 1e3]
        };
        let points = Vec::from_iter(points.iter().map(place));
        feature(Value::from_iter(tags), "LineString", json!(points))
    };
    read(collection(lines.iter().map(line)), "").unwrap()
}

fn route(map: &Map, from: &str, to: &str) -> Result<RouteAnswer> {
    RouteQuestion::new(map.clone(), from, to).answer()
}

/// The length in kilometres, on which both searches and the command agree.
#[track_caller]
fn length(map: &Map, from: &str, to: &str) -> String {
    let answer = route(map, from, to).unwrap();
    for search in [dijkstra, a_star].map(|it| it(map, from, to).unwrap()) {
        search.verify().unwrap();
        assert_eq!(search.route().map(|it| it.length()), answer.length);
    }
    answer.length.map_or("none".into(), |it| format!("{:.4}", it.approximate()))
}

const AROUND: Line = (
    "highway=residential,name=Long Way",
    &[(0., 0.), (0., 2.), (2., 2.), (2., 0.)],
);
const ACROSS: &[(f64, f64)] = &[(0., 0.), (2., 0.)];

#[test]
fn a_route_keeps_to_the_streets_that_its_traveller_may_use() {
    for tags in [
        "highway=proposed",
        "highway=construction",
        "highway=service,access=private",
        "highway=service,oneway=-1",
    ] {
        let map = town(&[AROUND, (tags, ACROSS)]);
        assert_eq!(length(&map, "50,10", "50,10.002"), "0.5877", "{tags}");
    }
    let car = town(&[
        AROUND,
        ("highway=steps", ACROSS),
        ("highway=residential,oneway=yes", &[(4., 0.), (2., 0.)]),
        ("highway=residential", &[(2., 0.), (3., 3.), (4., 0.)]),
    ]);
    // A saved map has every traveller's streets.
    let saved: Map = serde_json::from_value(json!(car)).unwrap();
    for map in [car, saved] {
        let foot = map.by(Travel::Foot).unwrap();
        let again = foot.by(Travel::Car).unwrap();
        for (map, kilometres, words) in [
            (map, "1.2700", "by car"),
            (foot, "0.2859", "on foot"),
            (again, "1.2700", "by car"),
        ] {
            assert_eq!(length(&map, "50,10", "50,10.004"), kilometres);
            let answer = route(&map, "50,10", "50,10.004").unwrap();
            assert_has(&answer.to_string(), &format!("the route {words} is"));
        }
    }
}

#[test]
fn a_stretch_is_named_for_its_own_street() {
    let map = town(&[AROUND, ("highway=residential,name=Short Cut", ACROSS)]);
    let streets = |map, to| route(map, "50,10", to).unwrap().streets;
    assert_eq!(streets(&map, "50,10.002"), ["Short Cut"]);
    assert_eq!(streets(&map, "50,10.0015"), ["Short Cut"]);
    let nameless = town(&[AROUND, ("highway=residential", ACROSS)]);
    assert_eq!(streets(&nameless, "50,10.002"), [""; 0]);
}

#[test]
fn an_end_goes_to_the_nearest_point_of_a_street() {
    let map = town(&[
        ("", &[(0., 0.), (10., 0.)]),
        ("", &[(0., 0.), (0., 1.), (4., 1.)]),
    ]);
    assert_eq!(length(&map, "50,10.004", "50,10.01"), "0.4288");
    assert_eq!(length(&map, "50,10.008", "50,10.002"), "0.4288");
    assert_eq!(length(&map, "50,10.004", "50,10.004"), "0.0000");
    let moved = "The start moved 11 m";
    let answer = route(&map, "49.9999,10.004", "50,10.01").unwrap();
    assert_has(&answer.to_string(), moved);
    assert_eq!(json!(answer)["moved"], json!([0.011119508, 0]));
    let search = dijkstra(&map, "49.9999,10.004", "50,10.01").unwrap();
    assert_has(&search.show().to_text(), moved);
    assert_refused(route(&map, "50.1,10", "50,10"), BadInput, "off the map");
    assert_refused(
        route(&map, "10,50", "10.002,50"),
        BadInput,
        "latitude comes first: 50,10",
    );
}

#[test]
fn both_ends_on_a_one_way_stretch_obey_it() {
    let map = town(&[AROUND, ("oneway=yes", ACROSS)]);
    assert_eq!(length(&map, "50,10.0005", "50,10.0015"), "0.0715");
    assert_eq!(length(&map, "50,10.0015", "50,10.0005"), "0.6592");
}

#[test]
fn an_end_far_from_the_travellers_streets_names_one_who_gets_there() {
    let map = town(&[AROUND, ("highway=path", &[(2., 0.), (40., 0.)])]);
    let near = route(&map, "50,10", "50,10.004").unwrap();
    assert_has(&near.note.unwrap(), "A route on foot could come within 0 m");
    assert_refused(route(&map, "50,10", "50,10.04"), BadInput, "by bike");
}

#[test]
fn ends_within_a_metre_are_joined() {
    // These are 0.3 m, 0.9 m and 1.1 m from the first line's end.
    for (start, kilometres) in [
        ((2.003, 0.002), "0.3653"),
        ((2.012, 0.), "0.3662"),
        ((2., 0.01), "none"),
    ] {
        let map = town(&[("", ACROSS), ("", &[start, (2., 2.)])]);
        assert_eq!(length(&map, "50,10", "50.002,10.002"), kilometres);
    }
    let side = town(&[("", ACROSS), ("", &[(1., 0.005), (1., 2.)])]);
    assert_eq!(length(&side, "50,10", "50.002,10.001"), "0.2933");
}

#[test]
fn no_route_says_where_the_pieces_cross_or_come_closest() {
    let why = |other: &[(f64, f64)]| {
        let map = town(&[("", ACROSS), ("", other)]);
        let answer = route(&map, "50,10", "50.002,10.001").unwrap();
        assert_eq!(answer.route, None);
        answer.note.unwrap()
    };
    let bridge = why(&[(1., -1.), (1., 2.)]);
    assert_has(&bridge, "in 2 pieces");
    assert_has(&bridge, "cross at 50,10.001");
    assert_has(
        &why(&[(1., 0.1), (1., 2.)]),
        "closest at 50.0001,10.001 and 50,10.001, which are 11 m apart",
    );
}

#[test]
fn helsinki_has_the_routes_that_networkx_finds() {
    let city = Map::parse(HELSINKI).unwrap();
    assert_eq!(
        (city.town_count(), city.format(), city.warning()),
        (1414, Some(Format::Geojson), None)
    );
    let (west, east) = ("60.1712102,24.9359427", "60.1715564, 24.9533693");
    assert_eq!(length(&city, west, east), "1.2947");
    assert_eq!(length(&city, east, west), "1.5023");
    let answer = |from| route(&city, from, east);
    assert_has(
        &answer(west).unwrap().to_string(),
        "along Mannerheimintie, Postikatu,",
    );
    assert_refused(answer("Kaivokatu"), BadInput, "LAT,LON, such as 60.17");
    assert_refused(answer("160,24"), BadInput, "no place on Earth");
    let copy: Map = serde_json::from_value(json!(city)).unwrap();
    assert_eq!(json!(copy), json!(city));
    assert_eq!(copy, city);
}

#[test]
fn any_two_places_in_helsinki_have_a_route() {
    let (city, mut random) = (Map::parse(HELSINKI).unwrap(), Rng::with_seed(7));
    let mut place = || {
        let (north, east) = (random.u32(1650..1785), random.u32(9360..9530));
        format!("60.{north},24.{east}")
    };
    let stub = ["60.1746,24.9382", "60.1779,24.9450"].map(String::from);
    for [from, to] in (0..100).map(|_| [place(), place()]).chain([stub]) {
        assert_ne!(length(&city, &from, &to), "none", "{from} to {to}");
    }
}

#[test]
fn streets_that_were_saved_with_names_on_their_points_still_open() {
    let point = |name: &str, x: f64, y: f64, streets: &[&str]| json!({"name": name, "place": [x, y], "streets": streets});
    let towns = [
        point("0,0", 0.0, 0.0, &["Long Way", "Short Cut"]),
        point("1,0", 0.0, 1.0, &["Long Way"]),
        point("0,1", 1.0, 0.0, &["Long Way", "Short Cut"]),
    ];
    let roads = [["0,0", "1,0"], ["1,0", "0,1"], ["0,0", "0,1"]]
        .map(|[from, to]| json!({"from": from, "to": to, "length": 111}));
    let map = json!({"towns": towns, "roads": roads, "degrees": true});
    let map = read(json!({"version": 1, "map": map}).to_string(), "").unwrap();
    for (to, street) in [("1,0", "Long Way"), ("0,1", "Short Cut")] {
        let answer = route(&map, "0,0", to).unwrap();
        assert_eq!((answer.streets, answer.by), (vec![street.into()], None));
    }
}
