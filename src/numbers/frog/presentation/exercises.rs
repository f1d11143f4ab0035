//! The exercises of *The frog*.

use super::figures;
use crate::Budget;
use crate::check::Verdict;
use crate::check::trial::compare;
use crate::numbers::frog::{Pond, Route, list_routes};
use crate::words::{count, list};

const MAX_PADS: u64 = 20;

/// Checks a count of the routes to a pad, in jumps of 1 or 2, that never
/// have two long jumps in a row. It tries pads 1 to 20.
pub fn tired(yours: impl Fn(u64) -> u64) -> Verdict {
    let scope = "ponds, whose routes were all listed";
    Verdict::after_trying(1..=MAX_PADS, scope, |pads| {
        let pond = Pond::new(pads, 1..=2)?;
        let mut routes = list_routes(&pond, &mut Budget::default())?;
        routes
            .retain(|route| route.jumps().windows(2).all(|two| two != [2, 2]));
        compare(
            || yours(pads),
            routes.len() as u64,
            || (format!("For pad {pads}"), figures::routes(&pond, &routes)),
        )
    })
}

/// Checks the fewest jumps that cross a pond, which is `None` if there is no
/// route. The ponds have up to 20 pads, of which one may be missing, and up
/// to three sizes of jump.
pub fn fewest_jumps(yours: impl Fn(&Pond) -> Option<usize>) -> Verdict {
    let scope = format!("ponds of up to {MAX_PADS} pads");
    Verdict::after_trying(ponds(), &scope, |pond| {
        let route = quickest(&pond);
        let right = route.as_ref().map(|route| route.jumps().len());
        compare(
            || yours(&pond),
            right,
            || (describe(&pond), figures::routes(&pond, route.as_slice())),
        )
    })
}

fn ponds() -> Vec<Pond> {
    let mut choices: Vec<u32> = (1..1 << 5).collect();
    choices.retain(|bits| bits.count_ones() <= 3);
    choices.sort_by_key(|bits| bits.count_ones());
    let mut ponds = Vec::new();
    for pads in 1..=MAX_PADS {
        for missing in [None].into_iter().chain((1..pads).map(Some)) {
            for bits in &choices {
                let jumps = (1..=5).filter(|jump| bits >> (jump - 1) & 1 == 1);
                let pond = Pond::new(pads, jumps);
                ponds.extend(pond.and_then(|pond| pond.without(missing)));
            }
        }
    }
    ponds
}

/// A route with the fewest jumps, found by keeping the best to each pad.
fn quickest(pond: &Pond) -> Option<Route> {
    let mut best = vec![Some(vec![0])];
    for pad in 1..=pond.pads() {
        let ways = pond.sources(pad).flat_map(|from| &best[from as usize]);
        let way = ways.min_by_key(|stops| stops.len());
        best.push(way.map(|stops| [stops, &[pad][..]].concat()));
    }
    best.pop()?.map(Route::new)
}

fn describe(pond: &Pond) -> String {
    let (pads, jumps) = (count(pond.pads() as usize, "pad"), pond.jumps());
    let gap = pond.missing().first().map(|pad| format!(", without pad {pad}"));
    let gap = gap.unwrap_or_default();
    format!("With {pads} and jumps of {}{gap}", list(jumps, "or"))
}
