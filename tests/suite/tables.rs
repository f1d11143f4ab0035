//! Tables and maps that others have published. They are not ours to pass on,
//! so `PERFECT_PLAY_DATA` must name a folder that holds them.

use crate::juniper::chains::search;
use crate::support::read;
use perfect_play::games::juniper::{Atlas, Board, Position, Rules, solve};
use perfect_play::numbers::divisibility::Rule;
use perfect_play::numbers::fractions::pi_terms;
use perfect_play::numbers::{BigInt, primes_up_to};
use perfect_play::roads::Map;
use perfect_play::roads::shortest_path::dijkstra;
use perfect_play::roads::spanning_tree::kruskal;
use std::path::Path;

fn load(name: &str) -> String {
    let dir = std::env::var_os("PERFECT_PLAY_DATA").expect(
        "set PERFECT_PLAY_DATA as docs/testing.md says, or `--skip tables::`",
    );
    read(Path::new(&dir).join(name))
}

/// An index and a value to a line.
fn oeis_table(name: &str) -> Vec<(usize, BigInt)> {
    let text = load(name);
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let pairs = rows.filter_map(|line| line.split_once(' '));
    pairs.map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap())).collect()
}

#[test]
#[ignore = "needs the published tables"]
fn matching_sizes_are_those_of_oeis_a344497() {
    let table = oeis_table("b344497.txt");
    let pair = |(size, pairs)| (size as u32, usize::try_from(pairs).unwrap());
    let published: Vec<_> = table.into_iter().map(pair).collect();
    assert_eq!(published.len(), 8000);

    let mut found = Vec::new();
    let count_pairs = |start: &Position| {
        let solution = solve(start)?;
        let matching = solution.decomposition().unwrap().matching();
        found.push((start.board().size(), matching.pair_count()));
        Ok(solution)
    };
    Atlas::new(&Rules::standard(), 1..=8000, count_pairs).unwrap();
    assert_eq!(found, published);
}

#[test]
#[ignore = "needs the published tables"]
fn the_longest_chains_are_those_of_oeis_a337125() {
    let text = load("longest-chain.txt");
    let lengths: Vec<_> =
        text.split_whitespace().last().unwrap().split(',').collect();
    assert_eq!(lengths.len(), 68);
    for (size, length) in (1..).zip(lengths) {
        assert_eq!(
            search(&Board::new(size).unwrap(), 20_000_000),
            (length.parse().unwrap(), true)
        );
    }
}

#[test]
#[ignore = "needs the published tables"]
fn the_multipliers_are_those_of_oeis_a357913() {
    let table = oeis_table("b357913.txt");
    let primes = primes_up_to(110_000).unwrap();
    assert!(table.len() > 9000);
    for (index, inverse) in table {
        let prime = primes[index - 1];
        assert_eq!(Rule::new(prime).unwrap().multiplier(), &(prime - inverse));
    }
}

#[test]
#[ignore = "needs the published tables"]
fn twenty_thousand_terms_of_pi_are_those_of_oeis_a001203() {
    let table = oeis_table("b001203.txt");
    let published: Vec<_> = table.into_iter().map(|(_, term)| term).collect();
    assert_eq!(pi_terms(20_000).unwrap().terms(), published);
}

#[test]
#[ignore = "needs the published tables"]
fn rome_is_crossed_in_the_known_distance() {
    let text = load("rome99.gr");
    let search = dijkstra(&Map::parse(&text).unwrap(), "1", "3353").unwrap();
    assert_eq!(search.route().unwrap().length().to_string(), "30305");
    search.verify().unwrap();
}

#[test]
#[ignore = "needs the published tables"]
fn the_published_maps_have_their_known_trees() {
    for (name, length) in [
        ("tinyEWG.txt", "1.81"),
        ("rome99.gr", "1186386"),
        ("berlin52.tsp", "6078"),
        ("usa13509.tsp", "17846441"),
        ("att48.tsp", "8767"),
    ] {
        let text = load(name);
        let tree = kruskal(&Map::parse(&text).unwrap());
        assert_eq!(
            (&*tree.length().to_string(), tree.piece_count()),
            (length, 1)
        );
        tree.verify().unwrap();
    }
}
