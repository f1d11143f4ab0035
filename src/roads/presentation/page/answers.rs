//! The answer boxes for maps, routes and trees.

use super::maps;
use crate::Result;
use crate::numbers::ToNumber;
use crate::roads::shortest_path::dijkstra;
use crate::roads::spanning_tree::{Detour, kruskal};
use crate::roads::{Length, Map};
use crate::widget::answer_box::AnswerBox;
use crate::widget::typed::{self, Phrases};

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "from-g",
        label: "The towns, in order",
        wanted: "only the letters of the towns, such as A, B",
        judge: |text| {
            let map = maps::seven();
            let settled = dijkstra(&map, "G", None)?.settled();
            let order: String =
                settled.iter().map(|&town| map.name(town)).collect();
            let around = ["order", "in order", "towns", "from", "[", "]"];
            let given = typed::towns(text, &around)?;
            Ok(given == order || given == order[1..])
        },
    },
    AnswerBox {
        name: "cure",
        label: "The route that wins after adding 2",
        wanted: "the letters of the towns on the route, in order",
        judge: cure,
    },
    AnswerBox {
        name: "along-tree",
        label: "The length from A to G along your tree",
        wanted: "the length of the route along your tree",
        judge: |text| {
            let tree = kruskal(&maps::seven()).to_map()?;
            let route = dijkstra(&tree, "A", "G")?.route();
            let right = route.expect("a tree joins every town").length();
            is_length(text, ALONG_TREE, right)
        },
    },
    AnswerBox {
        name: "cheaper",
        label: "B–C must cost less than",
        wanted: "the cost that it must go below",
        judge: cheaper,
    },
    AnswerBox {
        name: "replaced",
        label: "The road that it replaces",
        wanted: "the letters at the two ends of the road, such as A-B",
        judge: |text| {
            let (ends, name) = (typed::towns(text, REPLACES)?, replaced()?.0);
            Ok(ends == name || ends.chars().rev().eq(name.chars()))
        },
    },
];

#[rustfmt::skip]
const ALONG_TREE: Phrases = &[
    "length", "distance", "long", "units", "km", "miles", "route", "a to g",
    "from a to g", "along the tree", "along my tree",
];

#[rustfmt::skip]
const BELOW: Phrases = &[
    "less than", "lower than", "cheaper than", "below", "under", "b-c",
    "bc", "cost", "costs", "must", "must go", "anything", "units", "km",
];

#[rustfmt::skip]
const REPLACES: Phrases = &[
    "road", "edge", "one", "from", "between", "replaces", "b-c replaces",
    "bc replaces",
];

fn cure(text: &str) -> Result<bool> {
    let direct = ["direct", "directly", "straight"];
    let around = ["route", "road", "path", "one", "from", "go", "wins"];
    let given = match direct.contains(&&*typed::bare(text, &around)) {
        true => "AB".to_owned(),
        false => typed::towns(text, &[&around[..], &direct].concat())?,
    };
    let map = Map::from_roads([("A", "B", 4), ("A", "C", 5), ("C", "B", 0)])?;
    let route = dijkstra(&map, "A", "B")?.route();
    Ok(route.is_some_and(|route| route.names().concat() == given))
}

fn cheaper(text: &str) -> Result<bool> {
    // Only "< 9" and "cost < 9" mean "less than 9":
    // "9 < cost" and "<= 9" do not.
    let limit = text.split_once('<').filter(|(left, right)| {
        typed::bare(left, BELOW).is_empty() && !right.contains('=')
    });
    is_length(limit.map_or(text, |sides| sides.1), BELOW, replaced()?.1)
}

fn is_length(text: &str, around: Phrases, right: Length) -> Result<bool> {
    Ok(typed::number(text, around)? == right.to_string().to_number()?)
}

/// The longest road of the tree between B and C: its ends, and its length.
fn replaced() -> Result<(String, Length)> {
    let map = maps::ten();
    let detour = Detour::between(&kruskal(&map).to_map()?, &map, "B", "C")?;
    let roads = detour.route().into_iter().flat_map(|route| route.roads());
    let longest =
        roads.max_by_key(|road| road.length).expect("a tree joins every town");
    Ok((
        [longest.from, longest.to].map(|town| map.name(town)).concat(),
        longest.length,
    ))
}
