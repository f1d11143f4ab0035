//! A game in which the reader's strategy went wrong, and who was to blame.
//!
//! The reader always moves first, on a board that the first player can win.

use crate::Result;
use crate::check::attempt::attempt;
use crate::check::trial::Failure;
use crate::games::juniper::presentation::figures;
use crate::games::juniper::{Position, Solution, best_move, solve};
use crate::words::{list, series};
use std::collections::VecDeque;

pub type Strategy<'a> = &'a dyn Fn(&Position) -> u32;

/// Where a game was broken off.
pub struct Loss {
    game: Position,
    /// The end of a sentence that says why.
    fault: String,
}

/// The position after each legal move.
pub fn each_reply(game: &Position) -> Vec<Position> {
    game.legal_moves().into_iter().flat_map(|n| game.after(n)).collect()
}

/// The shortest game that the strategy loses. After each of the reader's
/// moves, `find_fault` may end the game, and `replies` says how it goes on.
pub fn first_loss(
    yours: Strategy,
    start: Position,
    mut find_fault: impl FnMut(&Position) -> Result<Option<String>>,
    replies: fn(&Position) -> Vec<Position>,
) -> Result<Option<Loss>> {
    let mut waiting = VecDeque::from([start]);
    while let Some(before) = waiting.pop_front() {
        let game = match your_turn(yours, &before) {
            Ok(game) => game,
            Err(loss) => return Ok(Some(loss)),
        };
        if let Some(fault) = find_fault(&game)? {
            return Ok(Some(Loss { game, fault }));
        }
        waiting.extend(replies(&game));
    }
    Ok(None)
}

/// The position after the reader's move.
fn your_turn(yours: Strategy, game: &Position) -> Result<Position, Loss> {
    let play = |number| {
        let illegal =
            |why| format!("you take {number}, which is illegal. {why}");
        game.after(number).map_err(illegal)
    };
    let next = attempt(|| yours(game)).and_then(play);
    next.map_err(|fault| Loss { game: game.clone(), fault })
}

impl Loss {
    /// Blames the first move that threw the win away, if one did. `lead`
    /// comes first in the verdict's words.
    pub fn explain(&self, yours: Strategy, lead: &str) -> Result<Failure> {
        let (board, moves) = (self.game.board(), self.game.moves());
        for turn in (0..moves.len()).step_by(2) {
            let before = solve(&board.after(&moves[..turn])?)?;
            if !before.winning_moves().contains(&moves[turn]) {
                return blunder(yours, lead, &before, moves[turn]);
            }
        }
        let sentence = format!("{lead}{}, {}", setting(&self.game), self.fault);
        Ok(Failure::new(sentence, figures::board(&self.game)))
    }
}

fn blunder(
    yours: Strategy,
    lead: &str,
    before: &Solution,
    number: u32,
) -> Result<Failure> {
    let (start, winning) = (before.position(), before.winning_moves());
    let mut game = start.after(number)?;
    // To the end, or until the reader's function has no move to give.
    while let Some(reply) = best_move(&game)? {
        game.play(reply)?;
        let has_move = !game.legal_moves().is_empty();
        match has_move.then(|| your_turn(yours, &game)) {
            Some(Ok(next)) => game = next,
            _ => break,
        }
    }
    let sentence = format!(
        "{lead}{}, you take {number}, and that loses the game. Taking {} would \
         have won.",
        setting(start),
        list(&winning[..winning.len().min(5)], "or"),
    );
    Ok(Failure::new(sentence, figures::lost_game(&game, start.moves().len())))
}

pub fn setting(game: &Position) -> String {
    let size = game.board().size();
    match game.moves() {
        [] => format!("On the board of {size}, at the start"),
        moves => format!("On the board of {size}, after {}", series(moves)),
    }
}
