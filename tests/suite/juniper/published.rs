//! Values that were computed elsewhere.

use super::board;
use perfect_play::games::Player;
use perfect_play::games::juniper::{Atlas, Rules, solve};

#[test]
fn the_second_player_wins_on_exactly_44_boards_up_to_2000() {
    let atlas = Atlas::new(&Rules::standard(), 1..=2000, solve).unwrap();
    let expected = [
        1, 2, 4, 5, 6, 7, 9, 10, 11, 15, 18, 19, 21, 22, 23, 25, 26, 28, 29,
        32, 35, 42, 43, 45, 46, 47, 51, 54, 56, 72, 73, 74, 76, 78, 79, 81, 82,
        83, 85, 86, 92, 110, 117, 118,
    ];
    assert_eq!(atlas.boards_won_by(Player::Second), expected);
}

#[test]
fn large_boards_have_the_known_numbers_of_winning_openings() {
    for (size, openings, pairs) in [
        (40, 2, 18),
        (100, 38, 44),
        (1000, 42, 438),
        (10_000, 3090, 4382),
        (100_000, 8431, 43_693),
        (1_000_000, 318_194, 437_311),
    ] {
        let solution = solve(&board(size).start()).unwrap();
        assert_eq!(solution.winning_moves().len(), openings, "{size}");
        assert_eq!(solution.verify().unwrap().pair_count, pairs, "{size}");
    }
    let solution = solve(&board(1000).start()).unwrap();
    let wins = solution.winning_moves();
    assert_eq!((wins[0], wins[41]), (134, 996));
}

#[test]
fn some_matching_sizes_need_no_outside_file() {
    // From OEIS A344497.
    let published = [
        (1, 0),
        (2, 1),
        (10, 5),
        (50, 22),
        (118, 53),
        (500, 219),
        (2000, 874),
        (5000, 2192),
        (8000, 3509),
    ];
    for (size, pairs) in published {
        let report = solve(&board(size).start()).unwrap().verify().unwrap();
        assert_eq!(report.pair_count, pairs, "{size}");
    }
}
