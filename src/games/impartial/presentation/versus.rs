//! Any impartial game against the computer, from a cell.

use crate::error::refuse;
use crate::games::Player;
use crate::games::contest::Contest;
use crate::games::impartial::{Analysis, Game, Play};
use crate::show::Output;
use crate::words::{brief, series_by};

/// Any game that has been analysed. A move is the position that it leads to.
pub fn game<G: Game>(
    analysis: &Analysis<G>,
    play: Play,
    you: Player,
    moves: &[G],
) -> Output {
    let name = |position: &G| format!("({})", brief(position.label()));
    let after = |at: &G, next: &G| {
        if !at.options().any(|option| option == *next) {
            refuse!(
                IllegalMove,
                "No move leads from {} to {}.",
                name(at),
                name(next)
            );
        }
        Ok(next.clone())
    };
    let draw = |at: &G| match &Vec::from_iter(at.options())[..] {
        [] => Output::default(),
        options => Output::text(format!(
            "From {} you can move to {}.",
            name(at),
            series_by(options, 40, name)
        )),
    };
    Contest {
        after: Box::new(after),
        best_move: Box::new(|at| analysis.best_move(at, play)),
        describe: Box::new(|next| format!("moved to {}", name(next))),
        draw: &draw,
        is_misere: play == Play::Misere,
    }
    .replay(&analysis.start(), you, moves)
}
