//! One step of an algorithm at full width, for the steppers in the page.

use super::pen::Pen;
use super::picture::Subject;
use super::scene::Scene;
use super::shortest_path::{
    State, ending, keys, region, step_legend, widest_label,
};
use super::view::SMALL;
use crate::draw::canvas::Point;
use crate::draw::legend::Legend;
use crate::draw::mark::Mark;
use crate::draw::{Figure, Snapshot, WIDTH};
use crate::roads::shortest_path::Search;
use crate::roads::spanning_tree::{Forest, Step};
use crate::roads::{Length, Town};
use crate::words::count;

pub(super) fn take(scene: &Scene, state: &str, mut legend: Legend) -> Snapshot {
    let (panel, view) = (scene.whole(&mut legend), scene.whole_view());
    let share = |&(x, y): &Point| (x / WIDTH, y / view.height);
    let map = super::describe::description(scene.map);
    Snapshot {
        figure: Figure::new(format!("{map} {state}"), vec![panel], &legend),
        tallness: view.height / WIDTH,
        spots: view.points.iter().map(share).collect(),
    }
}

/// How far a search has spread. It has no words, so it may be shown small.
pub(crate) fn ripple_snapshot(search: &Search, settled: usize) -> Snapshot {
    let total = search.steps().len();
    let mut scene = if settled >= total {
        ending(search).0
    } else {
        region(search, settled)
    };
    scene.marks.clear();
    let state = format!("{} settled.", count(settled.min(total), "town"));
    take(&scene, &state, Legend::default())
}

/// A search, once this many towns are settled.
pub(crate) fn search_subject(search: &Search, settled: usize) -> Subject<'_> {
    let (map, is_over) = (search.map(), settled >= search.steps().len());
    let is_small = map.town_count() <= SMALL && !map.is_streets();
    let mut scene =
        if is_over { ending(search).0 } else { region(search, settled) };
    let mut legend = match is_small && !is_over {
        true => step_legend(),
        false => keys(is_over && search.route().is_some()),
    };
    if is_small {
        let mut state = State::new(search);
        let turns = search.steps().take(settled);
        let now =
            turns.map(|turn| state.advance(turn.town, turn.labels)).last();
        match now {
            Some(now) if is_over => scene.values = now.values,
            Some(now) => scene = now,
            None => _ = scene.values.insert(search.start(), Length::ZERO),
        }
        // The reader needs every length, to guess the next step.
        scene.background(Pen::Faint);
        (scene.measured, scene.widest_value) = (None, widest_label(search));
    } else {
        // A faint street is too pale to find a corner by.
        let faint = scene.roads.iter_mut().filter(|it| it.1 == Pen::Faint);
        faint.for_each(|it| it.1 = Pen::Plain);
    }
    if settled == 0 {
        scene.town(search.start(), Mark::Candidate);
    }
    let is_unsettled = |&goal: &Town| {
        goal != search.start() && !(is_over && search.route().is_some())
    };
    if let Some(goal) = search.goal().filter(is_unsettled) {
        if scene.marks.get(&goal) != Some(&Mark::Candidate) {
            scene.town(goal, Mark::Second);
        }
        legend.token(Mark::Second, "the goal");
    }
    let state = format!("{} settled.", count(settled, map.town_noun()));
    Subject { scene, legend, state }
}

/// A network, once this many of its `total` roads have been built or refused.
/// Only the latest refusal is marked, and at the end the tree stands alone.
pub(crate) fn forest_subject(
    forest: &Forest,
    decided: usize,
    total: usize,
) -> Subject<'_> {
    let (map, mut scene) = (forest.map(), Scene::new(forest.map()));
    let (is_over, mut built) = (decided >= total, 0);
    for (index, Step { road, is_built }) in forest.steps().enumerate() {
        let is_latest = index + 1 == decided && !is_over;
        let pen = match is_built {
            _ if index >= decided => Pen::Faint,
            true if is_latest => Pen::Route,
            true => Pen::Chosen,
            false if is_latest => Pen::Refused,
            false => Pen::Faint,
        };
        built += usize::from(is_built && index < decided);
        // Between places, the roads that lost are only clutter.
        let has_lost = pen == Pen::Faint && (is_over || index < decided);
        if !(has_lost && map.is_complete()) {
            scene.roads([road.two_way()].into_iter(), pen);
        }
        if is_latest {
            scene.town(road.from, Mark::First);
            scene.town(road.to, Mark::First);
        }
    }
    let mut legend = Legend::default();
    if is_over {
        legend.key(Pen::Chosen.swatch(), "built");
    } else {
        legend.key(Pen::Route.swatch(), "built now");
        legend.key(Pen::Chosen.swatch(), "built before");
        legend.key(Pen::Refused.swatch(), "refused now");
    }
    Subject { scene, legend, state: format!("{} built.", count(built, "road")) }
}
