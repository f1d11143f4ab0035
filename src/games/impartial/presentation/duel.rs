//! A reader's strategy for a small impartial game, against perfect play.
//!
//! A strategy that turns every won position into a lost one wins every game.
//! So one move from each position is a complete test, and the rest of a game
//! is only played to show what a bad move leads to.

use crate::Result;
use crate::check::attempt::attempt;
use crate::check::trial::{Failure, Trial};
use crate::draw::Figure;
use crate::games::impartial::{Analysis, Game, Play};

pub(crate) struct Duel<'a, G> {
    pub analysis: &'a Analysis<G>,
    pub play: Play,
    /// The position after the reader's move, or why that move is illegal.
    pub your_move: &'a dyn Fn(&G) -> Result<G>,
    /// Draws a game from its positions. There may be only one.
    pub draw: fn(&[G]) -> Figure,
}

impl<G: Game> Duel<'_, G> {
    /// Tries the reader's move from `start`, which must be won.
    pub fn try_from(&self, start: &G) -> Trial {
        let mut game = vec![start.clone()];
        let fault = match attempt(|| (self.your_move)(start)) {
            Err(panic) => panic,
            Ok(Err(why)) => format!("your move is illegal. {why}"),
            Ok(Ok(next)) if !self.analysis.mover_wins(&next, self.play)? => {
                return Ok(());
            }
            Ok(Ok(next)) => {
                let better = self.analysis.best_move(start, self.play)?;
                let fault = format!(
                    "your first move leaves ({}), and that loses the game \
                     however you go on. Leaving ({}) would have won.",
                    next.label(),
                    better.as_ref().unwrap_or(start).label(),
                );
                game.push(next);
                self.play_on(&mut game)?;
                fault
            }
        };
        let sentence = format!("From ({}), {fault}", start.label());
        Err(Failure::new(sentence, (self.draw)(&game)))
    }

    /// Plays both sides to the end. The reader has only promised to move in
    /// positions that are won.
    fn play_on(&self, game: &mut Vec<G>) -> Result<()> {
        while let Some(next) =
            self.analysis.best_move(&game[game.len() - 1], self.play)?
        {
            game.push(next);
        }
        Ok(())
    }
}
