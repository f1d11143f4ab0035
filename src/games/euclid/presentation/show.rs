//! How the results of Euclid's game and algorithm are shown.

use super::figures;
use crate::games::Player;
use crate::games::euclid::{
    Bezout, ColeDavie, Move, Position, Solution, Steps,
};
use crate::show::{Output, Show};
use crate::words::{count, joined, quantity};

/// How the game goes, in a sentence. The command line says the same.
pub(crate) fn verdict(
    (a, b): (u64, u64),
    gcd: u64,
    moves: u64,
    winner: Player,
) -> String {
    let length = match moves {
        0 => "allows no move".to_owned(),
        1 => "lasts 1 move".to_owned(),
        _ => format!("lasts {} moves, whatever is played", quantity(moves)),
    };
    format!(
        "From {a} and {b}, whose gcd is {gcd}, the game {length}. The \
         {winner} wins."
    )
}

impl Show for Solution {
    fn show(&self) -> Output {
        Output::text(verdict(
            self.numbers(),
            self.gcd(),
            self.move_count(),
            self.winner(),
        ))
    }
}

impl Show for Move {
    fn show(&self) -> Output {
        let (larger, smaller) = self.pair();
        Output::text(format!("{larger} − {smaller} = {}", self.difference()))
    }
}

impl Show for Position {
    fn show(&self) -> Output {
        figures::board(self).into()
    }
}

impl Show for Steps {
    fn show(&self) -> Output {
        let pairs =
            joined(&self.pairs(), 20, " → ", |(a, b)| format!("({a}, {b})"));
        Output::text(format!("{}: {pairs}.", count(self.step_count(), "step")))
    }
}

impl Show for Bezout {
    fn show(&self) -> Output {
        let Self { a, b, x, y, gcd } = *self;
        let (times_a, times_b) = (x.unsigned_abs(), y.unsigned_abs());
        Output::text(match (x < 0, y < 0) {
            (true, _) => format!("{gcd} = {times_b} × {b} − {times_a} × {a}."),
            (_, true) => format!("{gcd} = {times_a} × {a} − {times_b} × {b}."),
            _ => format!("{gcd} = {times_a} × {a} + {times_b} × {b}."),
        })
    }
}

impl Show for ColeDavie {
    fn show(&self) -> Output {
        self.numbers().show()
    }
}
