//! Where a map's towns fall on the canvas, and the roads between them.

use super::pen::Pen;
use crate::figures::canvas::{Canvas, Point};
use crate::figures::mark::Size;
use crate::roads::{Map, Road, Town};

/// A map of up to this many towns has them named, where there is room.
pub(super) const SMALL: usize = 60;

pub(super) struct View {
    /// Each town's point, by its index.
    pub points: Vec<Point>,
    pub width: f64,
    pub top: f64,
    pub height: f64,
    pub font: f64,
    /// The size of a town, if its name is written inside it.
    pub token: Option<Size>,
}

/// The point a fraction `t` of the way along a line.
pub(super) fn part_way(from: Point, to: Point, t: f64) -> Point {
    (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1))
}

impl View {
    pub fn fitted(map: &Map, width: f64, top: f64, margin: Point) -> Self {
        let places = map.layout();
        let first = places.first().copied().unwrap_or_default();
        let low =
            places.iter().fold(first, |a, b| (a.0.min(b.0), a.1.min(b.1)));
        let high =
            places.iter().fold(first, |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let (wide, tall) = (high.0 - low.0, high.1 - low.1);
        // A handful of towns would look lost at the full size.
        let room = (width - 2.0 * margin.0)
            .min(100.0 + 30.0 * places.len() as f64)
            .max(1.0);
        let scale = room / wide.max(tall * 0.75).max(1e-300);
        let point = |&(x, y): &Point| {
            (
                (x - low.0 - wide / 2.0) * scale + width / 2.0,
                (high.1 - y) * scale + top + margin.1,
            )
        };
        let (points, height) =
            (places.iter().map(point).collect(), tall * scale + 2.0 * margin.1);
        Self { points, width, top, height, font: 0.0, token: None }
    }

    pub fn at(&self, town: Town) -> Point {
        self.points[town.index()]
    }

    /// A road's ends. It keeps to its own side if another runs beside it.
    pub fn course(&self, all: &[(Road, Pen)], road: Road) -> (Point, Point) {
        let (from, to) = (self.at(road.from), self.at(road.to));
        let is_beside = |(other, _): &(Road, Pen)| {
            other.ends() == road.ends() && *other != road
        };
        if !road.one_way || !all.iter().any(is_beside) {
            return (from, to);
        }
        let scale = 4.0 / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        let (dx, dy) = ((from.1 - to.1) * scale, (to.0 - from.0) * scale);
        ((from.0 + dx, from.1 + dy), (to.0 + dx, to.1 + dy))
    }

    pub fn road(
        &self,
        canvas: &Canvas,
        all: &[(Road, Pen)],
        road: Road,
        pen: Pen,
    ) {
        let ((from, to), (ink, weight)) = (self.course(all, road), pen.style());
        let weight = if self.top > 0.0 { weight.min(3.0) } else { weight };
        let (across, down) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        let size = self.token.unwrap_or(Size::square(7.0, 0.0));
        // The share of the road that lies under a town.
        let hidden =
            ((size.width / across).min(size.height / down) / 2.0).min(0.4);
        if road.one_way {
            canvas.arrow(
                &[from, part_way(from, to, 1.0 - hidden)],
                ink,
                weight.min(2.5),
            );
        } else {
            canvas.line(&[from, to], ink, weight);
        }
        if pen == Pen::Refused {
            canvas.cross(part_way(from, to, 0.5), ink);
        }
    }
}
