use super::{assert_refused, board, three_apart};
use perfect_play::ErrorKind::{BadInput, IllegalMove, TooLarge};
use perfect_play::games::Player;
use perfect_play::games::juniper::{
    Atlas, Board, Opening, Rules, may_follow, may_open, solve,
};
use perfect_play::numbers::primes_up_to;

#[test]
fn after_20_the_choices_include_4() {
    let position = board(40).after(&[20]).unwrap();
    assert_eq!(position.legal_moves(), [1, 2, 4, 5, 10, 40]);
    assert_eq!(position.mover(), Player::Second);
}

#[test]
fn the_sieve_and_the_rule_in_the_cell_make_the_same_links() {
    for size in [1, 2, 3, 97, 360] {
        let asked = Rules::new(may_follow, may_open).board(size).unwrap();
        let sieved = board(size);
        for number in 0..=size + 1 {
            assert_eq!(asked.followers(number), sieved.followers(number));
        }
        assert_eq!(asked.start().legal_moves(), sieved.start().legal_moves());
    }
}

#[test]
fn each_opening_rule_allows_its_own_numbers() {
    let openings = |name: &str, size| {
        let rules = Rules::standard().with_opening(name.parse().unwrap());
        rules.board(size).unwrap().start().legal_moves()
    };
    assert_eq!(openings("even", 9), [2, 4, 6, 8]);
    assert_eq!(openings("any", 4), [1, 2, 3, 4]);
    assert_eq!(openings("composite", 10), [4, 6, 8, 9, 10]);
    assert_eq!(openings("even-below-half", 12), [2, 4]);
    assert_eq!(openings("even-below-half", 13), [2, 4, 6]);
    assert_eq!(openings("even-below-half", 100).last(), Some(&48));
    assert_refused("odd".parse::<Opening>(), BadInput, "even, any, composite");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    for (moves, reason) in [
        (&[7][..], "must open with an even number, not 7"),
        (&[0], "0 is not on the board of 1 to 40"),
        (&[20, 60], "60 is not on the board"),
        (&[20, u32::MAX], "is not on the board"),
        (&[20, 20], "20 has already been taken"),
        (&[20, 2, 20], "20 has already been taken"),
        (&[20, 9], "9 is not a factor or a multiple of 20"),
        (&[20, 1, 37, 2], "2 is not a factor or a multiple of 37"),
    ] {
        assert_refused(board(40).after(moves), IllegalMove, reason);
    }
    let own = three_apart().board(20).unwrap();
    assert_refused(own.after(&[14, 9]), IllegalMove, "Take 1, 2, 7, 11 or 17.");
    assert_refused(own.after(&[3]), IllegalMove, "does not let 3 go first");
}

#[test]
fn a_refused_move_changes_nothing_and_undo_gives_a_number_back() {
    let mut position = board(40).after(&[20, 2]).unwrap();
    assert!(position.play(3).is_err());
    assert_eq!(position.moves(), [20, 2]);
    assert_eq!(position.undo(), Some(2));
    assert_eq!(position.legal_moves(), [1, 2, 4, 5, 10, 40]);
    assert_eq!((position.undo(), position.undo()), (Some(20), None));
}

#[test]
fn sizes_outside_the_limits_are_refused() {
    assert_refused(Board::new(0), BadInput, "A board of 0");
    assert_refused(Board::new(Board::MAX_SIZE + 1), TooLarge, "1,000,000,000");
    let large = board(2_000_001);
    assert_refused(large.graph(), TooLarge, "2,000,000");
    let never_asked = Rules::new(|_, _| panic!("work was begun"), may_open);
    let too_large = 20_001;
    assert_refused(never_asked.board(too_large), TooLarge, "20,000");
    let sweep = |sizes| Atlas::new(&never_asked, sizes, solve);
    assert_refused(sweep(1..u32::MAX), TooLarge, "too many boards");
    assert_refused(sweep(0..5), BadInput, "A board of 0");
    assert_refused(sweep(5..5), BadInput, "no boards");
    assert_refused(primes_up_to(u32::MAX), TooLarge, "100,000,000");
}

#[test]
fn a_rule_that_links_everything_is_refused_before_it_fills_the_memory() {
    let everything = Rules::new(|_, _| true, may_open);
    assert_refused(everything.board(20_000), TooLarge, "different moves");
}

#[test]
fn an_atlas_tells_the_opening_rule_each_boards_own_size() {
    let rules = three_apart().with_opening(Opening::EvenBelowHalf);
    let atlas = Atlas::new(&rules, (1..=60).rev(), solve).unwrap();
    assert_eq!(atlas.entries().len(), 60);
    for (size, entry) in (1..).zip(atlas.entries()) {
        let start = rules.board(size).unwrap().start();
        assert_eq!(
            (entry.size(), entry.opening_count()),
            (size, start.legal_moves().len())
        );
        assert_eq!(
            entry.winning_openings(),
            solve(&start).unwrap().winning_moves()
        );
    }
}
