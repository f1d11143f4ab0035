//! The exercises about loops and trees.

use super::maps::{self, setting};
use crate::check::Verdict;
use crate::check::attempt::attempt;
use crate::check::trial::{Failure, Trial, compare};
use crate::roads::presentation::figures;
use crate::roads::shortest_path::shortest_route;
use crate::roads::spanning_tree::{Forest, kruskal};
use crate::roads::{Map, Town};

/// Checks a shortest spanning tree.
pub fn spanning_tree(yours: impl Fn(&Map) -> Forest) -> Verdict {
    Verdict::after_trying(maps::joined(), maps::SCOPE, |map| {
        try_tree(&yours, &map)
    })
}

fn try_tree(yours: &dyn Fn(&Map) -> Forest, map: &Map) -> Trial {
    let wrong = |fault, figure| {
        Failure::new(format!("{}, {fault}", setting(map)), figure)
    };
    // A road from some other map would make the verifier or the figure panic.
    let flaw = attempt(|| {
        let mut tree = Forest::new(map);
        yours(map).roads().into_iter().for_each(|road| tree.accept(road));
        tree.verify().err().map(|why| (why, figures::forest(&tree)))
    });
    match flaw {
        Ok(None) => Ok(()),
        Ok(Some((why, figure))) => {
            Err(wrong(format!("you build the roads below. {why}"), figure))
        }
        Err(panic) => Err(wrong(panic, figures::map(map))),
    }
}

/// Checks whether a new road between two towns would close a loop. The map
/// holds the roads built so far, which make no loop, and may be in pieces.
pub fn closes_loop(yours: impl Fn(&Map, Town, Town) -> bool) -> Verdict {
    Verdict::after_trying(forests(), maps::SCOPE, |map| try_pairs(&yours, &map))
}

/// Every forest of up to four towns, and then half-built larger trees.
fn forests() -> Vec<Map> {
    let small = (2..=4).flat_map(|towns| maps::every_map(towns, 1));
    let small =
        small.filter(|map| kruskal(map).roads().len() == map.road_count());
    let large = (5..=30).flat_map(|towns| {
        let map = Map::countryside(towns, 1)?;
        map.keeping(kruskal(&map).roads().into_iter().take(towns * 3 / 4))
    });
    small.chain(large).collect()
}

fn try_pairs(yours: &dyn Fn(&Map, Town, Town) -> bool, map: &Map) -> Trial {
    for a in map.towns() {
        for b in map.towns().filter(|&b| b != a && map.road(a, b).is_none()) {
            let (from, to) = (map.name(a), map.name(b));
            let way = shortest_route(map, from, to)?;
            compare(
                || yours(map, a, b),
                way.is_some(),
                || {
                    let road = format!("for a road from {from} to {to}");
                    let figure = way
                        .as_ref()
                        .map_or_else(|| figures::map(map), figures::route);
                    (format!("{}, {road}", setting(map)), figure)
                },
            )?;
        }
    }
    Ok(())
}
