//! Picking the start and the goal of a search.

use super::{Editor, town_words};
use crate::Result;
use crate::roads::globe::point_name;
use crate::roads::presentation::page::map_cache;
use crate::roads::{Map, Town};
use std::mem::take;

/// The default start and goal: the first and last towns or, on streets, the
/// westernmost and easternmost points of the main network.
pub fn usual_ends(map: &Map) -> [String; 2] {
    let east = |a: &Town, b: &Town| {
        map.layout()[a.index()].0.total_cmp(&map.layout()[b.index()].0)
    };
    let ends = match map.is_streets() {
        true => [map.main_towns().min_by(east), map.main_towns().max_by(east)],
        false => [map.towns().next(), map.towns().last()],
    };
    ends.map(|town| town.map_or("", |it| map.name(it)).to_owned())
}

impl Editor {
    pub fn goal(&self) -> Option<&str> {
        Some(self.to.as_str()).filter(|name| !name.is_empty())
    }

    /// The map to search, with the start and the goal snapped to towns.
    pub fn map_with_ends(&self) -> Result<Map> {
        let (map, Self { by, from, to, .. }) = (self.map()?, self);
        let key =
            self.kept.as_ref().map(|id| format!("{id} {by:?} {from:?} {to:?}"));
        map_cache::derived(key, || map.with_ends(from, self.goal()))
    }

    /// Converts a point of the picture to `LAT,LON`.
    pub fn place_name(&self, map: &Map, point: (f64, f64)) -> String {
        let (x, y) = self.window(map).place(map, point);
        let rounded = |degrees: f64| (degrees * 1e6).round() / 1e6;
        point_name((rounded(x), rounded(y)))
    }

    /// Sets the start or the goal, alternately, to a town or a place.
    pub fn pick_end(&mut self, name: &str) -> Result<String> {
        let is_start = !take(&mut self.to).is_empty() || name == self.from;
        *(if is_start { &mut self.from } else { &mut self.to }) =
            name.to_owned();
        (self.picked, self.is_starting) = (None, !is_start);
        let map = self.map_with_ends()?;
        let words = town_words(&map, map.town(name)?);
        Ok(match is_start {
            true => format!("The start is {words}. Now tap the goal."),
            false => format!("The goal is {words}."),
        })
    }
}
