//! A game against the computer, played from a list of the reader's moves.

use super::Player;
use super::playable::Playable;
use crate::Result;
use crate::error::refuse;
use crate::show::Output;

type After<'a, P, M> = Box<dyn Fn(&P, &M) -> Result<P> + 'a>;
type BestMove<'a, P, M> = Box<dyn Fn(&P) -> Result<Option<M>> + 'a>;

pub struct Contest<'a, Position, Move> {
    pub after: After<'a, Position, Move>,
    pub best_move: BestMove<'a, Position, Move>,
    pub describe: Box<dyn Fn(&Move) -> String + 'a>,
    pub draw: &'a dyn Fn(&Position) -> Output,
    pub is_misere: bool,
}

pub fn contest<'a, G: Playable>(
    game: &'a G,
    is_misere: bool,
    draw: &'a dyn Fn(&G::Position) -> Output,
) -> Contest<'a, G::Position, G::Move> {
    Contest {
        after: Box::new(|at, &step| G::after(at, step)),
        best_move: Box::new(|at| game.best_move(at)),
        describe: Box::new(|&step| G::describe(step)),
        draw,
        is_misere,
    }
}

impl<Position: Clone, Move> Contest<'_, Position, Move> {
    /// An illegal move is refused, above the position in which it was tried.
    pub fn replay(
        &self,
        start: &Position,
        you: Player,
        moves: &[Move],
    ) -> Output {
        let (mut at, mut story) = (start.clone(), Vec::new());
        let standing = self.advance(&mut at, &mut story, you, moves);
        let latest = &story[story.len().saturating_sub(2)..];
        let words = match standing {
            Ok(words) => {
                Output::text([latest, &[words.to_owned()]].concat().join(" "))
            }
            Err(error) => Output::refusal(error.to_string()),
        };
        words.then((self.draw)(&at))
    }

    /// Plays as far as it can, and says how things stand.
    fn advance(
        &self,
        at: &mut Position,
        story: &mut Vec<String>,
        you: Player,
        moves: &[Move],
    ) -> Result<&'static str> {
        let mut moves = moves.iter();
        while let Some(best) = (self.best_move)(at)? {
            let (name, step) = if Player::after(story.len()) != you {
                ("The computer", &best)
            } else if let Some(step) = moves.next() {
                ("You", step)
            } else {
                return Ok("It is your move.");
            };
            *at = (self.after)(at, step)?;
            story.push(format!("{name} {}.", (self.describe)(step)));
        }
        if moves.next().is_some() {
            refuse!(IllegalMove, "The game was over before your last move.");
        }
        let is_stuck = Player::after(story.len()) == you;
        Ok(match is_stuck == self.is_misere {
            true => "No move is left. You win!",
            false => "No move is left. The computer wins.",
        })
    }
}
