//! A flat projection of the ground near one place, measured in kilometres.

use crate::roads::globe::RADIUS;
use crate::roads::road::Place;
use rstar::primitives::Line;

/// Kilometres east and north.
pub(super) type Point = [f64; 2];

#[derive(Clone, Copy)]
pub(super) struct Flat {
    origin: Place,
    /// How long a degree is, eastwards and northwards.
    degree: Point,
}

/// The same longitude, between −180 and 180.
fn wrapped(longitude: f64) -> f64 {
    longitude - 360.0 * (longitude / 360.0).round()
}

impl Flat {
    pub fn around(origin: Place) -> Self {
        let north = RADIUS.to_radians();
        Self { origin, degree: [north * origin.1.to_radians().cos(), north] }
    }

    pub fn point(self, (longitude, latitude): Place) -> Point {
        let east = wrapped(longitude - self.origin.0);
        [east * self.degree[0], (latitude - self.origin.1) * self.degree[1]]
    }

    /// The inverse of `point`, rounded as in OpenStreetMap to seven decimals,
    /// which is about a centimetre.
    pub fn place(self, [east, north]: Point) -> Place {
        let rounded = |degrees: f64| (degrees * 1e7).round() / 1e7;
        let longitude = wrapped(self.origin.0 + east / self.degree[0]);
        (rounded(longitude), rounded(self.origin.1 + north / self.degree[1]))
    }

    /// The short way from one place to another, even across the 180th meridian.
    pub fn line(self, [a, b]: [Place; 2]) -> Line<Point> {
        let from = self.point(a);
        let east = from[0] + wrapped(b.0 - a.0) * self.degree[0];
        Line::new(from, [east, self.point(b)[1]])
    }
}

pub(super) fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The point of a line that is nearest, even if the line has no length.
pub(super) fn nearest(line: &Line<Point>, point: Point) -> Point {
    if line.length_2() > 0.0 { line.nearest_point(&point) } else { line.from }
}
