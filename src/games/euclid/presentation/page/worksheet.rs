//! The worksheet for Euclid's game.

use crate::Result;
use crate::games::{Player, euclid};
use crate::widget::worksheet::Sheet;
use crate::words::{count, joined, list};
use fastrand::Rng;

pub fn euclid(random: &mut Rng) -> Result<Sheet> {
    // The larger is at most `most` times the gcd, which is one of `divisors`.
    let mut pair = |divisors: std::ops::Range<u32>, most: u32| loop {
        let (gcd, a, b) = (
            random.u32(divisors.clone()),
            random.u32(5..=most),
            random.u32(2..most),
        );
        if b < a && euclid::gcd(a.into(), b.into()) == 1 {
            break (u64::from(a * gcd), u64::from(b * gcd));
        }
    };
    let trace = |(a, b)| -> Result<_> {
        let steps = euclid::Steps::by_remainders(a, b)?.pairs();
        let steps =
            joined(&steps, 20, ", then ", |(a, b)| format!("{a} and {b}"));
        Ok((
            format!("Find the gcd of {a} and {b} by remainders."),
            format!("{steps}. The gcd is {}.", euclid::gcd(a, b)),
        ))
    };
    let choose = |(a, b)| -> Result<_> {
        let solution = euclid::solve(a, b)?;
        let side =
            if solution.winner() == Player::First { "first" } else { "second" };
        Ok((
            format!(
                "The game starts from {a} and {b}. How many moves will it \
                 last? Would you go first or second?"
            ),
            format!(
                "The gcd is {}, so {}. Go {side}.",
                solution.gcd(),
                count(solution.move_count() as usize, "move")
            ),
        ))
    };
    let (a, b) = pair(3..8, 9);
    let mut game = euclid::Position::new(a, b)?;
    while let Some(step) = game.best_move() {
        game.play(step)?;
    }
    let tasks = vec![
        (
            format!(
                "Play the game from {a} and {b}. Which numbers are marked at \
                 the end?"
            ),
            format!("{}.", list(&game.marked(), "and")),
        ),
        trace(pair(3..10, 15))?,
        trace(pair(11..30, 40))?,
        choose(pair(4..9, 12))?,
        choose(pair(6..15, 20))?,
        choose(pair(13..40, 60))?,
    ];
    let rules = "Two numbers are marked. On your turn, pick two marked \
                 numbers and mark their difference, which must be new. If you \
                 cannot, you lose. To find a greatest common divisor (gcd), \
                 divide the larger number by the smaller and keep the \
                 remainder in its place, until one of them is 0.";
    Ok(Sheet { rules, figure: None, tasks })
}
