//! The exercises that ask for a route.

use super::maps::{self, setting};
use crate::Result;
use crate::check::Verdict;
use crate::check::attempt::attempt;
use crate::check::trial::Failure;
use crate::roads::presentation::figures;
use crate::roads::{Length, Map, Route, shortest_path};
use crate::words::series;

type Finder<'a> = &'a dyn Fn(&Map, &str, &str) -> Result<Route>;

/// Checks a shortest route, from the first town named to the second.
pub fn shortest_route(
    yours: impl Fn(&Map, &str, &str) -> Result<Route>,
) -> Verdict {
    check(&yours, "a length of", Route::length, shortest_path::shortest_route)
}

/// Checks a route whose longest road is as short as possible.
pub fn cyclist(yours: impl Fn(&Map, &str, &str) -> Result<Route>) -> Verdict {
    check(&yours, "a longest road of", longest_road, gentlest_route)
}

fn longest_road(route: &Route) -> Length {
    route.roads().iter().map(|road| road.length).max().unwrap_or(Length::ZERO)
}

/// The shortest tree holds such a route between any two towns.
fn gentlest_route(map: &Map, from: &str, to: &str) -> Result<Option<Route>> {
    let tree = crate::roads::spanning_tree::kruskal(map).to_map()?;
    let route = shortest_path::shortest_route(&tree, from, to)?;
    route.map(|route| Route::through(map, route.names())).transpose()
}

fn check(
    yours: Finder,
    measure: &str,
    cost: fn(&Route) -> Length,
    best: fn(&Map, &str, &str) -> Result<Option<Route>>,
) -> Verdict {
    Verdict::after_trying(maps::joined(), maps::SCOPE, |map| {
        let names: Vec<_> = map.towns().map(|town| map.name(town)).collect();
        let (from, to) = (names[0], names[names.len() - 1]);
        let best = best(&map, from, to)?.expect("every town can be reached");
        let wrong = |fault: String, figure| {
            let setting = setting(&map);
            let sentence = format!("{setting}, from {from} to {to}, {fault}");
            Failure::new(sentence, figure)
        };
        let route = retrace(yours, &map, from, to)
            .map_err(|fault| wrong(fault, figures::route(&best)))?;
        let (stops, better) = (route.names(), series(&best.names()));
        let fault = if stops[0] != from || route.end() != best.end() {
            format!("your route is {}. The way is {better}.", series(&stops))
        } else if cost(&route) > cost(&best) {
            format!(
                "your route {} has {measure} {}. For {better} it is only {}.",
                series(&stops),
                cost(&route),
                cost(&best),
            )
        } else {
            return Ok(());
        };
        Err(wrong(fault, figures::rival_routes(&route, &best)))
    })
}

/// The reader's route, retraced on this map in case it was found on a copy.
fn retrace(
    yours: Finder,
    map: &Map,
    from: &str,
    to: &str,
) -> Result<Route, String> {
    attempt(|| Route::through(map, yours(map, from, to)?.names()))?
        .map_err(|error| format!("your function gives no route. {error}"))
}
