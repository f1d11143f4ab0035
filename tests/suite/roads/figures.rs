//! Pictures of maps, from one town to many thousands.

use super::{SEVEN, TEN, random_map};
use crate::support::assert_has;
use perfect_play::figures::{Figure, roads as draw};
use perfect_play::prelude::*;
use perfect_play::roads::Map;
use perfect_play::roads::shortest_path::dijkstra;
use perfect_play::roads::spanning_tree::{Detour, kruskal};

fn figures_of(map: &Map) -> Vec<Figure> {
    let names: Vec<_> = map.towns().map(|town| map.name(town)).collect();
    let search =
        dijkstra(map, names[0], names[names.len().min(2) - 1]).unwrap();
    let everywhere = dijkstra(map, names[0], None).unwrap();
    let tree = kruskal(map);
    let detour = map.roads().last().map(|road| {
        let (from, to) = (map.name(road.from), map.name(road.to));
        Detour::between(&tree.to_map().unwrap(), map, from, to).unwrap()
    });
    let mut figures = vec![
        draw::map(map),
        draw::search(&everywhere),
        draw::searches(&[("one", &search), ("all", &everywhere)]),
        draw::search_frames(&everywhere),
        draw::forest(&tree),
        draw::forest_frames(&tree),
    ];
    figures.extend(search.route().iter().map(draw::route));
    figures.extend(search.route().iter().map(draw::route_beside_map));
    figures.extend(detour.iter().map(draw::detour));
    figures
}

pub fn gallery() -> Vec<Figure> {
    let mut random = fastrand::Rng::with_seed(1);
    let long = format!(
        "{},Llanfairpwllgwyngyll,1e-8\nX,Llanfairpwllgwyngyll,5e9",
        "W".repeat(200)
    );
    let texts = ["A A 0", "A 0 0\nB 0 0", "A 0 0\nB 0 9", SEVEN, TEN, &long];
    let mut maps = texts.map(|text| Map::parse(text).unwrap()).to_vec();
    maps.extend(
        [4, 25, 60, 61, 400, 13_509].map(|n| Map::countryside(n, 1).unwrap()),
    );
    maps.extend([8, 50, 3000].map(|towns| random_map(&mut random, towns)));
    for towns in [52, 2000] {
        let place =
            |n: u32| (format!("Town {n}"), random.u16(..), random.u16(..));
        maps.push(Map::from_places((0..towns).map(place)).unwrap());
    }
    let pairs = (0..30).flat_map(|a| {
        (0..a).map(move |b| (a.to_string(), b.to_string(), a + b))
    });
    maps.push(Map::from_roads(pairs).unwrap());
    let mut figures: Vec<_> = maps.iter().flat_map(figures_of).collect();
    figures.push(draw::map(&Map::new()));
    figures
}

#[test]
fn a_towns_name_stays_text_in_every_figure_and_table() {
    let map = Map::parse(
        "<script>,A & B,1\nA & B,\"$x$ \"\"\",2\n<script>,\"$x$ \"\"\",9",
    )
    .unwrap();
    let search = dijkstra(&map, "<script>", "A & B").unwrap();
    let mut table = Table::new(&["route"]);
    table.add_row(&[&search.route()]);
    let mut outputs: Vec<_> = figures_of(&map).iter().map(Show::show).collect();
    outputs.extend([search.show(), table.show(), map.town("<scrip").show()]);
    for output in outputs {
        for html in [output.to_page_html(), output.to_notebook_html()] {
            assert!(
                !html.contains("<scr") && !html.contains("A & B"),
                "{html}"
            );
        }
    }
    for svg in figures_of(&map).iter().map(Figure::to_svg) {
        assert!(!svg.contains("<scr") && !svg.contains("A & B"), "{svg}");
    }
    assert_has(&draw::map(&map).to_svg(), ">&lt;script&gt;</text>");
}

#[test]
fn a_small_map_shows_every_name_and_length() {
    for text in [SEVEN, TEN] {
        let map = Map::parse(text).unwrap();
        let labels = draw::map(&map).to_svg().matches("<text").count();
        assert_eq!(labels, map.town_count() + map.road_count());
    }
}

#[test]
fn a_road_swings_round_a_town_that_it_does_not_call_at() {
    let steps = |height| {
        let map = Map::from_roads([("A", "C", 9), ("B", "B", 0)]).unwrap();
        let map =
            map.with_places([("A", 0, 0), ("B", 5, height), ("C", 10, 0)]);
        let svg = perfect_play::figures::roads::map(&map.unwrap()).to_svg();
        crate::support::between(&svg, " d=\"", "\"")[0].matches('l').count()
    };
    assert_eq!(steps(3), 1);
    assert!(steps(0) > 10);
}
