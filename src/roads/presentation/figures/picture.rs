//! A map as the editor shows it: through a window, and knowing what is where.

use super::describe::description;
use super::labels::Rect;
use super::scene::Scene;
use super::view::View;
use super::window::Window;
use crate::draw::Figure;
use crate::draw::canvas::{Panel, Point, gap_to_line};
use crate::draw::legend::Legend;
use crate::roads::{Road, Town};

/// A page can afford more lines than a figure that is stored.
const MAX_LINES: usize = 24_000;

/// What is to be drawn, whatever the window.
pub(crate) struct Subject<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) legend: Legend,
    /// How things stand, in a sentence.
    pub(super) state: String,
}

pub(crate) struct Picture {
    pub figure: Figure,
    /// It is apart, so that it stays still while the map is dragged.
    pub legend: Figure,
    view: View,
    /// Each road as it is drawn, and again as the point where its length is.
    courses: Vec<(Road, Point, Point)>,
    names: Vec<(Town, Rect)>,
}

impl Subject<'_> {
    /// Marks what the reader has picked.
    pub fn highlight(&mut self, town: Option<Town>, road: Option<Road>) {
        self.scene.picked = town;
        self.scene.roads(road.into_iter(), super::pen::Pen::Picked);
    }

    pub fn draw(mut self, window: &Window, width: f64) -> Picture {
        let view = self.scene.view_through(window, width);
        let (mut courses, mut names) = (Vec::new(), Vec::new());
        let panel = Panel::draw(width, view.height, |canvas| {
            let painted = self.scene.paint(canvas, &view, MAX_LINES);
            for note in &painted.notes {
                self.legend.note(&format!("{note} Zoom in for more."));
            }
            (courses, names) = (painted.courses, painted.names);
        });
        let words = format!("{} {}", description(self.scene.map), self.state);
        Picture {
            figure: Figure::new(words, vec![panel], &Legend::default()),
            legend: Figure::new(
                "A key to the map.".into(),
                Vec::new(),
                &self.legend,
            ),
            view,
            courses,
            names,
        }
    }
}

/// Points come and go as shares of the width and the height. Gaps are in the
/// picture's units, which are about a pixel.
impl Picture {
    fn point(&self, (across, down): Point) -> Point {
        (across * self.view.width, down * self.view.height)
    }

    /// The towns in sight and their points, if they are few enough to name.
    pub fn named_towns(&self) -> impl Iterator<Item = (Town, Point)> {
        let towns = self.view.shown.iter().filter(|_| self.view.is_small);
        towns.map(|&town| {
            let (x, y) = self.view.at(town);
            (town, (x / self.view.width, y / self.view.height))
        })
    }

    /// Each name that is outside its town, with its corner and its size.
    pub fn names(&self) -> impl Iterator<Item = (Town, Point, Point)> {
        let share = |x, y| (x / self.view.width, y / self.view.height);
        self.names.iter().map(move |&(town, Rect((x, y), (wide, high)))| {
            (town, share(x - wide, y - high), share(2.0 * wide, 2.0 * high))
        })
    }

    pub fn shown(&self) -> &[Town] {
        &self.view.shown
    }

    /// The town in sight that is nearest, and the gap to its edge or its name.
    pub fn nearest_town(&self, to: Point) -> Option<(Town, f64)> {
        let size = self.view.token.unwrap_or_default();
        let reach = (size.width - size.height) / 2.0;
        let gap = |&town: &Town| {
            let (x, y) = self.view.at(town);
            let gap =
                gap_to_line(self.point(to), (x - reach, y), (x + reach, y));
            (town, gap - size.height.max(8.0) / 2.0)
        };
        let names = self
            .names
            .iter()
            .map(|(town, name)| (*town, name.gap_to(self.point(to))));
        self.view
            .shown
            .iter()
            .map(gap)
            .chain(names)
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The road that is drawn nearest, and the gap to it or to its length.
    pub fn nearest_road(&self, to: Point) -> Option<(Road, f64)> {
        let gap = |&(road, a, b): &(Road, Point, Point)| {
            let radius = if a == b { 8.0 } else { 0.0 };
            (road, gap_to_line(self.point(to), a, b) - radius)
        };
        self.courses.iter().map(gap).min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
