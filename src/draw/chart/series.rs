//! One named set of points, and the style that tells it from the others.

use crate::draw::canvas::Point;
use crate::draw::ink::Ink;
use crate::draw::mark::Shape;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Curve,
    Points,
    Bars,
    /// Its points are values to be counted, until they become bars.
    Histogram,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub name: String,
    pub form: Form,
    /// From left to right.
    pub points: Vec<Point>,
}

impl Series {
    pub fn description(&self) -> String {
        let amount = match self.form {
            Form::Curve => "a line".to_owned(),
            Form::Points => count(self.points.len(), "point"),
            Form::Bars => count(self.points.len(), "bar"),
            Form::Histogram => "a histogram".to_owned(),
        };
        format!("{amount} for {}", self.name)
    }

    pub fn has_bars(&self) -> bool {
        matches!(self.form, Form::Bars | Form::Histogram)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub ink: Ink,
    /// The width of a line.
    pub weight: f64,
    /// The marker for a point.
    pub shape: Shape,
}

/// For each series in turn. The third line is dashed.
pub(super) const STYLES: [Style; 5] = [
    Style { ink: Ink::FIRST, weight: 2.0, shape: Shape::Disc },
    Style { ink: Ink::SECOND, weight: 1.0, shape: Shape::Square },
    Style { ink: Ink::CANDIDATE, weight: 1.75, shape: Shape::Peak },
    Style { ink: Ink::CHOSEN, weight: 3.0, shape: Shape::Diamond },
    Style { ink: Ink::TEXT, weight: 0.75, shape: Shape::Trough },
];
