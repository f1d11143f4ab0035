//! Claims in the chapters' prose and solutions that no cell computes.

use super::board;
use perfect_play::games::juniper::{Atlas, Position, Rules, solve};

#[test]
fn up_to_1000_no_share_of_winning_openings_is_between_15_and_60_percent() {
    let atlas = Atlas::new(&Rules::standard(), 2..=1000, solve).unwrap();
    for entry in atlas.entries() {
        let share =
            100 * entry.winning_openings().len() / entry.opening_count();
        assert!(!(15..60).contains(&share), "{entry:?}");
    }
}

#[test]
fn larger_allowances_give_strategies_on_12_and_20() {
    fn passes(
        position: &Position,
        number: u32,
        now: usize,
        later: usize,
    ) -> bool {
        let after = position.after(number).unwrap();
        let replies = after.legal_moves();
        replies.iter().filter(|&&reply| reply != 1).count() <= now
            && replies.iter().all(|&reply| {
                let ours = after.after(reply).unwrap();
                let mut answers = ours.legal_moves().into_iter().rev();
                answers.any(|answer| passes(&ours, answer, later, later))
            })
    }
    let openings = |later| {
        [12, 20, 30].map(|size| {
            let start = board(size).start();
            let mut openings = start.legal_moves();
            openings.retain(|&opening| passes(&start, opening, 3, later));
            openings
        })
    };
    assert_eq!(openings(2), [vec![6], vec![], vec![]]);
    assert_eq!(openings(3), [vec![4, 6, 8], vec![8, 16], vec![]]);
}
