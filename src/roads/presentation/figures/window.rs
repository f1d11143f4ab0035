//! Which part of a map a picture shows, and how the globe is laid flat.
//!
//! Degrees of longitude are narrowed as they are at the picture's middle, so
//! shapes are true there.

use crate::draw::canvas::Point;
use crate::roads::{Map, Place};

/// How much shorter a step east is than a step north, near a place.
fn narrowing(map: &Map, (_, latitude): Place) -> f64 {
    if map.is_in_degrees() { latitude.to_radians().cos().max(0.1) } else { 1.0 }
}

/// The same longitude, from −180 to 180.
fn wrapped(longitude: f64) -> f64 {
    longitude - 360.0 * (longitude / 360.0).round()
}

/// Each town's place on a flat sheet, measured from `centre`.
pub(super) fn flattened(map: &Map, centre: Place) -> Vec<Place> {
    let (narrowing, is_round) = (narrowing(map, centre), map.is_in_degrees());
    let flatten = |&(x, y): &Place| {
        let east = if is_round { wrapped(x - centre.0) } else { x - centre.0 };
        (east * narrowing, y - centre.1)
    };
    map.layout().iter().map(flatten).collect()
}

/// The lowest and the highest of each coordinate.
pub(super) fn bounds(places: &[Place]) -> (Place, Place) {
    let first = places.first().copied().unwrap_or_default();
    let low = places.iter().fold(first, |a, b| (a.0.min(b.0), a.1.min(b.1)));
    (low, places.iter().fold(first, |a, b| (a.0.max(b.0), a.1.max(b.1))))
}

/// The middle of the towns. On the globe it is opposite the widest gap.
pub(super) fn middle(map: &Map) -> Place {
    let (low, high) = bounds(map.layout());
    let mut x = f64::midpoint(low.0, high.0);
    if map.is_in_degrees() && high.0 - low.0 > 180.0 {
        let mut all =
            Vec::from_iter(map.layout().iter().map(|it| wrapped(it.0)));
        all.sort_by(f64::total_cmp);
        all.push(all[0] + 360.0);
        let gap = |pair: &&[f64]| pair[1] - pair[0];
        let widest = all.windows(2).max_by(|a, b| gap(a).total_cmp(&gap(b)));
        x = widest.map_or(x, |it| wrapped(f64::midpoint(it[0], it[1]) + 180.0));
    }
    (x, f64::midpoint(low.1, high.1))
}

/// A part of a map, which stays put while the map is changed.
#[derive(
    Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize,
)]
#[serde(deny_unknown_fields)]
pub(crate) struct Window {
    centre: Place,
    /// How much of the map fits across.
    span: f64,
    /// Its height over its width.
    tallness: f64,
}

#[cfg_attr(not(feature = "web"), expect(dead_code))]
impl Window {
    /// Around the whole map, in a picture of at most this size.
    pub fn around(map: &Map, (width, height): Point) -> Self {
        const MARGIN: Point = (30.0, 20.0);
        let centre = middle(map);
        let (low, high) = bounds(&flattened(map, centre));
        let (wide, tall) = (high.0 - low.0, high.1 - low.1);
        // A handful of towns would look lost at the full size.
        let room = (width - 2.0 * MARGIN.0)
            .min(100.0 + 40.0 * map.town_count() as f64);
        let pitch = (wide.max(tall * 0.75) / room)
            .max(tall / (height - 2.0 * MARGIN.1));
        let pitch = if pitch > 1e-200 { pitch } else { 0.01 };
        let height = (tall / pitch + 2.0 * MARGIN.1)
            .max(if wide + tall > 0.0 { height.min(220.0) } else { height });
        Self { centre, span: pitch * width, tallness: height / width }
    }

    /// A link may hold any numbers.
    pub fn is_sound(&self) -> bool {
        (1e-200..1e18).contains(&self.span)
            && (0.05..4.0).contains(&self.tallness)
            && self.centre.0.abs().max(self.centre.1.abs()) < 1e18
    }

    /// The same towns in a wider window, if this is far too tall for the room,
    /// as when a phone is turned.
    pub fn within(self, (width, height): Point) -> Self {
        let excess = self.tallness * width / height;
        let by = if excess > 1.8 { excess } else { 1.0 };
        Self { span: self.span * by, tallness: self.tallness / by, ..self }
    }

    pub fn tallness(&self) -> f64 {
        self.tallness
    }

    /// Each town's point, in a picture of this width.
    pub(super) fn points(&self, map: &Map, width: f64) -> Vec<Point> {
        let point = |(x, y): Place| {
            let down = self.tallness / 2.0 - y / self.span;
            ((0.5 + x / self.span) * width, down * width)
        };
        flattened(map, self.centre).into_iter().map(point).collect()
    }

    /// The place at these shares of the width and the height, with no more
    /// digits than a finger could mean.
    pub fn place(&self, map: &Map, (across, down): Point) -> Place {
        let east = (across - 0.5) * self.span / narrowing(map, self.centre);
        let north = (0.5 - down) * self.tallness * self.span;
        let (mut x, mut y) = (self.centre.0 + east, self.centre.1 + north);
        if map.is_in_degrees() {
            (x, y) = (wrapped(x), y.clamp(-90.0, 90.0));
        }
        let decimals =
            (3.0 - self.span.log10()).ceil().clamp(0.0, 200.0) as usize;
        let round =
            |value: f64| format!("{value:.decimals$}").parse().unwrap_or(value);
        (round(x), round(y))
    }

    /// With that point at its middle, and `zoom` times nearer. It keeps within
    /// reach of the `whole` map.
    pub fn moved(&self, map: &Map, to: Point, zoom: f64, whole: &Self) -> Self {
        let span = (self.span / zoom).clamp(whole.span / 1e6, whole.span * 4.0);
        Self { centre: self.place(map, to), span, ..*self }
    }
}
