//! Kruskal's algorithm, against petgraph and the checker.

use super::{TEN, random_map, spelled};
use crate::support::assert_refused;
use fastrand::Rng;
use perfect_play::ErrorKind::{BadInput, CheckFailed};
use perfect_play::petgraph::algo::{connected_components, min_spanning_tree};
use perfect_play::petgraph::{data::FromElements, graph::UnGraph};
use perfect_play::roads::shortest_path::dijkstra;
use perfect_play::roads::spanning_tree::{Forest, kruskal, worst_detour};
use perfect_play::roads::{Length, Map};

fn oracle(map: &Map) -> (Length, usize) {
    let graph: UnGraph<_, _> = map.to_graph();
    let tree =
        UnGraph::<String, Length>::from_elements(min_spanning_tree(&graph));
    (tree.edge_weights().copied().sum(), connected_components(&graph))
}

#[test]
fn the_chapters_tree_is_built_in_its_order_and_strands_c_and_d() {
    let map = Map::parse(TEN).unwrap();
    let tree = kruskal(&map);
    let built = tree.to_map().unwrap();
    assert_eq!(
        spelled(&built),
        "A-J 4, I-J 5, B-J 7, H-I 8, G-I 8, F-I 10, E-H 12, A-D 13, C-E 16",
    );
    assert_eq!(tree.length().to_string(), "83");
    let worst = worst_detour(&built, &map).unwrap().unwrap();
    assert_eq!(worst.route().unwrap().names().concat(), "CEHIJAD");
    assert_eq!(worst.ratio(), 58.0 / 19.0);
    assert_eq!(worst_detour(&map, &map), Ok(None));
    assert_refused(worst_detour(&Map::new(), &map), BadInput, "same towns");
}

#[test]
fn forests_agree_with_petgraph_and_pass_the_checker() {
    let mut random = Rng::with_seed(1);
    for round in 0..2000 {
        let map = random_map(&mut random, [8, 150][round % 2]);
        let forest = kruskal(&map);
        assert_eq!((forest.length(), forest.piece_count()), oracle(&map));
        forest.verify().unwrap();
    }
}

#[test]
fn the_checker_passes_a_random_forest_only_if_it_is_the_shortest() {
    let (mut random, mut verdicts) = (Rng::with_seed(2), [0; 2]);
    for round in 0..3000 {
        let map = random_map(&mut random, [6, 80][round % 2]);
        let mut roads: Vec<_> = map.roads().collect();
        roads.sort_by_key(|road| road.length);
        let (mut groups, mut forest) = (
            perfect_play::petgraph::unionfind::UnionFind::new(map.town_count()),
            Forest::new(&map),
        );
        // One road jumps the queue.
        for road in random.choice(&roads).into_iter().chain(&roads) {
            if groups.union(road.from.index(), road.to.index()) {
                forest.accept(*road);
            }
        }
        let is_shortest = forest.length() == oracle(&map).0;
        assert_eq!(forest.verify().is_ok(), is_shortest);
        verdicts[usize::from(is_shortest)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 500));
}

#[test]
fn the_checker_names_a_loop_a_gap_a_swap_and_an_invented_road() {
    let map = Map::parse("A B 3\nB C 4\nA C 5").unwrap();
    let check = |pairs: &[(&'static str, &'static str)]| {
        Forest::of(&map, pairs.to_vec()).unwrap().verify()
    };
    assert_refused(
        check(&[("A", "B"), ("B", "C"), ("A", "C")]),
        CheckFailed,
        "loop",
    );
    assert_refused(check(&[("A", "B"), ("B", "A")]), CheckFailed, "loop");
    assert_refused(check(&[("A", "B")]), CheckFailed, "B–C would join");
    assert_refused(
        check(&[("A", "B"), ("A", "C")]),
        CheckFailed,
        "Swapping A–C, of length 5, for B–C",
    );
    let mut cheap = Forest::of(&map, [("A", "B")]).unwrap();
    let mut road = map.roads().nth(1).unwrap();
    road.length = Length::ZERO;
    cheap.accept(road);
    assert_refused(cheap.verify(), CheckFailed, "not on the map");
}

#[test]
fn the_few_roads_between_places_hold_the_tree_of_all_pairs() {
    let mut random = Rng::with_seed(3);
    for round in 0..600 {
        // Small grids are full of twins, lines and circles.
        let (wide, high) = [(4, 4), (30, 1), (9, 2), (1000, 1000)][round % 4];
        let mut rows = String::new();
        for town in 0..random.usize(1..40) {
            let (x, y) = (random.u32(..wide), random.u32(..high));
            rows += &format!("{town} {} {y}\n", f64::from(x) * 0.7);
        }
        let metric = ["EUC_2D", "CEIL_2D", "ATT"][round % 3];
        for top in [
            "name easting northing",
            &format!("EDGE_WEIGHT_TYPE: {metric}\nNODE_COORD_SECTION"),
        ] {
            let map = Map::parse(&format!("{top}\n{rows}")).unwrap();
            let all =
                map.keeping(map.towns().flat_map(|town| map.roads_from(town)));
            assert_eq!((kruskal(&map).length(), 1), oracle(&all.unwrap()));
            assert!(map.road_count() < 3 * map.town_count());
            kruskal(&map).verify().unwrap();
        }
    }
}

#[test]
fn the_worst_detour_of_any_pair_is_that_of_some_road() {
    for seed in 0..20 {
        let map = Map::countryside(25, seed).unwrap();
        let built = kruskal(&map).to_map().unwrap();
        let mut worst = 1.0f64;
        for from in map.towns() {
            let [slow, quick] = [&built, &map]
                .map(|m| dijkstra(m, map.name(from), None).unwrap());
            for to in map.towns().filter(|&to| to != from) {
                let [a, b] =
                    [&slow, &quick].map(|s| s.label(to).unwrap().approximate());
                worst = worst.max(a / b);
            }
        }
        assert_eq!(worst_detour(&built, &map).unwrap().unwrap().ratio(), worst);
    }
}
