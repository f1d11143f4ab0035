//! Where a map's towns fall on the canvas, and the roads between them.

use super::pen::Pen;
use super::window::{bounds, flattened, middle};
use crate::draw::canvas::{Canvas, Point, bend, gap_to_line, part_way};
use crate::draw::mark::Size;
use crate::roads::{Map, Road, Town};

/// A map of up to this many towns has them named, where there is room.
pub(super) const SMALL: usize = 60;

pub(super) struct View {
    /// Each town's point, by its index.
    pub points: Vec<Point>,
    /// The towns whose points are in the picture.
    pub shown: Vec<Town>,
    /// Whether those are drawn one by one, with their names.
    pub is_small: bool,
    /// It is the editor's, where the reader can zoom.
    pub is_window: bool,
    pub width: f64,
    pub top: f64,
    pub height: f64,
    pub font: f64,
    /// The size of a town, if its name is written inside it.
    pub token: Option<Size>,
}

/// A line, moved this far to its right.
fn shifted((from, to): (Point, Point), by: f64) -> (Point, Point) {
    let scale = by / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    let (dx, dy) = ((from.1 - to.1) * scale, (to.0 - from.0) * scale);
    ((from.0 + dx, from.1 + dy), (to.0 + dx, to.1 + dy))
}

/// Points along a line whose middle is bowed this far to its right.
fn bowed(line: (Point, Point), bow: f64, steps: u32) -> Vec<Point> {
    let (from, to) = shifted(line, 2.0 * bow);
    bend(line.0, part_way(from, to, 0.5), line.1, steps).collect()
}

impl View {
    fn new(
        map: &Map,
        points: Vec<Point>,
        width: f64,
        top: f64,
        height: f64,
    ) -> Self {
        let (shown, is_small) =
            (map.towns().collect(), is_named(map, map.town_count()));
        Self {
            points,
            shown,
            is_small,
            is_window: false,
            width,
            top,
            height,
            font: 0.0,
            token: None,
        }
    }

    pub fn fitted(map: &Map, width: f64, top: f64, margin: Point) -> Self {
        let centre = if map.is_in_degrees() { middle(map) } else { (0.0, 0.0) };
        let places = flattened(map, centre);
        let (low, high) = bounds(&places);
        let (wide, tall) = (high.0 - low.0, high.1 - low.1);
        // A handful of towns would look lost at the full size.
        let room = (width - 2.0 * margin.0)
            .min(100.0 + 30.0 * places.len() as f64)
            .max(1.0);
        let scale = room / wide.max(tall * 0.75).max(1e-300);
        let point = |&(x, y): &Point| {
            (
                (x - low.0 - wide / 2.0) * scale + width / 2.0,
                (high.1 - y) * scale + top + margin.1,
            )
        };
        let points = places.iter().map(point).collect();
        Self::new(map, points, width, top, tall * scale + 2.0 * margin.1)
    }

    #[cfg(feature = "web")]
    pub fn through(map: &Map, window: &super::Window, width: f64) -> Self {
        let (points, height) =
            (window.points(map, width), width * window.tallness());
        let view = Self {
            is_window: true,
            ..Self::new(map, points, width, 0.0, height)
        };
        let shown =
            Vec::from_iter(map.towns().filter(|&it| view.holds(view.at(it))));
        Self { is_small: is_named(map, shown.len()), shown, font: 12.0, ..view }
    }

    pub fn holds(&self, (x, y): Point) -> bool {
        !self.is_window
            || (0.0..=self.width).contains(&x)
                && (0.0..=self.height).contains(&y)
    }

    /// The part of a road that is in the picture, if any is.
    pub fn clipped(&self, road: Road) -> Option<(Point, Point)> {
        let (from, to) = (self.at(road.from), self.at(road.to));
        if self.holds(from) && self.holds(to) {
            return Some((from, to));
        }
        let (mut first, mut last) = (0.0_f64, 1.0_f64);
        for (from, to, size) in
            [(from.0, to.0, self.width), (from.1, to.1, self.height)]
        {
            let [a, b] = [0.0, size].map(|edge| (edge - from) / (to - from));
            (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
        }
        (first < last)
            .then(|| (part_way(from, to, first), part_way(from, to, last)))
    }

    pub fn at(&self, town: Town) -> Point {
        self.points[town.index()]
    }

    /// A road's ends. It keeps to its own side if another runs beside it.
    fn lane(&self, all: &[(Road, Pen)], road: Road) -> (Point, Point) {
        let line = self.clipped(road).unwrap_or_default();
        let is_beside = |(other, _): &(Road, Pen)| {
            other.ends() == road.ends() && *other != road
        };
        if road.one_way && all.iter().any(is_beside) {
            shifted(line, 4.0)
        } else {
            line
        }
    }

    /// How far a road must swing out, so as not to seem to call at other towns.
    fn bow(&self, line: (Point, Point)) -> f64 {
        let size = self.token.unwrap_or(Size::square(5.0, 0.0));
        let (wide, high) = (size.width / 2.0 + 1.0, size.height / 2.0 + 1.0);
        let covers = |town: Point, point: Point| {
            ((town.0 - point.0) / wide).hypot((town.1 - point.1) / high) < 1.0
        };
        let mut towns =
            Vec::from_iter(self.shown.iter().map(|&town| self.at(town)));
        towns.retain(|&town| {
            gap_to_line(town, line.0, line.1) < wide + 4.0 * high + 12.0
                && !covers(town, line.0)
                && !covers(town, line.1)
        });
        let is_clear = |&bow: &f64| {
            let points = bowed(line, bow, 100);
            points
                .iter()
                .all(|&point| towns.iter().all(|&it| !covers(it, point)))
        };
        let bows = [0.0, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0];
        bows.map(|times| times * (high + 6.0))
            .into_iter()
            .find(is_clear)
            .unwrap_or(0.0)
    }

    /// Draws a road, and returns a line through its middle to label it by.
    pub fn road(
        &self,
        canvas: &Canvas,
        all: &[(Road, Pen)],
        road: Road,
        pen: Pen,
    ) -> (Point, Point) {
        let (line @ (from, to), (ink, weight)) =
            (self.lane(all, road), pen.style());
        let weight = if self.top > 0.0 { weight.min(3.0) } else { weight };
        let (across, down) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        let size = self.token.unwrap_or(Size::square(7.0, 0.0));
        // The share of the road that lies under a town.
        let hidden =
            ((size.width / across).min(size.height / down) / 2.0).min(0.4);
        // A crowded frame has no room for it, and is one of many.
        let is_crowded = self.top > 0.0 && self.token.is_none();
        let bow = if is_crowded { 0.0 } else { self.bow(line) };
        let mut points =
            if bow == 0.0 { vec![from, to] } else { bowed(line, bow, 12) };
        if road.one_way {
            let reach = (1.0 - hidden) * (points.len() - 1) as f64;
            let last = (reach as usize).min(points.len() - 2);
            let tip =
                part_way(points[last], points[last + 1], reach - last as f64);
            points.splice(last + 1.., [tip]);
            canvas.arrow(&points, ink, weight.min(2.5));
        } else {
            canvas.line(&points, ink, weight);
        }
        let (from, to) = shifted(line, bow);
        if pen == Pen::Refused {
            canvas.cross(part_way(from, to, 0.5), ink);
        }
        (from, to)
    }
}

/// The points of streets have no names worth writing.
fn is_named(map: &Map, shown: usize) -> bool {
    shown <= SMALL && !map.is_streets()
}
