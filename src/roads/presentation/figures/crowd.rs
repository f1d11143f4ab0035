//! A map with too many roads to draw one by one.
//!
//! Towns are moved to the points of a grid, and roads that then coincide are
//! drawn once. The grid is the finest that leaves few enough lines.

use super::pen::Pen;
use super::view::View;
use crate::draw::canvas::{Canvas, Point, part_way};
use crate::draw::ink::Ink;
use crate::roads::Road;
use crate::words::quantity;
use std::collections::{BTreeMap, BTreeSet};

/// The most lines and dots in one figure.
pub(super) const MAX_LINES: usize = 6000;
/// Up to this many towns are each drawn as a dot.
const MAX_DOTS: usize = 600;

type Spot = (u16, u16);

struct Sketch {
    pitch: f64,
    lines: BTreeMap<(Spot, Spot), Pen>,
    dots: BTreeSet<Spot>,
}

impl Sketch {
    /// Gives up, if there is a `most`, when it would be passed.
    fn new(
        view: &View,
        roads: &[(Road, Pen)],
        pitch: f64,
        most: Option<usize>,
    ) -> Option<Self> {
        let spot = |(x, y): Point| {
            ((x / pitch).round() as u16, (y / pitch).round() as u16)
        };
        let is_past = |size: usize| most.is_some_and(|most| size > most);
        let mut lines = BTreeMap::new();
        for &(road, pen) in roads {
            let Some((from, to)) = view.clipped(road) else { continue };
            let (a, b) = (spot(from), spot(to));
            if a != b {
                let line = lines.entry((a.min(b), a.max(b))).or_insert(pen);
                *line = pen.max(*line);
            }
            if is_past(lines.len()) {
                return None;
            }
        }
        let towns = view.shown.len();
        let ends: BTreeSet<_> =
            lines.keys().flat_map(|&(a, b)| [a, b]).collect();
        let shows = |spot: &Spot| {
            !view.is_small && (towns <= MAX_DOTS || !ends.contains(spot))
        };
        let dots: BTreeSet<_> = view
            .shown
            .iter()
            .map(|&town| spot(view.at(town)))
            .filter(shows)
            .collect();
        // A dot takes more bytes than a line.
        (!is_past(lines.len() + dots.len() * 5 / 4)).then_some(Self {
            pitch,
            lines,
            dots,
        })
    }
}

/// Draws about `most` lines and dots. Returns a note if some were left out.
pub(super) fn draw(
    canvas: &Canvas,
    view: &View,
    roads: &[(Road, Pen)],
    most: usize,
) -> Option<String> {
    let mut pitches =
        [0.25, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0].into_iter();
    let fitting =
        pitches.find_map(|pitch| Sketch::new(view, roads, pitch, Some(most)));
    let Sketch { pitch, lines, dots } =
        fitting.or_else(|| Sketch::new(view, roads, 7.0, None))?;
    let point = |(x, y): Spot| (f64::from(x) * pitch, f64::from(y) * pitch);
    let stride = (lines.len() + dots.len()).div_ceil(most).max(1);
    let mut lines: Vec<_> =
        lines.into_iter().map(|(ends, pen)| (pen, ends)).collect();
    lines.sort_unstable();
    let thinning = match view.shown.len() as f64 / view.width / view.width {
        ..0.003 => 0.7,
        ..0.03 => 0.55,
        _ => 0.35,
    };
    for run in lines.chunk_by(|a, b| a.0 == b.0) {
        let (pen, (ink, weight)) = (run[0].0, run[0].0.style());
        let is_vital =
            pen >= Pen::Route && run.len() < most / 4 || run.len() < most / 20;
        // In a window the roads that are marked stand out from the rest.
        let thinning = thinning
            * if view.is_window && pen == Pen::Chosen { 1.5 } else { 1.0 };
        let weight = (weight
            * if pen < Pen::Route {
                thinning
            } else if view.is_window {
                1.1
            } else {
                0.7
            })
        .max(0.5);
        for &(_, (a, b)) in
            run.iter().step_by(if is_vital { 1 } else { stride })
        {
            canvas.line(&[point(a), point(b)], ink, weight);
        }
    }
    if view.is_window && view.shown.len() <= MAX_DOTS {
        arrows(canvas, view, roads);
    }
    let half =
        if dots.len() <= MAX_DOTS && view.top == 0.0 { 1.25 } else { 0.6 };
    let ink = if dots.len() > MAX_DOTS && !lines.is_empty() {
        Ink::LINE
    } else {
        Ink::TEXT
    };
    for (x, y) in dots.into_iter().step_by(stride).map(point) {
        canvas.rectangle((x - half, y - half), (x + half, y + half), ink);
    }
    (stride > 1).then(|| {
        format!("Only about one road in {} is drawn.", quantity(stride))
    })
}

/// A head on each one-way road that is long enough to carry one.
fn arrows(canvas: &Canvas, view: &View, roads: &[(Road, Pen)]) {
    let one_way = roads.iter().filter(|it| it.0.one_way && it.1 <= Pen::Plain);
    let lines = one_way.filter_map(|&(road, _)| view.clipped(road));
    for (from, to) in lines.take(MAX_LINES) {
        let span = (to.0 - from.0).hypot(to.1 - from.1);
        if span > 14.0 {
            let ends =
                [-4.0, 4.0].map(|by| part_way(from, to, 0.5 + by / span));
            canvas.arrow(&ends, Ink::QUIET, 1.0);
        }
    }
}
