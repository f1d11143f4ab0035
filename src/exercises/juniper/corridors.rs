//! The strategy of the three primes, against every reply.

use super::loss::{Loss, Strategy, each_reply, your_turn};
use crate::exercises::Verdict;
use crate::games::juniper::{Board, Position, three_primes};
use crate::numbers::primes_up_to;
use crate::words::list;
use std::collections::VecDeque;

const LARGEST_BOARD: u32 = 1000;

/// Checks a forcing strategy for the first player, on each board up to 1000
/// that has three primes between a quarter and a third of its size. It is
/// given the position and those primes, and meets every possible reply.
pub fn corridors(yours: impl Fn(&Position, [u32; 3]) -> u32) -> Verdict {
    let scope = "boards, whatever the opponent does";
    Verdict::after_trying(boards(), scope, |(size, primes)| {
        let yours = |game: &Position| yours(game, primes);
        match play_every_game(&yours, &Board::new(size)?) {
            Ok(()) => Ok(()),
            Err(loss) => {
                let lead =
                    format!("Take the primes {}. ", list(&primes, "and"));
                Err(loss.explain(&yours, &lead)?)
            }
        }
    })
}

fn boards() -> Vec<(u32, [u32; 3])> {
    let primes = primes_up_to(LARGEST_BOARD).expect("it is within the limit");
    let with_primes = |size| Some((size, three_primes(size, &primes)?));
    (1..=LARGEST_BOARD).filter_map(with_primes).collect()
}

/// The shorter games come first. Insisting on force keeps them few.
fn play_every_game(yours: Strategy, board: &Board) -> Result<(), Loss> {
    let mut waiting = VecDeque::from([board.start()]);
    while let Some(before) = waiting.pop_front() {
        let game = your_turn(yours, &before)?;
        let mut replies = game.legal_moves();
        replies.retain(|&reply| reply != 1);
        if replies.len() > if before.moves().is_empty() { 2 } else { 1 } {
            let fault = format!(
                "your opponent has {} replies besides 1, so your last move was \
                 not forcing.",
                replies.len()
            );
            return Err(Loss { game, fault });
        }
        waiting.extend(each_reply(&game));
    }
    Ok(())
}
