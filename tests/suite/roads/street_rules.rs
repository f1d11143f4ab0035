//! Who may use a line of GeoJSON, and which way.

use super::streets::{collection, feature};
use super::{assert_asks, outcome, read};
use crate::support::{assert_has, assert_refused};
use perfect_play::ErrorKind::BadInput;
use serde_json::{Value, json};

fn street(properties: Value) -> String {
    feature(properties, "LineString", json!([[0, 0], [0, 1], [0, 1]]))
        .to_string()
}

/// For a car, a bike and a walker: `=` both ways, `>` on, `<` back, `.` closed.
fn ways(text: &str) -> String {
    let sign = |by| match &outcome(text, &format!("--by {by}"))[..7] {
        "0,0-1,0" => '=',
        "0,0>1,0" => '>',
        "1,0>0,0" => '<',
        "No stre" | "This Ge" => '.',
        other => panic!("{other}"),
    };
    ["car", "bike", "foot"].map(sign).into_iter().collect()
}

#[test]
fn classes_access_and_directions_follow_openstreetmap() {
    for (tags, expected) in [
        ("", "==="),
        ("power=4", "==="),
        ("oneway=yes", ">>="),
        ("highway=residential", "==="),
        ("highway=primary_link oneway=-1", "<<="),
        ("highway=motorway", ">.."),
        ("highway=motorway oneway=no", "=.."),
        ("highway=trunk motorroad=yes", "=.."),
        ("highway=tertiary junction=roundabout", ">>="),
        ("highway=secondary oneway=reversible", "..="),
        ("highway=track", ".=="),
        ("highway=cycleway", ".=."),
        ("highway=cycleway foot=designated", ".=="),
        ("highway=footway", "..="),
        ("highway=footway bicycle=yes", ".=="),
        ("highway=footway access=yes", "..="),
        ("highway=steps", "..="),
        ("highway=steps oneway:foot=yes", "..>"),
        ("highway=pedestrian area=yes motor_vehicle=yes", "..="),
        ("highway=service access=private", "..."),
        ("highway=service access=no foot=yes", "..="),
        ("highway=service access=destination", "==="),
        ("highway=residential motor_vehicle=no", ".=="),
        ("highway=residential vehicle=no bicycle=yes", ".=="),
        ("highway=residential oneway=yes oneway:bicycle=no", ">=="),
        ("highway=residential oneway=yes cycleway=opposite_lane", ">=="),
        ("highway=proposed", "..."),
        ("highway=construction foot=yes", "..."),
        ("highway=raceway", "..."),
        ("waterway=river", "..."),
        ("highway=residential railway=tram", "==="),
    ] {
        let pairs = tags.split(' ').filter_map(|it| it.split_once('='));
        assert_eq!(ways(&street(Value::from_iter(pairs))), expected, "{tags}");
    }
}

#[test]
fn tags_are_read_as_each_exporter_writes_them() {
    let gdal = r#""note"=>"a \"b\", c","oneway"=>"yes","foot"=>"no""#;
    for (properties, expected) in [
        (json!(null), "==="),
        (json!({"tags": {"highway": "service", "oneway": "1"}}), ">>="),
        (json!({"highway": "service", "other_tags": gdal}), ">>."),
        (json!({"highway": "service", "oneway": true, "access": null}), ">>="),
        (json!({"highway": ["service", "steps"], "oneway": false}), "..="),
        (json!({"highway": "['service', 'track']", "access": "nan"}), ".=="),
        (json!({"highway": "service", "motor_vehi": "no"}), ".=="),
        (json!({"oneway": "yes", "oneway_bic": "no"}), ">=="),
        (json!({"fclass": "residential", "oneway": "B"}), "==="),
        (json!({"fclass": "residential", "oneway": "F"}), ">>="),
        (json!({"FCLASS": "track_grade2", "ONEWAY": "T"}), ".<="),
    ] {
        assert_eq!(ways(&street(properties.clone())), expected, "{properties}");
    }
}

#[test]
fn only_a_walker_follows_the_edge_of_a_square() {
    let ring = json!([[[0, 0], [0, 1], [1, 1], [0, 0]]]);
    let area = |tags| feature(tags, "Polygon", ring.clone()).to_string();
    assert_eq!(ways(&area(json!({"highway": "pedestrian"}))), "..=");
    assert_eq!(ways(&area(json!({"building": "yes"}))), "...");
    assert_asks(
        area(json!({"highway": "pedestrian"})),
        "No street here can be used by car",
        &[("--by foot", "0,0-1,0")],
    );
}

#[test]
fn a_property_that_may_change_the_answer_is_a_question() {
    assert_asks(
        street(json!({"dir": "yes"})),
        "which way a street runs",
        &[("--columns oneway=dir", "0,0>1,0"), ("--columns skip=dir", "0-1")],
    );
    assert_asks(
        street(json!({"oneway": "mostly"})),
        "\"mostly\"",
        &[("--columns oneway=none", "0,0-1,0")],
    );
    assert_asks(
        street(json!({"railway": "rail"})),
        "only lines tagged railway",
        &[("--columns skip=railway", "0,0-1,0")],
    );
    let costing = |costs: [u32; 2]| {
        collection([0, 1].map(|n| {
            let line = json!([[0, n], [0, n + 1]]);
            feature(json!({"cost": costs[n]}), "LineString", line)
        }))
    };
    assert_has(&outcome(costing([7, 7]), ""), "1,0-2,0");
    assert_asks(
        costing([7, 70]),
        "not the length of the line",
        &[("--columns skip=cost", "1,0-2,0")],
    );
    let plain = street(json!({}));
    assert_refused(read(&plain, "--columns oneway=dir"), BadInput, "\"dir\"");
    assert_refused(read(&plain[..40], ""), BadInput, "EOF");
    let metres = feature(json!({}), "Point", json!([385_000, 6_672_000]));
    assert_refused(read(metres.to_string(), ""), BadInput, "WGS 84");
}
