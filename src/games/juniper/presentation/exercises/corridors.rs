//! The strategy of the three primes, against every reply.

use super::loss::{each_reply, first_loss};
use crate::check::Verdict;
use crate::games::juniper::{Board, Position, three_primes};
use crate::numbers::primes_up_to;
use crate::words::list;

const LARGEST_BOARD: u32 = 1000;

/// Checks a forcing strategy for the first player, on each board up to 1000
/// that has three primes between a quarter and a third of its size. It is
/// given the position and those primes, and meets every possible reply.
pub fn corridors(yours: impl Fn(&Position, [u32; 3]) -> u32) -> Verdict {
    let scope = "boards, whatever the opponent does";
    Verdict::after_trying(boards(), scope, |(size, primes)| {
        let yours = |game: &Position| yours(game, primes);
        let start = Board::new(size)?.start();
        let find_fault = |game: &Position| Ok(lack_of_force(game));
        let Some(loss) = first_loss(&yours, start, find_fault, each_reply)?
        else {
            return Ok(());
        };
        let lead = format!("Take the primes {}. ", list(&primes, "and"));
        Err(loss.explain(&yours, &lead)?)
    })
}

fn boards() -> Vec<(u32, [u32; 3])> {
    let primes = primes_up_to(LARGEST_BOARD).expect("it is within the limit");
    let with_primes = |size| Some((size, three_primes(size, &primes)?));
    (1..=LARGEST_BOARD).filter_map(with_primes).collect()
}

/// Insisting on force keeps the games few. Only an opening may leave a choice.
fn lack_of_force(game: &Position) -> Option<String> {
    let replies = game.legal_moves().iter().filter(|&&n| n != 1).count();
    let most = if game.moves().len() == 1 { 2 } else { 1 };
    (replies > most).then(|| {
        format!(
            "your opponent has {replies} replies besides 1, so your last move \
             was not forcing."
        )
    })
}
