//! A figure that the page lays handles over.

use super::Figure;
use super::canvas::{Point, gap_to_line};

/// A figure, and where its towns or numbers are drawn.
pub(crate) struct Snapshot {
    pub figure: Figure,
    /// The drawing's height over its width.
    pub tallness: f64,
    /// Each one's point, as shares of the width and of the height.
    pub spots: Vec<Point>,
}

impl Snapshot {
    /// How far a point is from the line between two spots, in widths.
    pub fn distance(&self, point: Point, from: usize, to: usize) -> f64 {
        let [p, a, b] = [point, self.spots[from], self.spots[to]]
            .map(|(x, y)| (x, y * self.tallness));
        gap_to_line(p, a, b)
    }

    /// The index of the spot that is nearest to a point, given as they are.
    pub fn nearest(&self, (x, y): Point) -> Option<usize> {
        let gap = |&index: &usize| {
            let spot = self.spots[index];
            (spot.0 - x).hypot((spot.1 - y) * self.tallness)
        };
        (0..self.spots.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}
