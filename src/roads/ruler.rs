//! How the length of a straight road is measured and rounded.

use super::plane::{distance, squared};
use super::{Length, Place, globe};
use serde::{Deserialize, Serialize};

/// How a distance becomes a length. All but the first are TSPLIB's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Metric {
    /// To 13 digits of the largest coordinate, which hides a float's dust. In
    /// degrees, along the great circle.
    Plain,
    /// `EUC_2D`: to the nearest whole number.
    Nearest,
    /// `CEIL_2D`: rounded up.
    Ceiling,
    /// `ATT`: divided by √10, and rounded up.
    Att,
    /// `GEO`: the next whole kilometre, on a slightly larger Earth.
    Geo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ruler {
    pub metric: Metric,
    pub places: u32,
    pub is_in_degrees: bool,
}

impl Ruler {
    pub fn measure(self, a: Place, b: Place) -> Length {
        let steps = match self.metric {
            Metric::Plain if self.is_in_degrees => {
                return globe::length_between(a, b);
            }
            Metric::Geo => (6378.388 * globe::angle(a, b) + 1.0).floor(),
            Metric::Plain => {
                (distance(a, b) * 10u64.pow(self.places) as f64).round()
            }
            Metric::Nearest => distance(a, b).round(),
            Metric::Ceiling => distance(a, b).ceil(),
            Metric::Att => (squared(a, b) / 10.0).sqrt().ceil(),
        };
        Length::of_steps(steps, self.places)
    }

    /// A route is at least this many times as long as the crow's.
    pub fn least_ratio(self) -> f64 {
        match self.metric {
            Metric::Plain | Metric::Ceiling | Metric::Geo => 0.999,
            Metric::Nearest => 0.0,
            Metric::Att => 0.316,
        }
    }
}
