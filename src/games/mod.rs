//! Games for two players, with no luck and nothing hidden.

pub mod euclid;
pub mod impartial;
pub mod juniper;
pub mod nim;

pub(crate) mod contest;
pub(crate) mod playable;

mod player;

pub use player::Player;
