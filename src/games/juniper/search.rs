//! A position as a search sees it, and what keeps a search from hanging.
//!
//! The searches in the chapters are a few lines long, and readers change
//! them. So the limits are not in the searches, but in the one call that
//! every search must make: asking a position for its moves.

use super::Position;
use crate::error::refuse;
use crate::games::impartial::Game;
use crate::words::{quantity, series};
use crate::{Budget, Result};

/// A position costs one step, and one more for each time that this many
/// numbers have to be looked at. So steps follow time, on any board.
const NUMBERS_IN_A_STEP: usize = 100;

impl Position {
    /// The legal moves, for a search: the most promising first, and paid
    /// for from `budget`. On a small board a position costs one step.
    ///
    /// When the budget is spent, or the game is too long to search, the
    /// error says which solver to use.
    pub fn explore(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        let candidates = match self.last() {
            None => self.board().size() as usize,
            Some(last) => self.board().link_count(last),
        };
        let depth = self.moves().len();
        if depth >= Budget::MAX_DEPTH {
            let limit = format!("{} moves of one game", Budget::MAX_DEPTH);
            return self.give_up(&limit, "a smaller board");
        }
        if !budget.spend(1 + ((candidates + depth) / NUMBERS_IN_A_STEP) as u64)
        {
            let limit = format!("{} steps", quantity(budget.limit()));
            return self.give_up(&limit, "a smaller board or a larger budget");
        }
        // Large numbers leave the fewest replies.
        let mut moves = self.legal_moves();
        moves.reverse();
        Ok(moves)
    }

    fn give_up<T>(&self, limit: &str, cure: &str) -> Result<T> {
        let advice = match self.board().asymmetry() {
            None => "Use `solve`, which finds the winning moves by matching."
                .to_owned(),
            Some(example) => format!(
                "Matching cannot take over, because the rule is one-way: \
                 {example}. Give `minimax` {cure}."
            ),
        };
        let size = quantity(self.board().size());
        refuse!(
            OverBudget,
            "The search on the board of {size} gave up after {limit}. {advice}"
        )
    }
}

impl Game for Position {
    fn options(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().flat_map(|number| self.after(number))
    }

    fn weight(&self) -> usize {
        3 + self.moves().len() / 4
    }

    fn label(&self) -> String {
        match self.moves() {
            [] => "start".to_owned(),
            moves => series(moves),
        }
    }

    fn options_within<'a>(
        &'a self,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Self> + use<'a>> {
        Ok(self.explore(budget)?.into_iter().flat_map(|n| self.after(n)))
    }
}
