//! Places on the Earth, given as longitude and latitude in degrees.
//!
//! The shortest way between two of them follows a *great circle*. We take the
//! Earth for a sphere, which is wrong by about one part in 200 at worst.

use super::plane::neighbours;
use super::{Length, Place};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

/// The Earth's mean radius, in kilometres.
pub(super) const RADIUS: f64 = 6371.0088;
/// Lengths keep this many decimals, which hides how machines differ in sines.
pub(super) const PLACES: u32 = 9;

/// The streets of central Helsinki as GeoJSON, for [`Map::parse`](super::Map::parse).
///
/// © OpenStreetMap contributors, under the [Open Database License
/// 1.0](https://www.openstreetmap.org/copyright).
pub const HELSINKI: &str = include_str!("helsinki.geojson");

/// The angle between two places, in radians, by the haversine formula.
///
/// That formula alone loses digits near the antipodes. So it is also applied to
/// the point opposite `b`, and the angle comes from the ratio of the two.
pub(super) fn angle(a: Place, b: Place) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let narrowing = a.1.to_radians().cos() * b.1.to_radians().cos();
    let east = (a.0 - b.0).abs();
    let near = haversine(a.1 - b.1) + narrowing * haversine(east);
    let far = haversine(a.1 + b.1) + narrowing * haversine(180.0 - east);
    2.0 * near.sqrt().atan2(far.sqrt())
}

pub(super) fn kilometres(a: Place, b: Place) -> f64 {
    RADIUS * angle(a, b)
}

/// The length of a road that goes straight from one place to another.
pub(crate) fn length_between(a: Place, b: Place) -> Length {
    let steps = kilometres(a, b) * 10u64.pow(PLACES) as f64;
    Length::of_steps(steps.round(), PLACES)
}

/// A length in kilometres for a sentence. A short one is given in metres.
pub(crate) fn in_words(length: Length) -> String {
    match 1000.0 * length.approximate() {
        metres @ 0.05..9.95 => format!("{metres:.1} m"),
        metres @ ..999.5 => format!("{metres:.0} m"),
        _ => format!("{} km", length.rounded()),
    }
}

/// Some tables count longitude eastwards all the way round, to 360.
pub(super) fn is_on_earth((longitude, latitude): Place) -> bool {
    (-180.0..=360.0).contains(&longitude) && latitude.abs() <= 90.0
}

pub(super) fn check_place(name: &str, (x, y): Place) -> Result<()> {
    if !is_on_earth((x, y)) {
        refuse!(
            BadInput,
            "{} is at latitude {y:?} and longitude {x:?}, but those run only to \
             90 and 180. Are they swapped, or not in degrees?",
            brief(name),
        );
    }
    Ok(())
}

/// The pairs of places among which a shortest tree lies, sorted.
///
/// A tree needs a road only if the circle on that road is empty, as in the
/// plane. The stereographic projection from a pole turns circles into circles,
/// and keeps the inside of each inside, unless it holds that pole. None holds
/// both. So every such road is in one of two flat triangulations.
pub(super) fn neighbours_on_sphere(places: &[Place]) -> Vec<(u32, u32)> {
    let from_pole = |pole: f64| {
        let project = |&(longitude, latitude): &Place| {
            let radius = (45.0 + pole * latitude / 2.0).to_radians().tan();
            let (sin, cos) = longitude.to_radians().sin_cos();
            (radius * cos, radius * sin)
        };
        // The pole itself lands at 1.6e16, and not at infinity.
        neighbours(&Vec::from_iter(places.iter().map(project)), 1e17)
    };
    let mut pairs = [from_pole(1.0), from_pole(-1.0)].concat();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// What a point of a street is called: `LAT,LON`.
pub(crate) fn point_name((longitude, latitude): Place) -> String {
    // Adding 0 turns −0 into 0.
    format!("{},{}", latitude + 0.0, longitude + 0.0)
}

/// The place that a name like that stands for.
pub(super) fn named_point(name: &str) -> Option<Place> {
    let (latitude, longitude) =
        name.trim_matches([' ', '(', ')']).split_once(',')?;
    longitude.trim().parse().ok().zip(latitude.trim().parse().ok())
}
