//! Each town's roads, side by side in memory, as a search wants them.

use super::{Length, Road, Town};
use std::ops::Range;

/// Town t's roads are `roads[starts[t]..starts[t + 1]]`.
#[derive(Clone)]
pub(super) struct Exits {
    starts: Vec<u32>,
    /// Where each leads, its length, and twice its street's number, plus 1 if
    /// it is one-way. Sharing that word keeps a road to 24 bytes.
    roads: Vec<(Town, Length, i32)>,
}

impl Exits {
    /// Sorts the roads by the town that they leave, by counting.
    pub fn new<I: Iterator<Item = Road>>(
        town_count: usize,
        all: impl Fn() -> I,
    ) -> Self {
        let ways = |road: Road| {
            let back = (!road.one_way && road.from != road.to)
                .then(|| road.reversed());
            [Some(road), back].into_iter().flatten()
        };
        let mut starts = vec![0; town_count + 2];
        for road in all().flat_map(ways) {
            starts[road.from.index() + 2] += 1;
        }
        (2..starts.len()).for_each(|town| starts[town] += starts[town - 1]);
        let count = starts[starts.len() - 1] as usize;
        let mut roads = vec![(Town(0), Length::ZERO, 0); count];
        for road in all().flat_map(ways) {
            let next = &mut starts[road.from.index() + 1];
            roads[*next as usize] = (
                road.to,
                road.length,
                2 * road.street + i32::from(road.one_way),
            );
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
        let (to, length, rest) = self.roads[place];
        Road { from, to, length, one_way: rest & 1 == 1, street: rest >> 1 }
    }
}
