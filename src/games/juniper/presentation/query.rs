//! Questions about Juniper Green.

use super::show::verdict;
use crate::games::Player;
use crate::games::juniper::{
    CertificateReport, Opening, Progress, Rules, Solution, Solver, solve_while,
    sweep,
};
use crate::show::Show;
use crate::show::answer::Answer;
use crate::words::is_short;
use crate::{Error, Result};
use serde::Serialize;
use std::fmt;

/// A position under the standard move rule.
#[derive(Clone, Debug)]
pub struct JuniperQuestion {
    /// The size of the board.
    pub board: u32,
    /// The opening rule: `even` unless another is given.
    pub opening: Opening,
    /// The moves made so far.
    pub after: Vec<u32>,
    /// Whether to check the answer's certificate too.
    pub verify: bool,
}

/// The question again, with who wins and how.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "juniper")]
pub struct JuniperAnswer {
    /// The size of the board.
    pub board: u32,
    /// The opening rule.
    pub opening: Opening,
    /// The moves made so far.
    pub after: Vec<u32>,
    /// Who wins under best play, named from the start of the game.
    pub winner: Player,
    /// Every move that wins for the player to move, ascending.
    pub winning_moves: Vec<u32>,
    /// What the verifier counted, if it was asked to verify the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verified: Option<CertificateReport>,
}

impl JuniperQuestion {
    /// The start of a game with an even opening. Set the fields to ask
    /// about another position.
    pub fn new(board: u32) -> Self {
        Self { board, opening: Opening::Even, after: Vec::new(), verify: false }
    }

    /// Solves the position, or says which move or size is wrong.
    pub fn answer(&self) -> Result<JuniperAnswer> {
        self.answer_while(|_| true)
    }

    /// The same, reporting to `go_on` as [`solve_while`] does.
    pub fn answer_while(
        &self,
        go_on: impl FnMut(Progress) -> bool,
    ) -> Result<JuniperAnswer> {
        let rules = Rules::standard().with_opening(self.opening);
        let position = rules.board(self.board)?.after(&self.after)?;
        let solution = solve_while(&position, go_on)?;
        JuniperAnswer::new(&solution, self.opening, self.verify)
    }
}

impl Answer for JuniperAnswer {
    fn is_abridged(&self) -> bool {
        !(is_short(&self.after) && is_short(&self.winning_moves))
    }
}

impl JuniperAnswer {
    fn new(
        solution: &Solution,
        opening: Opening,
        verify: bool,
    ) -> Result<Self> {
        Ok(Self {
            board: solution.position().board().size(),
            opening,
            after: solution.position().moves().to_vec(),
            winner: solution.winner(),
            verified: verify.then(|| solution.verify()).transpose()?,
            winning_moves: solution.winning_moves(),
        })
    }
}

/// Every board in a range, from its start.
#[derive(Clone, Debug)]
pub struct JuniperSweep {
    /// The smallest board.
    pub first: u32,
    /// The largest board, which is included.
    pub last: u32,
    /// The opening rule: `even` unless another is given.
    pub opening: Opening,
    /// Whether to check each answer's certificate too.
    pub verify: bool,
}

impl JuniperSweep {
    /// The most that the sizes of the boards may add up to: enough for 1 to
    /// 141,000. It may grow.
    pub const MAX_TOTAL: u64 = 10_000_000_000;

    /// These boards, with an even opening.
    pub fn new(first: u32, last: u32) -> Self {
        Self { first, last, opening: Opening::Even, verify: false }
    }

    /// Hands each board's answer to `receive` as it is found, ascending, and
    /// stops if that fails. A range past [`JuniperSweep::MAX_TOTAL`] is
    /// refused before any work.
    pub fn for_each_answer<E: From<Error>>(
        &self,
        mut receive: impl FnMut(JuniperAnswer) -> Result<(), E>,
    ) -> Result<(), E> {
        let sizes = sweep(self.first..=self.last, Self::MAX_TOTAL)?;
        let rules = Rules::standard().with_opening(self.opening);
        let (largest, mut solver) = (rules.board(self.last)?, Solver::new());
        for size in sizes {
            let solution = solver.solve(&largest.cut_to(size).start())?;
            let answer =
                JuniperAnswer::new(&solution, self.opening, self.verify)?;
            receive(answer)?;
        }
        Ok(())
    }
}

impl fmt::Display for JuniperAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&verdict(self.board, &self.after, &self.winning_moves))?;
        match &self.verified {
            Some(report) => write!(f, " {}", report.show().to_text().trim()),
            None => Ok(()),
        }
    }
}
