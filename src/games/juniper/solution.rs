//! What a solver says about a position.

use super::{Certificate, CertificateReport, Decomposition, Position};
use crate::Result;
use crate::error::refuse;
use crate::games::Player;

/// A position and its winning moves, as some solver found them.
///
/// Anyone can make one, so it is a claim. [`Solution::verify`] tests it.
#[derive(Clone, Debug)]
pub struct Solution {
    position: Position,
    winning_moves: Vec<u32>,
    decomposition: Option<Decomposition>,
}

impl Solution {
    /// The claim that these moves win, in any order, and no others do.
    pub fn new(position: &Position, mut winning_moves: Vec<u32>) -> Self {
        winning_moves.sort_unstable();
        winning_moves.dedup();
        Self { position: position.clone(), winning_moves, decomposition: None }
    }

    /// The same claim, with the decomposition that it was read from.
    pub fn with_decomposition(self, decomposition: Decomposition) -> Self {
        Self { decomposition: Some(decomposition), ..self }
    }

    /// The position that was solved.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move that wins for the player to move, ascending.
    pub fn winning_moves(&self) -> Vec<u32> {
        self.winning_moves.clone()
    }

    /// Who wins from here, if both play perfectly.
    pub fn winner(&self) -> Player {
        let mover = self.position.mover();
        if self.winning_moves.is_empty() { mover.opponent() } else { mover }
    }

    /// The decomposition behind the answer. Minimax leaves none.
    pub fn decomposition(&self) -> Option<&Decomposition> {
        self.decomposition.as_ref()
    }

    /// The evidence for the answer, as plain numbers. Minimax leaves none.
    pub fn certificate(&self) -> Option<Certificate> {
        self.decomposition().map(Decomposition::certificate)
    }

    /// Has the independent [verifier](Certificate::verify) confirm that every
    /// listed move wins and that every other move loses.
    pub fn verify(&self) -> Result<CertificateReport> {
        let Some(certificate) = self.certificate() else {
            refuse!(
                CheckFailed,
                "This solution has no certificate to check. Only an answer \
                 found by matching carries one."
            );
        };
        certificate.verify(&self.position, &self.winning_moves)
    }
}
