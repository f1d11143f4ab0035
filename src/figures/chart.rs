//! A chart of the reader's own measurements.

use super::Figure;
use super::axes::{Axis, Plot, Scale, plot};
use super::canvas::{Point, drawn, stroke};
use super::ink::Ink;
use super::legend::{Legend, Swatch};
use crate::words::{count, list};
use plotters::series::LineSeries;

/// The ink and weight of each line in turn. The third is dashed.
const PENS: [(Ink, f64); 5] = [
    (Ink::FIRST, 2.0),
    (Ink::SECOND, 1.0),
    (Ink::CANDIDATE, 1.75),
    (Ink::CHOSEN, 3.0),
    (Ink::TEXT, 0.75),
];

/// A line with no more points than this shows each as a dot.
const MAX_DOTS: usize = 60;

/// Lines on a pair of axes. End a cell with one to show it.
///
/// ```
/// use perfect_play::figures::Chart;
///
/// let doubling = (0..20).map(|n| (f64::from(n), f64::from(1 << n)));
/// let points: Vec<_> = doubling.collect();
/// let chart = Chart::new("n", "2 to the n").line("doubling", &points);
/// assert!(chart.logarithmic().figure().to_svg().contains("100,000"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a chart is only shown if it is the cell's last value"]
pub struct Chart {
    x_title: String,
    y_title: String,
    logarithmic: bool,
    close_up: bool,
    lines: Vec<(String, Vec<Point>)>,
}

impl Chart {
    /// An empty chart, with a title for each axis.
    pub fn new(x_title: &str, y_title: &str) -> Self {
        let (x_title, y_title) = (x_title.to_owned(), y_title.to_owned());
        Self {
            x_title,
            y_title,
            logarithmic: false,
            close_up: false,
            lines: Vec::new(),
        }
    }

    /// Makes each step up the vertical axis a multiplication by ten.
    pub fn logarithmic(self) -> Self {
        Self { logarithmic: true, ..self }
    }

    /// Fits the vertical axis to the lines, instead of reaching to 0.
    pub fn close_up(self) -> Self {
        Self { close_up: true, ..self }
    }

    /// Adds a line through `points`, from left to right. Five lines can be
    /// told apart; after that their styles repeat.
    pub fn line(mut self, name: &str, points: &[(f64, f64)]) -> Self {
        let mut points = points.to_vec();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.lines.push((name.to_owned(), points));
        self
    }

    /// Draws the chart. Points that have no place on it, such as 0 on a
    /// logarithmic axis, are counted in a note.
    pub fn figure(&self) -> Figure {
        let lift = |&(x, y): &Point| {
            let y = if self.logarithmic { y.log10() } else { y };
            (x.abs() < 1e300 && y.abs() < 1e300).then_some((x, y))
        };
        let lines: Vec<Vec<Point>> = (self.lines.iter())
            .map(|(_, points)| points.iter().filter_map(lift).collect())
            .collect();
        let all = lines.concat();
        let (x, y) = self.axes(&all);
        let panel = plot(&x, &y, 230.0, |plot| {
            for (points, &pen) in lines.iter().zip(PENS.iter().cycle()) {
                trace(plot, points, pen);
            }
        });

        let names: Vec<_> = self.lines.iter().map(|line| &line.0).collect();
        let mut legend = Legend::default();
        for (name, &(ink, weight)) in names.iter().zip(PENS.iter().cycle()) {
            legend.key(Swatch::Line(ink, weight), name);
        }
        let given: usize = self.lines.iter().map(|line| line.1.len()).sum();
        if given > all.len() {
            let missing = count(given - all.len(), "point");
            legend.note(&format!("{missing} could not be placed."));
        }
        let description = format!(
            "A chart of {} against {}, with {}: {}.",
            self.y_title,
            self.x_title,
            count(names.len(), "line"),
            list(&names, "and"),
        );
        Figure::new(description, vec![panel], &legend)
    }

    fn axes(&self, points: &[Point]) -> (Axis, Axis) {
        let extent = |of: fn(&Point) -> f64| {
            let values = || points.iter().map(of);
            let low = values().reduce(f64::min).unwrap_or(0.0);
            (low, values().fold(low, f64::max))
        };
        let ((left, right), (low, high)) = (extent(|p| p.0), extent(|p| p.1));
        let (range, scale) = if self.logarithmic {
            (low.floor()..high.ceil(), Scale::Logarithmic)
        } else if self.close_up {
            let margin = (high - low) / 20.0;
            (low - margin..high + margin, Scale::Plain)
        } else {
            (low.min(0.0)..high.max(0.0), Scale::Plain)
        };
        let x = Axis::new(&self.x_title, left..right, Scale::Plain);
        (x, Axis::new(&self.y_title, range, scale))
    }
}

fn trace(plot: &mut Plot, points: &[Point], (ink, weight): (Ink, f64)) {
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
    drawn(
        plot.chart.draw_series(LineSeries::new(visible, stroke(ink, weight))),
    );
    if points.len() <= MAX_DOTS {
        for &point in points {
            plot.canvas.disc(plot.place(point), weight / 2.0 + 1.25, ink);
        }
    }
}
