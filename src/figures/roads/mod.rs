//! Pictures of maps, routes and trees.
//!
//! | to see | use |
//! |---|---|
//! | a map, or a route on it | [`map`], [`route`], [`route_beside_map`] |
//! | a search, town by town | [`search_frames`] |
//! | where searches went | [`search`], [`searches`] |
//! | Kruskal's algorithm, road by road | [`forest_frames`] |
//! | the roads that were built | [`forest`] |
//! | the way round a road that was not | [`detour`] |
//!
//! Names and lengths are written wherever there is room. On a large map,
//! roads that fall on the same spot are drawn once, so the size of a figure
//! has a ceiling.

mod crowd;
mod labels;
mod paint;
mod scene;
mod shortest_path;
#[cfg(feature = "web")]
mod snapshot;
mod spanning_tree;
mod view;

pub use shortest_path::{search, search_frames, searches};
#[cfg(feature = "web")]
pub(crate) use snapshot::{Snapshot, forest_snapshot, search_snapshot};
pub use spanning_tree::{detour, forest, forest_frames};

use super::Figure;
use super::legend::Legend;
use super::mark::Mark;
use crate::roads::{Map, Road, Route};
use crate::words::{brief, count, series_by};
use scene::{Pen, Scene};

/// A map's towns and roads.
pub fn map(map: &Map) -> Figure {
    let mut legend = Legend::default();
    let mut scene = Scene::new(map);
    if map.is_complete() {
        legend.note("Every two towns are joined by a straight road.");
    }
    scene.background(Pen::Plain);
    Figure::new(description(map), vec![scene.whole(&mut legend)], &legend)
}

fn description(map: &Map) -> String {
    let towns = count(map.town_count(), "town");
    if map.is_complete() {
        return format!(
            "A map of {towns}, each with a straight road to every other."
        );
    }
    let roads: Vec<_> = map.roads().collect();
    let amount = count(roads.len(), "road");
    format!("A map of {towns} and {amount}{}", listed(map, &roads))
}

/// A route, on its map.
pub fn route(route: &Route) -> Figure {
    let mut scene = Scene::new(route.map());
    scene.background(Pen::Faint);
    trace(&mut scene, route);
    let mut legend = Legend::default();
    legend.key(
        Pen::Route.swatch(),
        format!("the route, of length {}", route.length()),
    );
    let description = format!("A map, with a route marked: {}.", stops(route));
    Figure::new(description, vec![scene.whole(&mut legend)], &legend)
}

/// The whole map, and beside it a route alone.
pub fn route_beside_map(route: &Route) -> Figure {
    let (mut whole, mut alone) =
        (Scene::new(route.map()), Scene::new(route.map()));
    whole.background(Pen::Plain);
    trace(&mut alone, route);
    let title = format!("The route: {}", labels::figure(route.length()));
    let panels = vec![whole.frame("The map", 2), alone.frame(&title, 2)];
    let description =
        format!("A map, and beside it the route {}.", stops(route));
    Figure::new(description, panels, &Legend::default())
}

/// A reader's route, and beside it a better one.
pub(crate) fn rival_routes(yours: &Route, best: &Route) -> Figure {
    let panel = |title, route: &Route| {
        let mut scene = Scene::new(route.map());
        scene.background(Pen::Plain);
        trace(&mut scene, route);
        scene.frame(title, 2)
    };
    let description = format!(
        "A map with your route, {}, and again with the best, {}.",
        stops(yours),
        stops(best)
    );
    let panels = vec![panel("Your route", yours), panel("The best", best)];
    Figure::new(description, panels, &Legend::default())
}

/// Marks a route. Its ends are the first to be named.
fn trace(scene: &mut Scene, route: &Route) {
    scene.roads(route.roads().iter().copied(), Pen::Route);
    let towns = route.towns();
    if route.map().town_count() <= scene::SMALL {
        towns.iter().for_each(|&town| scene.town(town, Mark::FirstFaint));
    }
    scene.town(towns[0], Mark::First);
    scene.town(route.end(), Mark::First);
}

fn stops(route: &Route) -> String {
    let names =
        series_by(&route.towns(), 20, |&town| brief(route.map().name(town)));
    format!("{names}, of length {}", route.length())
}

/// The end of a sentence: ": A–B 3, B–C 4."
fn listed(map: &Map, roads: &[Road]) -> String {
    let spell =
        |road: &Road| format!("{} {}", map.road_name(road), road.length);
    if roads.is_empty() {
        ".".to_owned()
    } else {
        format!(": {}.", series_by(roads, 24, spell))
    }
}
