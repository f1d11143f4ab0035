//! A reader's own route or network, and the algorithm's laid over it.

use super::pen::Pen;
use super::scene::Scene;
use super::snapshot::take;
use crate::draw::Snapshot;
use crate::draw::legend::Legend;
use crate::draw::mark::Mark;
use crate::roads::{Map, Road, Route, Town};
use crate::words::count;

/// Draws the reader's roads, and how `best` differs if it is given.
fn overlay(scene: &mut Scene, yours: &[Road], best: Option<&[Road]>) -> Legend {
    let mut legend = Legend::default();
    let Some(best) = best else {
        scene.roads(yours.iter().copied(), Pen::Route);
        legend.key(Pen::Route.swatch(), "yours");
        return legend;
    };
    let is_in =
        |all: &[Road], road: &Road| all.iter().any(|r| r.ends() == road.ends());
    for road in yours.iter().chain(best) {
        let pen = match (is_in(yours, road), is_in(best, road)) {
            (true, true) => Pen::Route,
            (true, false) => Pen::Refused,
            (false, _) => Pen::Chosen,
        };
        scene.roads.push((*road, pen));
    }
    legend.key(Pen::Route.swatch(), "in both");
    legend.key(Pen::Refused.swatch(), "only in yours");
    legend.key(Pen::Chosen.swatch(), "only in the best");
    legend
}

/// A route that is on its way to `goal`.
pub(crate) fn route_attempt(
    yours: &Route,
    goal: Town,
    best: Option<&Route>,
) -> Snapshot {
    let mut scene = Scene::new(yours.map());
    scene.background(Pen::Plain);
    let legend = overlay(&mut scene, yours.roads(), best.map(Route::roads));
    for town in yours.towns() {
        scene.town(town, Mark::FirstFaint);
    }
    scene.town(goal, Mark::Chosen);
    scene.town(yours.end(), Mark::First);
    let state = format!("Your route is {}.", super::describe::stops(yours));
    take(&scene, &state, legend)
}

/// A network. The roads of `map` are shown faintly behind it.
pub(crate) fn network_attempt(
    map: &Map,
    yours: &[Road],
    best: Option<&[Road]>,
) -> Snapshot {
    let mut scene = Scene::new(map);
    scene.background(Pen::Plain);
    let legend = overlay(&mut scene, yours, best);
    take(&scene, &format!("{} built.", count(yours.len(), "road")), legend)
}
