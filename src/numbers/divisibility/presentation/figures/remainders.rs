//! The remainders of a divisor, set round a circle like the hours of a clock.

use crate::draw::canvas::{Canvas, LabelStyle, Panel, Point, bend};
use crate::draw::frames::{FRAME_WIDTH, TOP, frame, is_shown, note_gap};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::numbers::divisibility::Walk;
use crate::words::{quantity, series_by};
use std::f64::consts::TAU;

/// Past this many remainders, only an even sample has its line drawn.
const MAX_LINES: u64 = 1000;

struct Clock {
    centre: Point,
    radius: f64,
    hours: u64,
    /// The radius of a remainder's disc, or 0 if there is no room for them.
    node: f64,
}

impl Clock {
    fn new(centre: Point, radius: f64, hours: u32, node: f64) -> Self {
        let has_room = TAU * radius / f64::from(hours) > 2.0 * node + 9.0;
        let node = if has_room { node } else { 0.0 };
        Self { centre, radius, hours: hours.into(), node }
    }

    fn at(&self, hour: f64, radius: f64) -> Point {
        let (sine, cosine) = (TAU * hour / self.hours as f64).sin_cos();
        (self.centre.0 + radius * sine, self.centre.1 - radius * cosine)
    }

    fn place(&self, hour: u64) -> Point {
        self.at(hour as f64, self.radius)
    }

    /// Points on the way round, `steps` hours on from `from`.
    fn round(&self, from: f64, steps: f64, radius: [f64; 2]) -> Vec<Point> {
        let parts = (steps / self.hours as f64 * 48.0).ceil().max(2.0);
        let point = |part: u32| {
            let t = f64::from(part) / parts;
            self.at(from + t * steps, radius[0] + t * (radius[1] - radius[0]))
        };
        (0..=parts as u32).map(point).collect()
    }

    fn rim(&self, canvas: &Canvas, with_arrows: bool) {
        let radius = [self.radius; 2];
        if self.node == 0.0 || !with_arrows {
            let rim = self.round(0.0, self.hours as f64, radius);
            return canvas.line(&rim, Ink::LINE, 1.0);
        }
        let gap = (self.node + 1.5) / (TAU * self.radius) * self.hours as f64;
        for hour in 0..self.hours {
            let arc = self.round(hour as f64 + gap, 1.0 - 2.0 * gap, radius);
            canvas.arrow(&arc, Ink::QUIET, 1.0);
        }
    }

    /// The arrow across the face. One that stays put is a small loop.
    fn across(&self, canvas: &Canvas, from: u64, to: u64, weight: f64) {
        let (start, end) = (self.place(from), self.place(to));
        if self.node == 0.0 {
            return canvas.line(&[start, end], Ink::FIRST, weight);
        }
        let path: Vec<_> = if from == to {
            let (x, y) = self.at(from as f64, self.radius - self.node - 6.0);
            let turn = TAU * from as f64 / self.hours as f64;
            let angle = |step: u32| turn + TAU * (0.1 + f64::from(step) / 20.0);
            let point = |a: f64| (x + 8.0 * a.sin(), y - 8.0 * a.cos());
            (0..=16).map(angle).map(point).collect()
        } else {
            // Bent to one side, so that the arrow back does not lie on it.
            let (dx, dy) = (end.0 - start.0, end.1 - start.1);
            let side =
                (start.0 + dx / 2.0 - dy / 9.0, start.1 + dy / 2.0 + dx / 9.0);
            let inside = self.centre;
            let control = (
                (3.0 * side.0 + inside.0) / 4.0,
                (3.0 * side.1 + inside.1) / 4.0,
            );
            let clear = |point: &Point| {
                let from = |(x, y): Point| (point.0 - x).hypot(point.1 - y);
                from(start).min(from(end)) > self.node + 1.0
            };
            bend(start, control, end, 48).filter(clear).collect()
        };
        canvas.arrow(&path, Ink::FIRST, weight);
    }

    fn hours(&self, canvas: &Canvas, font: f64, mark: impl Fn(u64) -> Mark) {
        if self.node > 0.0 {
            let token = |hour| Token::new(self.place(hour), mark(hour), hour);
            let tokens = (0..self.hours).map(token).collect();
            canvas.tokens(tokens, Size::square(2.0 * self.node, font));
        }
    }
}

