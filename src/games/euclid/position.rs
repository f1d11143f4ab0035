//! A game of Euclid in progress: the numbers marked so far.

use super::pair::ordered;
use crate::Result;
use crate::error::refuse;
use crate::games::Player;
use crate::games::impartial::Game;
use crate::words::series;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

/// Picking two marked numbers, to mark their difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    larger: u64,
    smaller: u64,
}

impl Move {
    /// Picks these two, in either order.
    pub fn new(a: u64, b: u64) -> Self {
        Self { larger: a.max(b), smaller: a.min(b) }
    }

    /// The two numbers, the larger first.
    pub fn pair(self) -> (u64, u64) {
        (self.larger, self.smaller)
    }

    /// The number that this move marks.
    pub fn difference(self) -> u64 {
        self.larger - self.smaller
    }
}

/// The marked numbers. Two positions are equal if they mark the same ones,
/// in whatever order that came about.
///
/// ```
/// use perfect_play::games::euclid::{Move, Position};
///
/// let start = Position::new(40, 12)?;
/// assert_eq!(start.legal_moves(), [Move::new(40, 12)]);
/// assert_eq!(start.after(Move::new(40, 12))?.marked(), [12, 28, 40]);
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Position {
    marked: BTreeSet<u64>,
    moves: Vec<Move>,
}

impl Position {
    /// The start of a game. Both numbers must be above 0.
    pub fn new(a: u64, b: u64) -> Result<Self> {
        let (larger, smaller) = ordered(a, b)?;
        Ok(Self { marked: [larger, smaller].into(), moves: Vec::new() })
    }

    /// The marked numbers, ascending.
    pub fn marked(&self) -> Vec<u64> {
        self.marked.iter().copied().collect()
    }

    /// The moves made so far, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The player whose turn it is.
    pub fn mover(&self) -> Player {
        Player::after(self.moves.len())
    }

    /// One move for each number that could be marked next, ascending. It
    /// looks at every pair of marked numbers.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = BTreeMap::new();
        for &larger in &self.marked {
            for &smaller in self.marked.range(..larger) {
                if !self.marked.contains(&(larger - smaller)) {
                    moves.insert(larger - smaller, Move { larger, smaller });
                }
            }
        }
        moves.into_values().collect()
    }

    /// A move as good as any, since every game has the same length: the one
    /// that marks the largest number. There is none if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.legal_moves().pop()
    }

    /// Makes a move. An illegal one is refused with its reason, and changes
    /// nothing.
    pub fn play(&mut self, step: Move) -> Result<()> {
        let Move { larger, smaller } = step;
        for number in [larger, smaller] {
            if !self.marked.contains(&number) {
                refuse!(IllegalMove, "{number} is not marked.");
            }
        }
        if larger == smaller {
            refuse!(
                IllegalMove,
                "Pick two different numbers, not {larger} twice."
            );
        }
        let difference = step.difference();
        if !self.marked.insert(difference) {
            refuse!(
                IllegalMove,
                "{larger} − {smaller} is {difference}, which is already marked."
            );
        }
        self.moves.push(step);
        Ok(())
    }

    /// The position after a move. This one stays as it is.
    pub fn after(&self, step: Move) -> Result<Self> {
        let mut next = self.clone();
        next.play(step)?;
        Ok(next)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.marked.remove(&last.difference());
        Some(last)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.marked == other.marked
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.marked.hash(state);
    }
}

impl Game for Position {
    fn options(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().flat_map(|step| self.after(step))
    }

    fn weight(&self) -> usize {
        self.marked.len()
    }

    fn label(&self) -> String {
        series(&self.marked())
    }
}
