//! An opponent who can be beaten: it sees only its own move and the reply.

use super::view::GameView;
use crate::Result;

/// A move that wins at once, or else one that does not lose at once, or else
/// any. Ties are broken at random.
pub fn choose<T: GameView>(
    game: &T,
    at: &T::Position,
    seed: u64,
) -> Result<Option<T::Move>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut ranked = Vec::new();
    for step in T::moves(at) {
        let worth = -outlook(game, &T::after(at, step)?, 1)?;
        ranked.push(((worth, random.u32(..)), step));
    }
    Ok(ranked.into_iter().max_by_key(|&(rank, _)| rank).map(|(_, step)| step))
}

/// 1 if the mover wins within `depth` moves, −1 if they lose, and otherwise 0.
fn outlook<T: GameView>(game: &T, at: &T::Position, depth: u32) -> Result<i8> {
    if T::is_over(at) {
        return Ok(if game.mover_wins(at)? { 1 } else { -1 });
    }
    let Some(depth) = depth.checked_sub(1) else { return Ok(0) };
    T::moves(at).into_iter().try_fold(-1, |best, step| {
        Ok(best.max(-outlook(game, &T::after(at, step)?, depth)?))
    })
}
