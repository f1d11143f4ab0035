//! The curve of a jump.

use crate::draw::canvas::{Point, bend};

/// The path of a jump that starts and lands at the height `y`.
pub(super) fn jump_arc(from: f64, to: f64, y: f64, height: f64) -> Vec<Point> {
    let control = (from.midpoint(to), y - 2.0 * height);
    bend((from, y), control, (to, y), 10).collect()
}
