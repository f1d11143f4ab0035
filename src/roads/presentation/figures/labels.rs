//! Names and lengths, each put in the first good place that is still free.

use super::pen::Pen;
use super::view::View;
use crate::draw::canvas::{Canvas, LabelStyle, Point, part_way};
use crate::draw::ink::Ink;
use crate::draw::legend::clip;
use crate::roads::{Length, Road, Town};
use std::f64::consts::TAU;

/// A length in a few characters. A tilde owns up to any rounding.
pub(super) fn length_label(length: Length) -> String {
    let (exact, value) = (length.to_string(), length.approximate());
    let rounded = match value {
        _ if exact.len() <= 6 => return exact,
        0.1..10.0 => format!("{value:.2}"),
        10.0..1000.0 => format!("{value:.1}"),
        1000.0..1e6 => format!("{value:.0}"),
        _ => format!("{value:.1e}").replace(".0e", "e"),
    };
    if Length::new(&rounded) == Ok(length) {
        rounded
    } else {
        format!("~{rounded}")
    }
}

/// A rectangle, as its centre and half its size.
#[derive(Clone, Copy)]
pub(super) struct Rect(pub Point, pub Point);

impl Rect {
    /// How far outside it a point is.
    #[cfg(feature = "web")]
    pub fn gap_to(&self, (x, y): Point) -> f64 {
        let Self(centre, (wide, high)) = *self;
        let (across, down) =
            ((x - centre.0).abs() - wide, (y - centre.1).abs() - high);
        across.max(0.0).hypot(down.max(0.0))
    }

    fn intersects(&self, other: &Self) -> bool {
        (self.0.0 - other.0.0).abs() < self.1.0 + other.1.0
            && (self.0.1 - other.0.1).abs() < self.1.1 + other.1.1
    }

    fn clear(&self, canvas: &Canvas) {
        let Self((x, y), (wide, high)) = *self;
        canvas.rectangle(
            (x - wide, y - high),
            (x + wide, y + high),
            Ink::PAPER,
        );
    }
}

pub(super) struct Labels<'a> {
    view: &'a View,
    taken: Vec<Rect>,
    /// Where each name that is outside its town has been written.
    pub names: Vec<(Town, Rect)>,
}

