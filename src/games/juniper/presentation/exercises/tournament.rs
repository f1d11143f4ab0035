//! A strategy against the perfect player, on every board that can be won.
//!
//! The perfect player never lets a win go. So a game is over as soon as the
//! reader's move leaves it one, and only the smallest loss is played out.

use super::loss::{Loss, Strategy, each_reply, first_loss};
use crate::check::Verdict;
use crate::check::attempt::stuck;
use crate::check::trial::{Failure, Trial};
use crate::games::Player;
use crate::games::juniper::presentation::figures;
use crate::games::juniper::{Board, Position, Solver};

const LARGEST_BOARD: u32 = 1000;
/// Up to this size, there is time to try every reply.
const LARGEST_SEARCHED: u32 = 30;

/// Plays a strategy against the perfect player, on each of the 956 boards from
/// 1 to 1000 that the first player can win. You move first, and are asked only
/// when you have a legal move.
///
/// On boards up to 30, the opponent tries every reply. On larger ones, while it
/// is losing, it takes the smallest number that it can, apart from 1. The
/// verdict shows which boards you win, and the smallest that you lose.
///
/// ```
/// use perfect_play::exercises::juniper as check;
///
/// let verdict = check::strategy(|game| game.legal_moves().pop().unwrap());
/// assert!(verdict.to_string().contains("On the board of 8, after 8, 2,"));
/// ```
pub fn strategy(yours: impl Fn(&Position) -> u32) -> Verdict {
    tournament(&yours).unwrap_or_else(Failure::verdict)
}

fn tournament(yours: Strategy) -> Trial<Verdict> {
    let (mut won, mut lost, mut smallest) = (Vec::new(), Vec::new(), None);
    let mut solver = Solver::new();
    for size in 1..=LARGEST_BOARD {
        let start = Board::new(size)?.start();
        if solver.solve(&start)?.winner() == Player::Second {
            continue;
        }
        match play(yours, start, solver.clone())? {
            None => won.push(size),
            // The other boards cannot be played, so there is no score.
            Some(loss) if stuck().is_some() => {
                return Err(loss.explain(yours, "")?);
            }
            Some(loss) => {
                lost.push(size);
                smallest.get_or_insert(loss);
            }
        }
    }
    let total = won.len() + lost.len();
    let verdict = match smallest {
        None => Verdict::right(format!(
            "You win on all {total} boards that can be won."
        )),
        Some(loss) => {
            let lead = format!(
                "You win on {} of the {total} boards that can be won, and here \
                 is your smallest loss. ",
                won.len()
            );
            loss.explain(yours, &lead)?.verdict()
        }
    };
    Ok(verdict.with(figures::scoreboard(LARGEST_BOARD, &won, &lost)))
}

/// The shortest game that the strategy loses, of those that are tried.
fn play(
    yours: Strategy,
    start: Position,
    mut solver: Solver,
) -> crate::Result<Option<Loss>> {
    let replies = match start.board().size() {
        ..=LARGEST_SEARCHED => each_reply,
        _ => stubborn_reply,
    };
    let find_fault = |game: &Position| {
        let is_lost = solver.solve(game)?.winner() == Player::Second;
        Ok(is_lost.then(|| "your opponent can win.".to_owned()))
    };
    first_loss(yours, start, find_fault, replies)
}

/// A small number has many links, and so leaves many ways to go wrong.
fn stubborn_reply(game: &Position) -> Vec<Position> {
    let reply = game.legal_moves().into_iter().min_by_key(|&n| (n == 1, n));
    reply.into_iter().flat_map(|number| game.after(number)).collect()
}
