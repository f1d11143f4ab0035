//! Pictures of the frog's pond.
//!
//! | to see | use |
//! |---|---|
//! | the pond, with some routes across it | [`routes`] |
//! | how the last pad's count is made | [`last_jump`] |

mod last_jump;
mod routes;

pub use last_jump::last_jump;
#[cfg(feature = "web")]
pub(crate) use last_jump::last_jump_to;
pub use routes::routes;

use super::canvas::{Point, bend};

/// The path of a jump that starts and lands at the height `y`.
fn jump_arc(from: f64, to: f64, y: f64, height: f64) -> Vec<Point> {
    let control = (from.midpoint(to), y - 2.0 * height);
    bend((from, y), control, (to, y), 10).collect()
}
