//! Points: a mark for each, or else squares shaded by how many they hold.

use super::series::Style;
use crate::draw::axes::Plot;
use crate::draw::canvas::Point;
use crate::draw::legend::Swatch;
use crate::draw::tiles::{Squares, Tiles};

/// The most marks in a chart, and the most rectangles that may replace them.
const MAX_MARKS: usize = 1500;
const MAX_RECTANGLES: usize = 5000;
/// From a square with few points to the fullest.
const OPACITIES: [f64; 4] = [0.45, 0.62, 0.8, 1.0];

/// Draws one of `among` scatter series. Returns its legend swatch, and whether
/// it was drawn as shaded squares.
pub(super) fn draw(
    plot: &Plot,
    points: &[Point],
    Style { ink, shape, .. }: Style,
    among: usize,
) -> (Swatch, bool) {
    if points.len() <= MAX_MARKS / among {
        let radius = (24.0 / (points.len() as f64).sqrt()).clamp(1.25, 3.0);
        for &point in points {
            plot.canvas.mark(plot.place(point), shape, radius, ink);
        }
        return (Swatch::Shape(shape, ink), false);
    }
    if points.len() <= MAX_RECTANGLES / among {
        for (x, y) in points.iter().map(|&point| plot.place(point)) {
            plot.canvas.rectangle((x - 1.0, y - 1.0), (x + 1.0, y + 1.0), ink);
        }
        return (Swatch::Tile(ink), false);
    }
    let mut pixels = 2.0;
    loop {
        let squares = plot.squares(pixels);
        let shades = shades(&squares, points);
        let size: usize = shades.iter().map(|(t, _)| t.rectangle_count()).sum();
        if size <= MAX_RECTANGLES / among || pixels > 12.0 {
            for (tiles, opacity) in &shades {
                squares.paint(plot.canvas, tiles, ink.faded(*opacity));
            }
            return (Swatch::Tile(ink), shades.len() > 1);
        }
        pixels += 0.5;
    }
}

/// The squares of each opacity.
fn shades(squares: &Squares, points: &[Point]) -> Vec<(Tiles, f64)> {
    let columns = squares.x.count;
    let mut counts = vec![0_u32; columns * squares.y.count];
    for (x, y) in points.iter().map(|&point| squares.of(point)) {
        counts[y * columns + x] += 1;
    }
    // Scale to the 95th percentile, so that one dense square does not make the
    // rest pale.
    let mut filled = Vec::from_iter(counts.iter().filter(|&&n| n > 0));
    filled.sort_unstable();
    let full = *filled[filled.len() * 19 / 20];
    let level = |count: u32| (4 * count).div_ceil(full).min(4) as usize;
    let with_level = |wanted: usize| {
        let chosen = (0..counts.len()).filter(|&i| level(counts[i]) == wanted);
        squares.tiles(chosen.map(|i| (i % columns, i / columns)))
    };
    let all = (1..).map(with_level).zip(OPACITIES);
    all.filter(|(tiles, _)| tiles.rectangle_count() > 0).collect()
}
