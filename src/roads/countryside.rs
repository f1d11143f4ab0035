//! An invented map, for trying things at any size.

use super::plane::distance;
use super::plane::neighbours;
use super::{Length, Map, Road, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::quantity;
use petgraph::unionfind::UnionFind;

impl Map {
    /// Towns named 1, 2, 3, …, scattered about 10 apart, with winding roads
    /// between neighbours. It is all in one piece, with about three roads for
    /// every two towns, and no two cross. The same seed gives the same map.
    ///
    /// Towns 1 and 2 are a third of the way in from the west and the east.
    pub fn countryside(towns: usize, seed: u64) -> Result<Self> {
        if towns > Self::MAX_TOWNS {
            refuse!(
                TooLarge,
                "The limit is {} towns.",
                quantity(Self::MAX_TOWNS)
            );
        }
        let mut random = fastrand::Rng::with_seed(seed);
        let columns = ((towns * 4).div_ceil(3)).isqrt().max(1);
        // One town in each square of a grid, so that none crowd together.
        let mut place = |square: usize| {
            let mut within = |line: usize| {
                10.0 * line as f64 + f64::from(random.u8(..70)) / 10.0
            };
            (within(square % columns), within(square / columns))
        };
        let mut places: Vec<_> = (0..towns).map(&mut place).collect();
        let middle = towns / columns / 2 * columns;
        if towns > 5 {
            places.swap(0, middle + columns / 3);
            places.swap(1, middle + columns - 1 - (columns - 1) / 3);
        }
        let mut map = Self::new();
        for (number, &place) in (1..).zip(&places) {
            map.add_placed(&u32::to_string(&number), place)?;
        }
        let span = |&(a, b): &(u32, u32)| {
            distance(places[a as usize], places[b as usize])
        };
        let mut pairs = neighbours(&places, 20.0 * (columns + 2) as f64);
        pairs.sort_by(|a, b| span(a).total_cmp(&span(b)));
        let mut joined = UnionFind::new(towns);
        pairs.retain(|pair| {
            let is_needed = joined.union(pair.0, pair.1);
            is_needed || span(pair) < 14.0 && random.u8(..10) < 5
        });
        pairs.sort_unstable();
        for pair in pairs {
            let winding = 1.0 + f64::from(random.u8(..15)) / 100.0;
            let length = Length::of_steps((span(&pair) * winding).ceil(), 0);
            map.link(Road::new(Town(pair.0), Town(pair.1), length, false))?;
        }
        Ok(map)
    }
}
