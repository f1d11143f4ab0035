//! How the book shows any impartial game.

pub mod duel;
pub mod figures;
pub mod versus;

mod show;
