//! Questions about the longest chain in Juniper Green.

use super::show::{MAX_CHAIN_SHOWN, chain_verdict};
use crate::games::juniper::{
    Board, Progress, check_chain_size, longest_chain_while,
};
use crate::show::answer::Answer;
use crate::{Budget, Result};
use serde::Serialize;
use std::fmt;

/// What is the longest chain of factors and multiples on a board?
#[derive(Clone, Debug)]
pub struct ChainQuestion {
    /// The size of the board.
    pub board: u32,
    /// Chooses the search's random moves: 0 unless another is given.
    pub seed: u64,
}

/// The longest chain that was found. It has been checked.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "chain")]
pub struct ChainAnswer {
    /// The size of the board.
    pub board: u32,
    /// The numbers, in order.
    pub chain: Vec<u32>,
    /// True only if no chain is longer.
    pub proved: bool,
    /// No chain has more numbers.
    pub at_most: usize,
}

impl ChainQuestion {
    /// The question for this board.
    pub fn new(board: u32) -> Self {
        Self { board, seed: 0 }
    }

    /// Searches within the default [`Budget`].
    pub fn answer(&self) -> Result<ChainAnswer> {
        let mut budget = Budget::default();
        self.answer_while(|progress| budget.spend(progress.steps))
    }

    /// Searches for as long as `go_on` allows, as [`longest_chain_while`] does.
    pub fn answer_while(
        &self,
        go_on: impl FnMut(Progress) -> bool,
    ) -> Result<ChainAnswer> {
        check_chain_size(self.board)?;
        let chain =
            longest_chain_while(&Board::new(self.board)?, self.seed, go_on)?;
        Ok(ChainAnswer {
            board: self.board,
            chain: chain.numbers().to_vec(),
            proved: chain.is_proved(),
            at_most: chain.at_most(),
        })
    }
}

impl Answer for ChainAnswer {
    fn is_abridged(&self) -> bool {
        self.chain.len() > MAX_CHAIN_SHOWN
    }
}

impl fmt::Display for ChainAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&chain_verdict(self.board, &self.chain, self.at_most))
    }
}
