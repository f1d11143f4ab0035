//! `solve route` and `solve tree`.

use super::{SEVEN, TEN};
use crate::support::{Ran, assert_has, command, run, write};
use serde_json::{Value, json};

fn solve(args: &str, map: &str) -> Ran {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path().join("map"), map);
    let mut solve = command(&dir, &["solve"]);
    run(solve
        .args(args.split(' '))
        .stdin(std::fs::File::open(dir.path().join("map")).unwrap()))
}

#[test]
fn json_has_the_promised_keys() {
    let route = "route map --from A --to C";
    for (args, map, expected) in [
        (
            "route map --from A --to G",
            SEVEN,
            json!({"length": 10, "route": ["A", "B", "C", "D", "G"]}),
        ),
        (
            "route map --from G --to A --one-way",
            SEVEN,
            json!({"length": null, "route": null}),
        ),
        (
            "route - --from A --to A",
            SEVEN,
            json!({"length": 0, "route": ["A"]}),
        ),
        (route, "A,B,0.1\nB,C,0.2", json!({"length": 0.3})),
        (route, "A,B,0\nB,C,1e-8", json!({"length": 1e-8})),
        (
            route,
            "A,B,2500000000\nB,C,2500000000",
            json!({"length": 5_000_000_000u64}),
        ),
        (route, "A,A,1\nA,C,9\nA,C,4\nA,C,7", json!({"length": 4})),
        (
            "route map --from A --to C --two-way",
            "A,C,9\nC,A,4",
            json!({"length": 4}),
        ),
        ("tree map", "A,C,9\nC,A,4", json!({"length": 4})),
        (
            "route map --to A",
            r#"{"version":2,"from":"B","to":"B","map":{"roads":[{"from":"A","to":"B","length":3}]}}"#,
            json!({"route": ["B", "A"]}),
        ),
        (
            "tree map",
            TEN,
            json!({"length": 83, "components": 1, "format": "roads"}),
        ),
        (
            "tree map",
            "C,D,2\nB,A,2\nX,X,1",
            json!({"components": 3, "roads": [["C", "D", 2], ["B", "A", 2]]}),
        ),
    ] {
        let stdout = solve(&format!("{args} --json"), map).succeeds().stdout;
        let answer: Value = serde_json::from_str(&stdout).unwrap();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(answer.get(key), Some(value), "{args} on {map}");
        }
    }
}

#[test]
fn words_say_when_there_is_no_route_or_no_single_tree() {
    let map = "A,B,1\nX,Y,2";
    assert_has(
        &solve("route map --from A --to Y", map).succeeds().stdout,
        "no route from A to Y",
    );
    let said = solve("tree map", map).succeeds().stdout;
    assert_has(&said, "in 2 pieces");
    assert_has(&said, "Read as a list of roads, with 4 towns.");
}

#[test]
fn bad_input_exits_with_2_and_names_the_file() {
    solve("tree map", "A,B,1\nB,C,-2").fails(2, "map: On line 2");
    solve("route map --from A", SEVEN).fails(2, "Give --from and --to");
    solve("tree map", "A,B,3\nb,C,4").fails(2, "use --assume same-town");
    solve("tree nowhere.csv", "").fails(2, "nowhere.csv: It cannot be read");
    solve("route map --from a --to G", SEVEN).fails(2, "nearest name is \"A\"");
}

#[test]
fn a_town_may_be_named_like_a_flag() {
    for ends in ["--from=-x --to=--y", "--from -x --to --y"] {
        let ran = solve(&format!("route map {ends} --json"), "-x,--y,2");
        assert_has(&ran.succeeds().stdout, r#""route":["-x","--y"]"#);
    }
}

#[test]
fn flags_say_how_to_read_a_file() {
    let said = |args, map| solve(args, map).succeeds().stdout;
    let flags =
        "tree - --columns from=v,to=u --columns length=time --encoding latin1";
    assert_has(&said(flags, "u,v,km,time\nA,é,1,9"), "Ã©–A 9");
    assert_has(
        &said("tree map --format degrees", "A,0,0\nB,1,0"),
        "length 111.2 km",
    );
    let line = r#"{"type":"LineString","coordinates":[[151,-33],[151,-34]]}"#;
    let answer = said("route map --from -33.001,151 --to -34,151 --json", line);
    assert_has(&answer, r#""route":["-33.001,151","-34,151"]"#);
    assert_has(&answer, r#""unit":"km","by":"car""#);
    assert_has(&said("tree map --by foot", line), "The tree on foot");
    assert_has(
        &said("tree map --assume same-town,decimal-comma", "A;B;1,500\nb;C;4"),
        "length 5.5",
    );
    solve("tree map --format csv", "").fails(2, "is no format");
    solve("tree map --columns km", "").fails(2, "needs a role");
}
