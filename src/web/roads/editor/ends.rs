//! Picking where a search starts, and where it is going.

use super::{Editor, REACH, town_words};
use crate::roads::{Map, Town};
use petgraph::{algo::kosaraju_scc, graph::DiGraph};
use std::mem::take;

/// The towns that make good ends. On streets, those are the largest set of
/// which each can be reached from each.
pub fn main_towns(map: &Map) -> Vec<Town> {
    let towns = Vec::from_iter(map.towns());
    if !map.is_streets() {
        return towns;
    }
    let ways = towns.iter().flat_map(|&town| map.roads_from(town));
    let ends =
        ways.map(|road| (road.from.index() as u32, road.to.index() as u32));
    let sets = kosaraju_scc(&DiGraph::<(), ()>::from_edges(ends));
    let largest = sets.into_iter().max_by_key(Vec::len);
    largest.map_or(towns.clone(), |set| {
        set.iter().map(|it| towns[it.index()]).collect()
    })
}

impl Editor {
    /// The point of a street that is nearest to a point of the picture. A stub
    /// that one can only enter or only leave needs an exact tap.
    pub fn nearest_point(&self, map: &Map, (x, y): (f64, f64)) -> Option<Town> {
        let window = self.window(map);
        let [place, beside] = [0.0, 2.0 * REACH / self.room.0]
            .map(|by| window.place(map, (x + by, y)));
        let gap = |town: &Town| map.flight(map.layout()[town.index()], place);
        let nearest = |towns: Vec<Town>| {
            towns
                .into_iter()
                .map(|it| (gap(&it), it))
                .min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (any, main) =
            (nearest(map.towns().collect())?, nearest(main_towns(map))?);
        let is_exact = 6.0 * any.0 < map.flight(place, beside)
            && main.0 > map.flight(place, beside);
        Some(if is_exact { any.1 } else { main.1 })
    }

    /// Takes a town as the start, or else as the goal.
    pub fn pick_end(&mut self, map: &Map, town: Town) -> String {
        let (name, words) = (map.name(town).to_owned(), town_words(map, town));
        self.picked = None;
        if !take(&mut self.to).is_empty() || name == self.from {
            self.from = name;
            return format!("The start is {words}. Now tap the goal.");
        }
        (self.to, self.is_starting) = (name, true);
        format!("The goal is {words}.")
    }
}
