//! A line through points.

use super::series::Style;
use crate::draw::axes::Plot;
use crate::draw::canvas::{Point, drawn, stroke};
use plotters::series::LineSeries;

/// A line with no more points than this shows each as a dot.
const MAX_DOTS: usize = 60;

pub(super) fn draw(plot: &mut Plot, points: &[Point], style: Style) {
    // Within one pixel's width, only the two extremes can be seen.
    let pixel = |point: &Point| plot.place(*point).0 as i32;
    let mut visible = Vec::new();
    for column in points.chunk_by(|a, b| pixel(a) == pixel(b)) {
        let by_height =
            |a: &usize, b: &usize| column[*a].1.total_cmp(&column[*b].1);
        let low = (0..column.len()).min_by(by_height).unwrap_or(0);
        let high = (0..column.len()).max_by(by_height).unwrap_or(0);
        visible.extend([column[low.min(high)], column[low.max(high)]]);
    }
    visible.dedup();
    let Style { ink, weight, .. } = style;
    drawn(
        plot.chart.draw_series(LineSeries::new(visible, stroke(ink, weight))),
    );
    if points.len() <= MAX_DOTS {
        for &point in points {
            plot.canvas.disc(plot.place(point), weight / 2.0 + 1.25, ink);
        }
    }
}
