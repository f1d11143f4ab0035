//! The legal moves, from the rules alone.

use super::loss::{each_reply, setting};
use crate::check::Verdict;
use crate::check::trial::compare;
use crate::games::juniper::presentation::figures;
use crate::games::juniper::{Board, Position};

const LARGEST_BOARD: u32 = 30;

/// Checks the legal replies, in any order, given the size of the board and the
/// moves so far. It tries every game of one to three moves, on boards up to 30.
pub fn replies(yours: impl Fn(u32, &[u32]) -> Vec<u32>) -> Verdict {
    let scope = format!("games, on boards up to {LARGEST_BOARD}");
    Verdict::after_trying(games(), &scope, |game| {
        let (size, moves) = (game.board().size(), game.moves());
        let answer = || {
            let mut replies = yours(size, moves);
            replies.sort_unstable();
            replies
        };
        compare(answer, game.legal_moves(), || {
            (setting(&game), figures::board(&game))
        })
    })
}

fn games() -> Vec<Position> {
    let mut games = Vec::new();
    for board in (1..=LARGEST_BOARD).flat_map(Board::new) {
        let mut layer = vec![board.start()];
        for _ in 0..3 {
            layer = layer.iter().flat_map(each_reply).collect();
            games.extend_from_slice(&layer);
        }
    }
    games
}