/// The graph that a walk follows: across to multiply by the base, and round
/// the rim to add 1.
pub fn graph(walk: &Walk) -> Figure {
    let (divisor, base) = (u64::from(walk.divisor), u64::from(walk.base));
    let radius = if divisor <= 9 { 92.0 } else { 140.0 };
    let centre = (WIDTH / 2.0, radius + 16.0);
    let clock = Clock::new(centre, radius, walk.divisor, 12.0);
    let stride = divisor.div_ceil(MAX_LINES) as usize;
    let lines: Vec<_> =
        (0..divisor).step_by(stride).map(|r| (r, r * base % divisor)).collect();
    let weight = if clock.node > 0.0 { 1.75 } else { 0.5 };
    let panel = Panel::draw(WIDTH, 2.0 * centre.1, |canvas| {
        clock.rim(canvas, true);
        lines.iter().for_each(|&(a, b)| clock.across(canvas, a, b, weight));
        clock.hours(canvas, 12.0, |r| {
            if r == 0 { Mark::Chosen } else { Mark::Node }
        });
        if clock.node == 0.0 {
            canvas.text((centre.0, 8.0), "0", LabelStyle::LABEL);
        }
    });
    let mut legend = Legend::default();
    legend
        .key(
            Swatch::Line(Ink::FIRST, 1.75),
            format!("across: multiply by {base}"),
        )
        .key(Swatch::Line(Ink::QUIET, 1.0), "clockwise: add 1");
    if stride > 1 {
        legend.note(&format!("One line in {} is drawn.", quantity(stride)));
    }
    let arrows = series_by(&lines, 20, |(from, to)| format!("{from} to {to}"));
    let description = format!(
        "The remainders by {divisor}, round a circle. Multiplying by {base} \
         takes {arrows}."
    );
    Figure::new(description, vec![panel], &legend)
}

/// A walk, with a frame for each digit.
pub fn frames(walk: &Walk) -> Figure {
    const RADIUS: f64 = 52.0;
    let (divisor, base) = (u64::from(walk.divisor), u64::from(walk.base));
    let centre = (FRAME_WIDTH / 2.0, TOP + RADIUS + 20.0);
    let clock = Clock::new(centre, RADIUS, walk.divisor, 8.0);
    let draw = |index: usize| {
        let (digit, end) = walk.stops[index];
        let start =
            index.checked_sub(1).map_or(0, |i| walk.stops[i].1) % divisor;
        let turn = start * base % divisor;
        let title = format!("Digit {digit}: {start}, {turn}, then {end}");
        frame(&title, 2.0 * RADIUS + 40.0, |canvas| {
            clock.rim(canvas, false);
            clock.across(canvas, start, turn, 1.75);
            // Of many laps, one is enough to show that there were some.
            let (digit, laps) = (u64::from(digit), u64::from(digit) / divisor);
            let steps = digit - laps.saturating_sub(1) * divisor;
            if steps > 0 {
                let spiral =
                    [RADIUS + 12.0, RADIUS + 12.0 + 6.0 * laps.min(1) as f64];
                let path = clock.round(turn as f64, steps as f64, spiral);
                canvas.arrow(&path, Ink::SECOND, 1.25);
            }
            clock.hours(canvas, 10.5, |hour| match hour {
                _ if hour == end => Mark::Chosen,
                _ if hour == start => Mark::FirstFaint,
                _ => Mark::Node,
            });
        })
    };
    let total = walk.stops.len();
    let panels = (0..total).filter(|&i| is_shown(i, total)).map(draw).collect();
    let mut legend = Legend::default();
    legend
        .key(Swatch::Line(Ink::FIRST, 1.75), format!("× {base}"))
        .key(Swatch::Line(Ink::SECOND, 1.25), "+ the digit")
        .token(Mark::Chosen, "the new remainder");
    note_gap(&mut legend, total, "digit");
    let stops =
        series_by(&walk.stops, 20, |(d, r)| format!("{d} leads to {r}"));
    let description =
        format!("A walk among the remainders by {divisor}: {stops}.");
    Figure::new(description, panels, &legend)
}
