//! The worksheets for maps, routes and trees.

use super::drive::across;
use super::maps;
use crate::Result;
use crate::roads::presentation::figures;
use crate::roads::shortest_path::dijkstra;
use crate::roads::spanning_tree::{Detour, kruskal};
use crate::roads::{Map, Road, Route};
use crate::widget::worksheet::{Sheet, pick};
use crate::words::{series, series_of};
use fastrand::Rng;

fn one_of_the_shortest(route: &Route) -> String {
    format!(
        "Its length is {}. One such route is {}.",
        route.length(),
        series(&route.names())
    )
}

fn with_length(map: &Map, road: &Road) -> String {
    format!("{} {}", map.road_name(road), road.length)
}

pub fn shortest_path(random: &mut Rng) -> Result<Sheet> {
    let map = maps::invented(3, random.u32(..).into())?;
    let (search, route) = (dijkstra(&map, "A", None)?, across(&map)?);
    let labels = series_of(&search.settled(), |&town| {
        format!("{} {}", map.name(town), search.label(town).unwrap_or_default())
    });
    let first =
        Vec::from_iter(search.steps().take(1).flat_map(|step| step.labels));
    let first = series_of(&first, |(road, label)| {
        format!("{} {label}", map.name(road.to))
    });
    let closed = pick(random, route.roads());
    let rest = map.without([(map.name(closed.from), map.name(closed.to))])?;
    let other =
        dijkstra(&map, "C", "G")?.route().expect("the map is in one piece");
    let tasks = vec![
        (
            "Settle A. Which towns get a label, and what are the labels?"
                .to_owned(),
            format!("{first}."),
        ),
        (
            "Go on until every town is settled. List them in that order, each \
             with its distance from A."
                .to_owned(),
            format!(
                "{labels}. Towns at the same distance may come in either \
                 order."
            ),
        ),
        (
            "Find a shortest route from A to I.".to_owned(),
            one_of_the_shortest(&route),
        ),
        (
            format!(
                "The road {} is closed. Find a shortest route from A to I now.",
                map.road_name(&closed)
            ),
            one_of_the_shortest(&across(&rest)?),
        ),
        (
            "With every road open again, find a shortest route from C to G."
                .to_owned(),
            one_of_the_shortest(&other),
        ),
    ];
    let rules = "Give the start the label 0. Then settle the unsettled town \
                 with the smallest label, and offer each of its neighbours \
                 that label plus the road. A town keeps the smallest offer. \
                 Go by the numbers, since some roads wind.";
    Ok(Sheet { rules, figure: Some(figures::map(&map)), tasks })
}

pub fn spanning_tree(random: &mut Rng) -> Result<Sheet> {
    let map = maps::invented(3, random.u32(..).into())?;
    let forest = kruskal(&map);
    let (built, tree) = (forest.roads(), forest.to_map()?);
    let ends = |road: &Road| (map.name(road.from), map.name(road.to));
    let spare: Vec<_> = map.without(built.iter().map(ends))?.roads().collect();
    let (cheaper, flooded) = (pick(random, &spare), pick(random, &built));
    let detour =
        Detour::between(&tree, &map, ends(&cheaper).0, ends(&cheaper).1)?;
    let round = detour.route().expect("a tree joins every town").roads();
    let longest =
        round.iter().map(|road| road.length).max().unwrap_or_default();
    let tasks = vec![
        (
            format!(
                "How many roads does it take to join these {} towns with no \
                 loop? Why?",
                map.town_count()
            ),
            format!("{}. Each road joins two pieces into one.", built.len()),
        ),
        (
            "List the roads that Kruskal's algorithm builds, in order."
                .to_owned(),
            format!(
                "{}. Roads of one length may be taken in any order, which can \
                 give another tree of the same cost.",
                series_of(&built, |road| with_length(&map, road))
            ),
        ),
        (
            "What does the network cost?".to_owned(),
            format!("{}.", forest.length()),
        ),
        (
            format!(
                "The road {} gets cheaper. Below what cost must every \
                 cheapest network use it?",
                map.road_name(&cheaper)
            ),
            format!(
                "Below {longest}, the longest road on the way round through \
                 the tree."
            ),
        ),
        (
            format!(
                "Go back to the first prices. A flood rules out the road {}. \
                 What does the cheapest network cost now?",
                map.road_name(&flooded)
            ),
            format!("{}.", kruskal(&map.without([ends(&flooded)])?).length()),
        ),
    ];
    let rules = "Every town must be joined to every other, as cheaply as \
                 possible. The map shows where roads could go, and what each \
                 costs. Kruskal's algorithm takes the roads from the cheapest \
                 up, and builds each unless it would close a loop.";
    Ok(Sheet { rules, figure: Some(figures::map(&map)), tasks })
}
