//! One view of a map: which roads and towns are marked, and how.

use super::pen::Pen;
use super::view::{SMALL, View};
use crate::draw::WIDTH;
use crate::draw::canvas::LabelStyle;
use crate::draw::mark::{Mark, Size};
use crate::roads::{Length, Map, Road, Route, Town};
use std::collections::BTreeMap;

pub(super) struct Scene<'a> {
    pub map: &'a Map,
    /// To be written in place of the map's own, which must all differ.
    pub names: Option<&'a [String]>,
    pub roads: Vec<(Road, Pen)>,
    pub marks: BTreeMap<Town, Mark>,
    /// The labels of a search, which are written after the names.
    pub values: BTreeMap<Town, Length>,
    /// The room that they need, which must not change from frame to frame.
    pub widest_value: f64,
    /// If set, only these roads have their lengths written.
    pub measured: Option<Vec<(Town, Town)>>,
    /// A town that the reader has touched, which is named before any other.
    pub picked: Option<Town>,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (marks, values) = (BTreeMap::new(), BTreeMap::new());
        Self {
            map,
            names: None,
            roads: Vec::new(),
            marks,
            values,
            widest_value: 0.0,
            measured: None,
            picked: None,
        }
    }

    pub fn name(&self, town: Town) -> &str {
        match self.names {
            Some(names) => &names[town.index()],
            None if self.map.is_streets() => {
                self.map.streets_at(town).first().copied().unwrap_or("")
            }
            None => self.map.name(town),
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

    /// Marks a route. Its ends are the first to be named.
    pub fn route(&mut self, route: &Route) {
        self.roads(route.roads().iter().copied(), Pen::Route);
        let towns = route.towns();
        if route.map().town_count() <= SMALL && !route.map().is_streets() {
            towns.iter().for_each(|&town| self.town(town, Mark::FirstFaint));
        }
        self.town(towns[0], Mark::First);
        self.town(route.end(), Mark::First);
    }

    pub fn whole_view(&self) -> View {
        self.view(WIDTH, 0.0, 12.0)
    }

    /// The same, with this much more `room` above it.
    pub fn view_with_room(&self, room: f64) -> View {
        let mut view = self.whole_view();
        view.points.iter_mut().for_each(|point| point.1 += room);
        view.height += room;
        view
    }

    /// The size of a town with its name inside it.
    fn token(&self, towns: impl Iterator<Item = Town>, font: f64) -> Size {
        let style = LabelStyle { size: font, ..LabelStyle::LABEL };
        let names = towns.take(SMALL).map(|town| style.width(self.name(town)));
        let name = names.fold(0.0, f64::max);
        let height = if font < 12.0 { 14.0 } else { 20.0 };
        let width = (name + self.widest_value * font + 4.0).max(height);
        Size { width, height, font }
    }

    /// Fits the map into `width`, keeping its shape.
    pub fn view(&self, width: f64, top: f64, font: f64) -> View {
        let size = self.token(self.map.towns(), font);
        let beside =
            if top > 0.0 && size.width > size.height { 5.0 } else { 2.0 };
        let margin = (size.width / 2.0 + beside, size.height / 2.0 + 2.0);
        let inside = View::fitted(self.map, width, top, margin);
        if has_room(&inside, size) {
            return View { token: Some(size), font, ..inside };
        }
        let margin = if inside.is_small && top == 0.0 {
            (24.0, 16.0)
        } else {
            (4.0, 4.0)
        };
        View { font, ..View::fitted(self.map, width, top, margin) }
    }

    #[cfg(feature = "web")]
    pub fn view_through(&self, window: &super::Window, width: f64) -> View {
        let view = View::through(self.map, window, width);
        let size = self.token(view.shown.iter().copied(), view.font);
        View { token: has_room(&view, size).then_some(size), ..view }
    }
}

/// Names go inside the towns if they are short and the towns far enough apart.
fn has_room(view: &View, size: Size) -> bool {
    let is_apart = |(index, &town): (usize, &Town)| {
        let clears = |&other: &Town| {
            let (a, b) = (view.at(town), view.at(other));
            (a.0 - b.0).abs() > size.width + 1.0
                || (a.1 - b.1).abs() > size.height + 1.0
        };
        view.shown[..index].iter().all(clears)
    };
    view.is_small
        && size.width <= 4.5 * size.font
        && view.shown.iter().enumerate().all(is_apart)
}
