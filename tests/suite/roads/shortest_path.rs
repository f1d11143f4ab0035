//! Dijkstra's algorithm and A*, against petgraph and the checker.

use super::{SEVEN, random_map};
use crate::support::assert_refused;
use fastrand::Rng;
use perfect_play::ErrorKind::{CheckFailed, TooLarge};
use perfect_play::petgraph::{self, graph::DiGraph};
use perfect_play::roads::shortest_path::{
    Search, a_star, dijkstra, shortest_route,
};
use perfect_play::roads::{Length, Map, Road};

#[test]
fn the_chapters_search_gives_its_labels_in_its_order() {
    let map = Map::parse(SEVEN).unwrap();
    let search = dijkstra(&map, "A", "G").unwrap();
    let spell = |step: perfect_play::roads::shortest_path::Step| {
        let labels = step
            .labels
            .iter()
            .map(|(road, label)| format!(" {}{label}", map.name(road.to)));
        format!("{}:{}", map.name(step.town), labels.collect::<String>())
    };
    assert_eq!(
        search.steps().map(spell).collect::<Vec<_>>(),
        [
            "A: B3 C6",
            "B: C5 D7 E6",
            "C: D6 F9",
            "E: G12",
            "D: F8 G10",
            "F:",
            "G:"
        ],
    );
    assert_eq!(search.route().unwrap().names(), ["A", "B", "C", "D", "G"]);
}

#[test]
fn both_searches_agree_with_petgraph_and_pass_the_checker() {
    let mut random = Rng::with_seed(1);
    for _ in 0..1500 {
        let map = random_map(&mut random, 12);
        let start = random.usize(..map.town_count());
        let graph: DiGraph<_, _> = map.to_graph();
        let known = petgraph::algo::dijkstra(
            &graph,
            (start as u32).into(),
            None,
            |e| *e.weight(),
        );
        let from = start.to_string();
        let everywhere = dijkstra(&map, &from, None).unwrap();
        assert_eq!(everywhere.verify().unwrap().label_count, known.len());
        for (town, node) in map.towns().zip(graph.node_indices()) {
            let (to, distance) = (map.name(town), known.get(&node).copied());
            assert_eq!(everywhere.label(town), distance);
            for search in [dijkstra(&map, &from, to), a_star(&map, &from, to)] {
                let search = search.unwrap();
                assert_eq!(
                    search.route().map(|route| route.length()),
                    distance
                );
                search.verify().unwrap();
            }
        }
    }
}

#[test]
fn a_star_settles_fewer_towns_on_a_road_like_map() {
    let map = Map::countryside(5000, 3).unwrap();
    let (ripple, beam) =
        (dijkstra(&map, "1", "2").unwrap(), a_star(&map, "1", "2").unwrap());
    assert_eq!(
        ripple.route().unwrap().length(),
        beam.route().unwrap().length()
    );
    assert!(2 * beam.settled().len() < ripple.settled().len());
}

#[test]
fn the_checker_refuses_labels_that_are_too_large_too_small_or_circular() {
    let map = Map::parse("A B 3\nB D 4\nA C 5\nC D 1\nX Y 0").unwrap();
    let road =
        |a, b| map.road(map.town(a).unwrap(), map.town(b).unwrap()).unwrap();
    let claim = |labels: &[(Road, u32)]| {
        let mut search = Search::new(&map, "A", Some("D")).unwrap();
        for &(road, label) in labels {
            search.relabel(road, Length::new(label).unwrap()).unwrap();
        }
        search.verify()
    };
    let [ab, bd, ac, cd] =
        [road("A", "B"), road("B", "D"), road("A", "C"), road("C", "D")];
    assert!(claim(&[(ab, 3), (ac, 5), (cd, 6)]).is_ok());
    assert_refused(claim(&[]), CheckFailed, "no label");
    assert_refused(
        claim(&[(ab, 3), (ac, 5), (bd, 7)]),
        CheckFailed,
        "C–D reaches D in 6",
    );
    assert_refused(
        claim(&[(ab, 3), (bd, 4)]),
        CheckFailed,
        "D has the label 4",
    );
    let mut invented = bd;
    invented.length = Length::ZERO;
    assert_refused(claim(&[(ab, 3), (invented, 3)]), CheckFailed, "no route");
    assert_refused(
        claim(&[(road("X", "Y"), 1), (road("Y", "X"), 1)]),
        CheckFailed,
        "no route",
    );
}

#[test]
fn between_places_the_route_is_straight_unless_rounding_spoils_it() {
    let route = |text: &str| {
        shortest_route(&Map::parse(text).unwrap(), "1", "3").unwrap().unwrap()
    };
    let rows = "1 0 0\n2 1.4 0\n3 2.8 0";
    assert_eq!(route(&format!("name x y\n{rows}")).names(), ["1", "3"]);
    let rounded =
        route(&format!("EDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{rows}"));
    assert_eq!(
        (rounded.names().len(), rounded.length()),
        (3, Length::new(2).unwrap())
    );

    let many =
        Map::from_places((0..30_000).map(|n| (n.to_string(), n, 0))).unwrap();
    assert_eq!(
        shortest_route(&many, "0", "29999").unwrap().unwrap().roads().len(),
        1
    );
    assert_refused(dijkstra(&many, "0", "1"), TooLarge, "20,000 towns");
}

#[test]
fn a_route_may_pass_through_a_great_many_towns() {
    let line =
        (0..200_000).map(|n| (n.to_string(), (n + 1).to_string(), 25_000));
    let search =
        dijkstra(&Map::from_roads(line).unwrap(), "0", "200000").unwrap();
    assert_eq!(search.route().unwrap().length().to_string(), "5000000000");
    search.verify().unwrap();
}

#[test]
fn a_town_of_a_larger_map_is_refused() {
    use perfect_play::ErrorKind::BadInput;
    let [small, large] = [2, 9].map(|n| Map::countryside(n, 1).unwrap());
    let far = large.town("9").unwrap();
    let road = large.roads_from(far).next().unwrap();
    let mut search = Search::new(&small, "1", None).unwrap();
    let mut route = perfect_play::roads::Route::through(&small, ["1"]).unwrap();
    for result in
        [search.relabel(road, road.length).map(drop), route.go_to(far)]
    {
        crate::support::assert_refused(result, BadInput, "another map");
    }
}
