//! The longest chain, against trying every chain.

use crate::support::{assert_has, assert_refused, command, run};
use perfect_play::Budget;
use perfect_play::ErrorKind::{BadInput, IllegalMove, TooLarge};
use perfect_play::games::juniper::{
    Board, Chain, Rules, longest_chain, may_open,
};

pub fn search(board: &Board, steps: u64) -> (usize, bool) {
    let chain = longest_chain(board, 0, &mut Budget::new(steps)).unwrap();
    (chain.numbers().len(), chain.is_proved())
}

fn longest_from(board: &Board, chain: &mut Vec<u32>, number: u32) -> usize {
    chain.push(number);
    let mut longest = chain.len();
    for next in board.followers(number) {
        if !chain.contains(&next) {
            longest = longest.max(longest_from(board, chain, next));
        }
    }
    chain.pop();
    longest
}

#[test]
fn the_chapters_chains_are_found_and_proved() {
    assert_eq!(search(&Board::new(40).unwrap(), 5_000_000), (32, true));
    assert_eq!(search(&Board::new(100).unwrap(), 5_000_000), (77, true));
}

/// SCIP, by benches/chain.py, proves the same.
#[test]
fn larger_boards_have_the_chains_that_integer_programming_finds() {
    for (size, length) in [(150, 112), (200, 148), (250, 182), (300, 217)] {
        assert_eq!(
            search(&Board::new(size).unwrap(), 100_000_000),
            (length, true)
        );
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_board_up_to_200_is_proved_and_the_chain_on_1000_has_666() {
    let mut last = 0;
    for size in 1..=200 {
        let (length, is_proved) =
            search(&Board::new(size).unwrap(), 20_000_000);
        assert!(is_proved && length >= last, "{size}");
        last = length;
    }
    // The chapter's cell, with the budget that it suggests.
    let mut budget = Budget::new(300_000_000);
    let chain =
        longest_chain(&Board::new(1000).unwrap(), 1, &mut budget).unwrap();
    assert_eq!((chain.numbers().len(), chain.at_most()), (666, 666));
}

#[test]
fn on_random_graphs_the_proved_length_is_what_trying_every_chain_finds() {
    for seed in 0..600u64 {
        let is_linked = move |a: u32, b: u32| {
            let pair = u64::from(a.min(b) * 100 + a.max(b));
            fastrand::Rng::with_seed(seed * 10_000 + pair).u64(..100)
                < 5 + seed % 25
        };
        let board = Rules::new(is_linked, may_open)
            .board(1 + seed as u32 % 16)
            .unwrap();
        let longest = (1..=board.size())
            .map(|n| longest_from(&board, &mut vec![], n))
            .max();
        assert_eq!(
            search(&board, 50_000_000),
            (longest.unwrap(), true),
            "{seed}"
        );
    }
}

#[test]
fn a_search_that_is_cut_short_is_proved_only_if_it_is_right() {
    let (board, mut short) = (Board::new(100).unwrap(), 0);
    for seed in 0..40 {
        let chain =
            longest_chain(&board, seed, &mut Budget::new(seed * 2000)).unwrap();
        assert!(chain.numbers().len() == 77 || !chain.is_proved());
        assert!(chain.at_most() >= 77);
        short += usize::from(chain.numbers().len() < 77);
    }
    assert!(short > 5);
}

#[test]
fn on_1000_a_seed_repeats_its_chain_of_over_500_and_claims_no_proof() {
    let board = Board::new(1000).unwrap();
    let [one, again] = [7, 7].map(|seed| {
        longest_chain(&board, seed, &mut Budget::new(2_000_000)).unwrap()
    });
    assert_eq!(one.numbers(), again.numbers());
    assert!(one.numbers().len() > 500 && !one.is_proved());
    assert!(
        one.numbers()
            .windows(2)
            .all(|pair| pair[0] % pair[1] == 0 || pair[1] % pair[0] == 0)
    );
}

#[test]
fn broken_chains_and_unsuitable_boards_are_refused() {
    let board = Board::new(10).unwrap();
    assert_refused(
        Chain::new(&board, [2, 4, 2]),
        IllegalMove,
        "2 is in the chain twice",
    );
    assert_refused(
        Chain::new(&board, [2, 3]),
        IllegalMove,
        "3 may not follow 2",
    );
    assert_refused(Chain::new(&board, [11]), IllegalMove, "not on the board");
    let search =
        |board: Board| longest_chain(&board, 0, &mut Budget::default());
    assert_refused(search(Board::new(100_001).unwrap()), TooLarge, "100,000");
    assert_refused(
        search(Rules::new(|a, b| a < b, may_open).board(5).unwrap()),
        BadInput,
        "symmetric",
    );
}

#[test]
fn solve_chain_says_whether_it_has_a_proof() {
    let solve = |args: &str| {
        run(command(".", &["solve", "chain"]).args(args.split(' ')))
    };
    let json = solve("40 --seconds 1000 --json").succeeds().stdout;
    let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(answer["chain"].as_array().unwrap().len(), 32);
    assert_eq!(
        (&answer["proved"], &answer["at_most"]),
        (&true.into(), &32.into())
    );
    assert_has(&solve("1000 --seconds 0").succeeds().stdout, "not proved");
    solve("0").fails(2, "board of 0");
    solve("1..9").fails(2, "one board");
    solve("999999").fails(2, "limit is 100,000");
    solve("40 --seconds -1").fails(2, "from 0 up");
}
