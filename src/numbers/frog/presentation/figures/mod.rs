//! Pictures of the frog's pond.
//!
//! | to see | use |
//! |---|---|
//! | the pond, with some routes across it | [`routes`] |
//! | how the last pad's count is made | [`last_jump`] |

mod arc;
mod last_jump;
mod routes;

pub use last_jump::last_jump;
#[cfg(feature = "web")]
pub(crate) use last_jump::last_jump_to;
pub use routes::routes;