impl<'a> Labels<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, taken: Vec::new(), names: Vec::new() }
    }

    pub fn reserve(&mut self, centre: Point, width: f64, height: f64) {
        self.taken.push(Rect(centre, (width / 2.0 - 0.5, height / 2.0 - 0.5)));
    }

    fn is_free(&self, rect: &Rect) -> bool {
        let (Rect((x, y), (wide, high)), view) = (*rect, self.view);
        (wide..=view.width - wide).contains(&x)
            && (view.top + high..=view.top + view.height - high).contains(&y)
            && !self.taken.iter().any(|other| other.intersects(rect))
    }

    fn write(
        &mut self,
        canvas: &Canvas,
        rect: Rect,
        text: &str,
        style: LabelStyle,
    ) {
        rect.clear(canvas);
        canvas.text(rect.0, text, style);
        self.taken.push(rect);
    }

    /// A name as it is written, its style, and half its size.
    fn measure(&self, name: &str) -> (String, LabelStyle, Point) {
        let style = LabelStyle {
            size: self.view.font.min(11.0),
            bold: true,
            ..LabelStyle::LABEL
        };
        let name = clip(name, 110.0);
        let half = (style.width(&name) * 0.53 + 1.0, style.size / 2.0 + 0.5);
        (name, style, half)
    }

    /// Names a town from the nearest free place, with a leader line that
    /// crosses no other town or name if it can.
    pub fn name_with_leader(
        &mut self,
        canvas: &Canvas,
        town: Town,
        name: &str,
    ) -> bool {
        const DIRECTIONS: u32 = 24;
        let (from, (name, style, half)) =
            (self.view.at(town), self.measure(name));
        let place = |reach: u32, direction: u32| {
            let (sin, cos) =
                (TAU * f64::from(direction) / f64::from(DIRECTIONS)).sin_cos();
            let toward = |by: u32| {
                (from.0 + f64::from(by) * cos, from.1 + f64::from(by) * sin)
            };
            let (tip, edge) = (toward(reach), cos.abs().max(sin.abs()));
            let centre =
                (tip.0 + half.0 * cos / edge, tip.1 + half.1 * sin / edge);
            // It starts among the dots that crowd the town, and cannot avoid them.
            let spots =
                (10..reach).step_by(2).map(|by| Rect(toward(by), (0.5, 0.5)));
            (Rect(centre, half), [toward(4), tip], Vec::from_iter(spots))
        };
        let mut places = (12..100)
            .step_by(6)
            .flat_map(|reach| (0..DIRECTIONS).map(move |it| place(reach, it)))
            .filter(|(rect, ..)| self.is_free(rect));
        let clear = places
            .clone()
            .find(|(.., spots)| spots.iter().all(|spot| self.is_free(spot)));
        let Some((rect, leader, spots)) = clear.or_else(|| places.next())
        else {
            return false;
        };
        canvas.line(&leader, Ink::TEXT, 0.75);
        self.taken.extend(spots);
        self.names.push((town, rect));
        self.write(canvas, rect, &name, style);
        true
    }

    /// Names a town, on the side where fewest roads are in the way.
    pub fn name(
        &mut self,
        canvas: &Canvas,
        town: Town,
        name: &str,
        roads: &[(Point, Point)],
    ) -> bool {
        let (x, y) = self.view.at(town);
        let (name, style, half) = self.measure(name);
        let sides = [
            (0, -1),
            (0, 1),
            (1, 0),
            (-1, 0),
            (1, -1),
            (-1, -1),
            (1, 1),
            (-1, 1),
        ];
        let rects = sides.map(|(across, down)| {
            let gap = if across * down == 0 { 5.0 } else { 4.0 };
            let (dx, dy) = (
                f64::from(across) * (half.0 + gap),
                f64::from(down) * (half.1 + gap),
            );
            // Above or below, a name may slide in from the edge.
            let x = if across == 0 {
                x.max(half.0).min(self.view.width - half.0)
            } else {
                x + dx
            };
            Rect((x, y + dy), half)
        });
        let in_the_way = |rect: &Rect| {
            let crosses = |&&(from, to): &&(Point, Point)| {
                let spot = |step: u32| {
                    Rect(part_way(from, to, f64::from(step) / 24.0), (1.0, 1.0))
                };
                (0..=24).any(|step| spot(step).intersects(rect))
            };
            roads.iter().filter(crosses).count()
        };
        let best = rects
            .into_iter()
            .filter(|rect| self.is_free(rect))
            .min_by_key(in_the_way);
        self.names.extend(best.map(|rect| (town, rect)));
        best.map(|rect| self.write(canvas, rect, &name, style)).is_some()
    }

    /// Writes a road's length across it, or else beside it.
    pub fn length(
        &mut self,
        canvas: &Canvas,
        from: Point,
        to: Point,
        road: Road,
        pen: Pen,
    ) -> Option<Point> {
        let text = length_label(road.length);
        let is_written =
            self.along(canvas, (from, to), &text, road.one_way, pen);
        self.taken.last().map(|rect| rect.0).filter(|_| is_written)
    }

    /// The same for any text.
    pub fn along(
        &mut self,
        canvas: &Canvas,
        (from, to): (Point, Point),
        text: &str,
        is_one_way: bool,
        pen: Pen,
    ) -> bool {
        let ink = if pen <= Pen::Plain { Ink::QUIET } else { Ink::TEXT };
        let style = LabelStyle {
            size: self.view.font.min(11.0),
            ink,
            ..LabelStyle::LABEL
        };
        let half = (style.width(text) / 2.0 + 1.0, style.size / 2.0 + 0.5);
        let span = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        let normal = ((from.1 - to.1) / span, (to.0 - from.0) / span);
        let cross = if pen == Pen::Refused { 5.0 } else { 2.5 };
        let aside = normal.0.abs() * half.0 + normal.1.abs() * half.1 + cross;
        // Across it, a length would hide a cross, a lane, or a short road.
        let hides =
            pen == Pen::Refused || is_one_way || span < 2.0 * half.0 + 38.0;
        let shifts =
            if hides { [aside, -aside, 0.0] } else { [0.0, aside, -aside] };
        let shifts = shifts
            .into_iter()
            .filter(|&shift| shift != 0.0 || pen != Pen::Refused);
        let mut rects = shifts.flat_map(|shift| {
            [0.5, 0.38, 0.62].map(|t| {
                let (x, y) = part_way(from, to, t);
                Rect((x + shift * normal.0, y + shift * normal.1), half)
            })
        });
        rects
            .find(|rect| self.is_free(rect))
            .map(|rect| self.write(canvas, rect, text, style))
            .is_some()
    }
}
