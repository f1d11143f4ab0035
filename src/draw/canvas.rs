//! A sheet to draw on, measured in the pixels of a phone.

use super::backend::{self, Backend};
use super::ink::Ink;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// The width of a figure that fills a phone's screen.
pub const WIDTH: f64 = 340.0;

/// Plotters uses integer coordinates, so we scale up by this for precision.
pub(crate) const SCALE: f64 = 4.0;

pub(crate) type Point = (f64, f64);

pub(crate) fn scaled(length: f64) -> i32 {
    (length * SCALE).round() as i32
}

fn place((x, y): Point) -> (i32, i32) {
    (scaled(x), scaled(y))
}

/// Every plotters call returns a `Result`, but our backend never fails.
pub(crate) fn drawn<T, E: std::fmt::Debug>(result: Result<T, E>) -> T {
    result.expect("drawing into a string cannot fail")
}

pub(crate) fn stroke(ink: Ink, width: f64) -> ShapeStyle {
    ink.color().stroke_width(scaled(width).unsigned_abs())
}

/// The point a fraction `t` of the way along a line.
pub(crate) fn part_way(from: Point, to: Point, t: f64) -> Point {
    (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1))
}

pub(crate) fn gap_to_line(point: Point, from: Point, to: Point) -> f64 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let along = (point.0 - from.0) * across + (point.1 - from.1) * down;
    let share = along / (across * across + down * down).max(1e-12);
    let foot = part_way(from, to, share.clamp(0.0, 1.0));
    (foot.0 - point.0).hypot(foot.1 - point.1)
}

/// One coordinate of a quadratic Bézier curve, at parameter `t`.
pub(crate) fn along(from: f64, control: f64, to: f64, t: f64) -> f64 {
    (1.0 - t) * ((1.0 - t) * from + 2.0 * t * control) + t * t * to
}

/// Points along a quadratic Bézier curve.
pub(crate) fn bend(
    from: Point,
    control: Point,
    to: Point,
    steps: u32,
) -> impl Iterator<Item = Point> {
    (0..=steps).map(move |step| {
        let t = f64::from(step) / f64::from(steps);
        (along(from.0, control.0, to.0, t), along(from.1, control.1, to.1, t))
    })
}

/// A finished drawing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub width: f64,
    pub height: f64,
    pub markup: String,
}

impl Panel {
    pub fn draw(width: f64, height: f64, paint: impl FnOnce(&Canvas)) -> Self {
        let (width, height) = (width.ceil(), height.ceil());
        let size = (scaled(width) as u32, scaled(height) as u32);
        let mut runs = Vec::new();
        let area = Backend { runs: &mut runs, size }.into_drawing_area();
        paint(&Canvas { area });
        Self { width, height, markup: backend::markup(&runs) }
    }
}

/// How a label is set. It is centred on its point unless told otherwise.
#[derive(Clone, Copy)]
pub(crate) struct LabelStyle {
    pub size: f64,
    pub ink: Ink,
    pub bold: bool,
    pub align: HPos,
}

impl LabelStyle {
    pub const LABEL: Self =
        Self { size: 12.0, ink: Ink::TEXT, bold: false, align: HPos::Center };
    pub const NOTE: Self = Self { size: 11.0, ink: Ink::QUIET, ..Self::LABEL };

    pub fn left(self) -> Self {
        Self { align: HPos::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: HPos::Right, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        backend::text_width(text, self.size)
    }

    pub fn to_plotters(self) -> TextStyle<'static> {
        let weight =
            if self.bold { FontStyle::Bold } else { FontStyle::Normal };
        let size = f64::from(scaled(self.size));
        FontDesc::new(FontFamily::SansSerif, size, weight)
            .color(&self.ink.color())
            .pos(Pos::new(self.align, VPos::Center))
    }
}

pub(crate) struct Canvas<'a> {
    pub area: DrawingArea<Backend<'a>, Shift>,
}

impl Canvas<'_> {
    pub fn disc(&self, centre: Point, radius: f64, ink: Ink) {
        let style = ink.color().filled();
        drawn(self.area.draw(&Circle::new(
            place(centre),
            scaled(radius),
            style,
        )));
    }

    pub fn rectangle(&self, corner: Point, opposite: Point, ink: Ink) {
        let corners = [place(corner), place(opposite)];
        drawn(self.area.draw(&Rectangle::new(corners, ink.color().filled())));
    }

    pub fn polygon(&self, corners: &[Point], ink: Ink) {
        let corners: Vec<_> = corners.iter().copied().map(place).collect();
        drawn(self.area.draw(&Polygon::new(corners, ink.color().filled())));
    }

    pub fn line(&self, points: &[Point], ink: Ink, width: f64) {
        let points: Vec<_> = points.iter().copied().map(place).collect();
        drawn(self.area.draw(&PathElement::new(points, stroke(ink, width))));
    }

    /// Draws a quadratic Bézier curve.
    pub fn curve(
        &self,
        from: Point,
        control: Point,
        to: Point,
        ink: Ink,
        width: f64,
    ) {
        let points: Vec<_> = bend(from, control, to, 12).collect();
        self.line(&points, ink, width);
    }

    /// A line with a head at its last point.
    pub fn arrow(&self, points: &[Point], ink: Ink, width: f64) {
        let Some(&tip) = points.last() else { return };
        let length = 4.0 + 2.0 * width;
        let reach = |point: &Point| (tip.0 - point.0).hypot(tip.1 - point.1);
        let neck = points.iter().rposition(|point| reach(point) >= length);
        let Some(neck) = neck else { return self.line(points, ink, width) };
        let scale = length / reach(&points[neck]);
        let (dx, dy) = (tip.0 - points[neck].0, tip.1 - points[neck].1);
        let (dx, dy) = (dx * scale, dy * scale);
        let (x, y) = (tip.0 - dx, tip.1 - dy);
        self.line(&[&points[..=neck], &[(x, y)]].concat(), ink, width);
        let barb = |side: f64| (x - side * dy, y + side * dx);
        self.polygon(&[tip, barb(0.4), barb(-0.4)], ink);
    }

    /// The mark on something that is refused.
    pub fn cross(&self, (x, y): Point, ink: Ink) {
        for rise in [-3.5, 3.5] {
            self.line(&[(x - 3.5, y - rise), (x + 3.5, y + rise)], ink, 1.75);
        }
    }

    pub fn text(&self, at: Point, text: &str, style: LabelStyle) {
        if !text.is_empty() {
            drawn(self.area.draw_text(text, &style.to_plotters(), place(at)));
        }
    }
}
