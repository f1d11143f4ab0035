//! Maps, their files, and the two algorithms.

mod figures;
mod files;
mod globe;
mod limits;
mod maps;
mod options;
mod questions;
mod shortest_path;
mod solve;
mod spanning_tree;
mod street_rules;
mod streets;
mod workbooks;

pub use figures::gallery;
pub use workbooks::workbook;

use fastrand::Rng;
use perfect_play::Result;
use perfect_play::roads::{Map, ReadOptions, Traffic};

const SEVEN: &str = "A B 3\nA C 6\nB C 2\nB D 4\nB E 3\nC D 1\nC F 4\nD F 2\n\
                     D G 4\nE G 6\nF G 3";
const TEN: &str = "A J 4\nI J 5\nB J 7\nH I 8\nG I 8\nA B 9\nF I 10\nB H 11\n\
                   G H 11\nF G 11\nE H 12\nA D 13\nC E 16\nB C 17\nC D 19";

/// Often in pieces, with ties, zeros, loops, parallel and one-way roads, and
/// places that have little to do with the lengths.
fn random_map(random: &mut Rng, most_towns: usize) -> Map {
    let (towns, mut map) = (random.usize(1..=most_towns), Map::new());
    for town in 0..towns {
        map.add_town(&town.to_string()).unwrap();
    }
    let least = random.u32(..2);
    for _ in 0..random.usize(..=3 * towns) {
        let [from, to] = [0; 2].map(|_| random.usize(..towns).to_string());
        let length = f64::from(random.u32(least..30)) / 10.0;
        match random.u8(..4) {
            0 => map.add_one_way_road(&from, &to, length).unwrap(),
            _ => map.add_road(&from, &to, length).unwrap(),
        }
    }
    let place =
        |town: usize| (town.to_string(), random.u8(..20), random.u8(..20));
    map.with_places((0..towns).map(place)).unwrap()
}

/// "A-B 3, B>C 4", where the second is one-way.
fn spelled(map: &Map) -> String {
    let spell = |road: perfect_play::roads::Road| {
        let sign = if road.one_way { '>' } else { '-' };
        format!(
            "{}{sign}{} {}",
            map.name(road.from),
            map.name(road.to),
            road.length
        )
    };
    map.roads().map(spell).collect::<Vec<_>>().join(", ")
}

/// `flags` are as on the command line.
fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Map> {
    let mut options = ReadOptions::new();
    for flag in flags.split("--").skip(1).map(str::trim) {
        options = match flag.split_once(' ').unwrap_or((flag, "")) {
            ("format", name) => options.format(name.parse()?),
            ("columns", columns) => options.columns(columns)?,
            ("encoding", label) => options.encoding(label)?,
            ("assume", words) => options.assume(words)?,
            ("sheet", name) => options.sheet(name),
            ("by", name) => options.by(name.parse()?),
            ("one-way", "") => options.traffic(Traffic::OneWay),
            ("two-way", "") => options.traffic(Traffic::TwoWay),
            _ => panic!("{flag}"),
        };
    }
    options.read(bytes.as_ref())
}

/// The map's roads, or else the error.
fn outcome(bytes: impl AsRef<[u8]>, flags: &str) -> String {
    read(bytes, flags).map_or_else(|it| it.to_string(), |it| spelled(&it))
}

/// The file is refused for `cause`, with just these options, which give these roads.
#[track_caller]
fn assert_asks(bytes: impl AsRef<[u8]>, cause: &str, ways: &[(&str, &str)]) {
    let said = outcome(&bytes, "");
    crate::support::assert_has(&said, cause);
    let offered = said.split(", use ").skip(1);
    let offered = offered.map(|it| it.split(". If ").next().unwrap());
    assert_eq!(
        Vec::from_iter(offered.map(|it| it.trim_end_matches('.'))),
        Vec::from_iter(ways.iter().map(|it| it.0)),
        "{said}"
    );
    for (flags, roads) in ways {
        crate::support::assert_has(&outcome(&bytes, flags), roads);
    }
}
