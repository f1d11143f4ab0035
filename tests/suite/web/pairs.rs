//! Pairing the numbers by hand.

use super::Page;
use crate::support::assert_has;
use perfect_play::games::Player;
use perfect_play::games::juniper::{Board, solve};
use perfect_play::petgraph::algo::maximum_matching;

fn pair(page: &mut Page, a: u32, b: u32) {
    page.press("tap", &a.to_string());
    page.press("tap", &b.to_string());
}

fn pairs(page: &Page) -> Vec<(u32, u32)> {
    serde_json::from_value(page.state()["pairs"].clone()).unwrap()
}

#[test]
fn walks_make_any_matching_maximum_and_it_then_wins_on_every_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in (2..=24).flat_map(|size| [size; 12]) {
        let (board, mut page) = (
            Board::new(size).unwrap(),
            Page::start(&format!("pairs?board={size}")),
        );
        for _ in 0..random.u32(..60) {
            let (a, b) = (random.u32(1..=size), random.u32(1..=size));
            let is_single =
                |n| pairs(&page).iter().all(|&(x, y)| x != n && y != n);
            if a != b && board.has_link(a, b) && is_single(a) && is_single(b) {
                pair(&mut page, a, b);
            }
        }
        while page.buttons("aria-disabled").iter().all(|it| it.0 != "walk") {
            let before = pairs(&page).len();
            let gains = page.press("walk", "").contains("gains a pair");
            page.press("swap", "");
            assert_eq!(pairs(&page).len(), before + usize::from(gains));
        }
        let all = pairs(&page);
        assert_eq!(all.len(), maximum_matching(&board.graph().unwrap()).len());
        let starts = page.press("play", "").starts_with("Open with");
        assert_eq!(
            starts,
            solve(&board.start()).unwrap().winner() == Player::First
        );

        let partner = |n| {
            all.iter()
                .flat_map(|&(a, b)| [(a, b), (b, a)])
                .find(|pair| pair.0 == n)
        };
        while !page.status().contains("win") {
            let last = page.state()["game"].as_array().unwrap().last().cloned();
            let number = match last {
                Some(last) => partner(last.as_u64().unwrap() as u32).unwrap().1,
                None => (2..=size)
                    .step_by(2)
                    .find(|&n| partner(n).is_none())
                    .unwrap(),
            };
            page.press("tap", &number.to_string());
        }
        assert_has(page.status(), "You win!");
    }
}

#[test]
fn a_reader_who_is_stuck_is_told_so_and_can_undo_a_pair() {
    let mut page = Page::start("pairs?board=6");
    page.press("tap", "4");
    page.refuses("tap", &[("value", "6")], "4 and 6 are not linked");
    page.press("tap", "4");
    pair(&mut page, 1, 2);
    pair(&mut page, 3, 6);
    assert_has(page.status(), "2 pairs, and you are stuck");
    assert_has(
        page.press("walk", ""),
        "The walk 4, 2, 1, 5 joins two singles.",
    );
    assert_has(page.press("tap", "6"), "1 pair. Keep going.");
}
