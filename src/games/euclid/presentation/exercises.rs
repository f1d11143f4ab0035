//! The exercises of *Euclid's game*.

use super::figures;
use crate::check::Verdict;
use crate::check::trial::compare;
use crate::draw::Figure;
use crate::games::euclid::{ColeDavie, Steps};
use crate::games::impartial::presentation::duel::Duel;
use crate::games::impartial::{Analysis, Play};

const LARGEST: u64 = 60;

/// Every pair up to [`LARGEST`], by their larger number.
fn pairs() -> Vec<(u64, u64)> {
    let all = (1..=LARGEST).flat_map(|a| (1..=LARGEST).map(move |b| (a, b)));
    let mut pairs: Vec<_> = all.collect();
    pairs.sort_by_key(|&(a, b)| (a.max(b), a.min(b)));
    pairs
}

/// Checks a count of the squares that Euclid's algorithm cuts from a
/// rectangle. The sides are from 1 to 60, and either may be the longer.
pub fn squares(yours: impl Fn(u64, u64) -> u64) -> Verdict {
    let scope = format!("rectangles, with sides up to {LARGEST}");
    Verdict::after_trying(pairs(), &scope, |(a, b)| {
        let cuts = Steps::by_subtraction(a, b)?;
        compare(
            || yours(a, b),
            cuts.step_count() as u64,
            || {
                (
                    format!("For the rectangle {a} by {b}"),
                    figures::squares(&cuts),
                )
            },
        )
    })
}

/// Checks a strategy for Cole and Davie's game, on every won pair up to 60.
/// It is given the larger number and the smaller, and says how many times to
/// take the one from the other.
pub fn cole_davie(yours: impl Fn(u64, u64) -> u64) -> Verdict {
    let your_move = |pair: &ColeDavie| {
        let (larger, smaller) = pair.numbers();
        pair.after(yours(larger, smaller))
    };
    let scope = format!("won pairs, which are all those up to {LARGEST}");
    Verdict::after_trying(won_pairs(), &scope, |start| {
        let (analysis, play) = (&Analysis::of(&start)?, Play::Normal);
        Duel { analysis, play, your_move: &your_move, draw: draw_game }
            .try_from(&start)
    })
}

fn won_pairs() -> Vec<ColeDavie> {
    let ordered = pairs().into_iter().filter(|(a, b)| a >= b);
    let games = ordered.flat_map(|(a, b)| ColeDavie::new(a, b));
    games.filter(ColeDavie::mover_wins).collect()
}

fn draw_game(game: &[ColeDavie]) -> Figure {
    figures::bars(&Steps::through(
        game.iter().map(ColeDavie::numbers).collect(),
    ))
}
