//! A figure that the page lays handles over.

use super::Figure;
use super::canvas::{Point, gap_to_line};

/// A figure, and where its towns or numbers are drawn.
pub(crate) struct Snapshot {
    pub figure: Figure,
    /// The drawing's height over its width.
    pub tallness: f64,
    /// The position of each town or number, as fractions of the width and
    /// height.
    pub spots: Vec<Point>,
}

impl Snapshot {
    /// How far a point is from the line between two spots, in figure widths.
    pub fn distance(&self, point: Point, from: usize, to: usize) -> f64 {
        let [p, a, b] = [point, self.spots[from], self.spots[to]]
            .map(|(x, y)| (x, y * self.tallness));
        gap_to_line(p, a, b)
    }

    /// The index of the spot nearest to a point, in the same units as `spots`.
    pub fn nearest(&self, (x, y): Point) -> Option<usize> {
        let gap = |&index: &usize| {
            let spot = self.spots[index];
            (spot.0 - x).hypot((spot.1 - y) * self.tallness)
        };
        (0..self.spots.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}
