//! One view of a map: which roads and towns are marked, and how.

use super::crowd;
use super::view::View;
use crate::figures::WIDTH;
use crate::figures::canvas::{Panel, Point, Type};
use crate::figures::frames::{FRAME_WIDTH, TOP, frame};
use crate::figures::ink::Ink;
use crate::figures::legend::{Legend, Swatch};
use crate::figures::mark::{Mark, Size};
use crate::roads::{Length, Map, Road, Town};
use std::collections::BTreeMap;

/// A map of up to this many towns has them named, where there is room.
pub(super) const SMALL: usize = 60;

/// The part that a road plays. A later one is drawn over an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pen {
    Faint,
    Plain,
    /// Dashed.
    Candidate,
    /// Crossed out.
    Refused,
    Chosen,
    Route,
}

impl Pen {
    pub fn style(self) -> (Ink, f64) {
        match self {
            Self::Faint => (Ink::LINE, 0.75),
            Self::Plain => (Ink::QUIET, 1.25),
            Self::Candidate => (Ink::CANDIDATE, 1.75),
            Self::Refused => (Ink::REFUSED, 1.25),
            Self::Chosen => (Ink::CHOSEN, 2.25),
            Self::Route => (Ink::FIRST, 3.75),
        }
    }

    pub fn swatch(self) -> Swatch {
        match self {
            Self::Refused => Swatch::Crossed(Ink::REFUSED),
            _ => Swatch::Line(self.style().0, self.style().1),
        }
    }
}

pub(super) struct Scene<'a> {
    pub map: &'a Map,
    pub roads: Vec<(Road, Pen)>,
    pub marks: BTreeMap<Town, Mark>,
    /// The labels of a search, which are written after the names.
    pub values: BTreeMap<Town, Length>,
    /// The room that they need, which must not change from frame to frame.
    pub widest_value: f64,
    /// If set, only these roads have their lengths written.
    pub measured: Option<Vec<(Town, Town)>>,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (marks, values) = (BTreeMap::new(), BTreeMap::new());
        Self {
            map,
            roads: Vec::new(),
            marks,
            values,
            widest_value: 0.0,
            measured: None,
        }
    }

    pub fn roads(&mut self, roads: impl Iterator<Item = Road>, pen: Pen) {
        self.roads.extend(roads.map(|road| (road, pen)));
    }

    /// All the roads, unless there is one between every two towns.
    pub fn background(&mut self, pen: Pen) {
        let map = self.map;
        self.roads(map.roads().filter(|_| !map.is_complete()), pen);
    }

    pub fn town(&mut self, town: Town, mark: Mark) {
        self.marks.insert(town, mark);
    }

    /// At full width. The legend is told of anything that did not fit.
    pub fn whole(&self, legend: &mut Legend) -> Panel {
        let view = self.whole_view();
        let mut notes = Vec::new();
        let panel = Panel::draw(WIDTH, view.height, |canvas| {
            notes = self.paint(canvas, &view, crowd::MOST_LINES);
        });
        for note in notes {
            legend.note(&note);
        }
        panel
    }

    pub fn whole_view(&self) -> View {
        self.view(WIDTH, 0.0, 12.0)
    }

    /// As one of `among` frames.
    pub fn frame(&self, title: &str, among: usize) -> Panel {
        let view = self.view(FRAME_WIDTH, TOP, 10.5);
        let most = crowd::MOST_LINES / among.max(1);
        frame(title, view.height, |canvas| {
            drop(self.paint(canvas, &view, most))
        })
    }

    /// Fits the map into `width`, keeping its shape. Names go inside the
    /// towns if they are short and the towns are far enough apart.
    fn view(&self, width: f64, top: f64, font: f64) -> View {
        let (map, set) = (self.map, Type { size: font, ..Type::LABEL });
        let is_small = map.town_count() <= SMALL;
        let names =
            map.towns().take(SMALL).map(|town| set.width(map.name(town)));
        let (name, high) =
            (names.fold(0.0, f64::max), if font < 12.0 { 14.0 } else { 20.0 });
        let wide = (name + self.widest_value * font + 4.0).max(high);
        let size = Size { width: wide, height: high, font };
        let inside = View::fitted(
            map,
            width,
            top,
            (
                wide / 2.0 + if top > 0.0 && wide > high { 5.0 } else { 2.0 },
                high / 2.0 + 2.0,
            ),
        );
        let is_apart = |(index, a): (usize, &Point)| {
            let clears = |b: &Point| {
                (a.0 - b.0).abs() > wide + 1.0 || (a.1 - b.1).abs() > high + 1.0
            };
            inside.points[..index].iter().all(clears)
        };
        if is_small
            && wide <= 4.5 * font
            && inside.points.iter().enumerate().all(is_apart)
        {
            return View { token: Some(size), font, ..inside };
        }
        let margin =
            if is_small && top == 0.0 { (24.0, 16.0) } else { (4.0, 4.0) };
        View { font, ..View::fitted(map, width, top, margin) }
    }
}
