//! One move to play, whether the position is won or lost.

use super::{Position, Solver};
use crate::Result;

/// How many moves are compared in a lost position. Each costs a solution.
const MAX_TRIED: usize = 24;

/// The winning move that leaves fewest replies. In a lost position, a move
/// that leaves much room for error: few of the replies to it win. There is
/// none if the game is over.
///
/// ```
/// use perfect_play::games::juniper::{Board, best_move};
///
/// assert_eq!(best_move(&Board::new(40)?.after(&[22, 11])?)?, Some(33));
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn best_move(position: &Position) -> Result<Option<u32>> {
    let mut solver = Solver::new();
    let winning = solver.solve(position)?.winning_moves();
    let mut ranked = Vec::new();
    for &number in &winning {
        ranked.push((position.after(number)?.legal_moves().len(), number));
    }
    if winning.is_empty() {
        let legal = position.legal_moves();
        for &number in legal.iter().step_by(1 + legal.len() / MAX_TRIED) {
            let next = position.after(number)?;
            let wins = solver.solve(&next)?.winning_moves().len() as u64;
            let per_mille = 1000 * wins / next.legal_moves().len() as u64;
            ranked.push((per_mille as usize, number));
        }
    }
    // Taking 1 ends the game at once, so it is the last resort.
    let best = ranked.into_iter().min_by_key(|&(rank, n)| (n == 1, rank));
    Ok(best.map(|(_, number)| number))
}
