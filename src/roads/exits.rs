//! Each town's roads, side by side in memory, as a search wants them.

use super::{Length, Map, Road, Town};
use std::ops::Range;

/// Town t's roads are `roads[starts[t]..starts[t + 1]]`.
#[derive(Clone)]
pub(super) struct Exits {
    starts: Vec<u32>,
    /// Where each leads, its length, and whether it is one-way.
    roads: Vec<(Town, Length, bool)>,
}

impl Exits {
    /// Sorts the roads by the town that they leave, by counting.
    pub fn new(map: &Map) -> Self {
        let ways = |road: Road| {
            let back = (!road.one_way && road.from != road.to)
                .then(|| road.reversed());
            [Some(road), back].into_iter().flatten()
        };
        let mut starts = vec![0; map.town_count() + 2];
        for road in map.roads().flat_map(ways) {
            starts[road.from.index() + 2] += 1;
        }
        (2..starts.len()).for_each(|town| starts[town] += starts[town - 1]);
        let count = starts[starts.len() - 1] as usize;
        let mut roads = vec![(Town(0), Length::ZERO, false); count];
        for road in map.roads().flat_map(ways) {
            let next = &mut starts[road.from.index() + 1];
            roads[*next as usize] = (road.to, road.length, road.one_way);
            *next += 1;
        }
        Self { starts, roads }
    }

    /// The places in the list of the roads that leave a town.
    #[inline]
    pub fn of(&self, town: Town) -> Range<usize> {
        let index = town.index();
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    #[inline]
    pub fn road(&self, from: Town, place: usize) -> Road {
        let (to, length, one_way) = self.roads[place];
        Road { from, to, length, one_way }
    }
}
