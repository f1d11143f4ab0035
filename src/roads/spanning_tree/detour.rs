//! What it costs a driver when a road is not built.
//!
//! Only the two ends of each unbuilt road need be compared. Any longer
//! journey is a chain of roads, and is stretched by no more than the worst of
//! them.

use crate::Result;
use crate::error::refuse;
use crate::roads::shortest_path::shortest_route;
use crate::roads::{Map, Road, Route};
use crate::words::quantity;
use std::collections::HashSet;

/// The most for towns times unbuilt roads, each of which takes a search.
const MAX_WORK: usize = 30_000_000;

/// A road of the full map, and the way round it by the roads that were built.
#[derive(Clone, Debug, PartialEq)]
pub struct Detour {
    pub(crate) built: Map,
    road: Road,
    route: Option<Route>,
}

impl Detour {
    /// Compares the road between two towns of `all` with the shortest route
    /// on `built`, which must have the same towns.
    pub fn between(
        built: &Map,
        all: &Map,
        from: &str,
        to: &str,
    ) -> Result<Self> {
        check_towns(built, all)?;
        Self::around(built, all.between(from, to)?)
    }

    fn around(built: &Map, road: Road) -> Result<Self> {
        let route =
            shortest_route(built, built.name(road.from), built.name(road.to))?;
        Ok(Self { built: built.clone(), road, route })
    }

    /// The direct road.
    pub fn road(&self) -> Road {
        self.road
    }

    /// The way round, if there is one.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How many times as long the way round is. Without one it is infinite.
    pub fn ratio(&self) -> f64 {
        match self.route.as_ref().map(Route::length) {
            Some(length) if length == self.road.length => 1.0,
            Some(length) => {
                length.approximate() / self.road.length.approximate()
            }
            None => f64::INFINITY,
        }
    }
}

/// The detour with the largest ratio, or `None` if no journey is any longer
/// on `built` than on `all`. Ties go to the earlier road. On a complete map,
/// only the roads that [`Map::roads`] lists are compared.
///
/// It takes a search for each unbuilt road, so it is refused if their number
/// times the number of towns passes 30,000,000.
pub fn worst_detour(built: &Map, all: &Map) -> Result<Option<Detour>> {
    check_towns(built, all)?;
    let key = |road: &Road| (road.from, road.to, road.length, road.one_way);
    let kept: HashSet<_> = built.roads().map(|road| key(&road)).collect();
    let lost: Vec<_> =
        all.roads().filter(|road| !kept.contains(&key(road))).collect();
    if lost.len().saturating_mul(all.town_count()) > MAX_WORK {
        refuse!(
            TooLarge,
            "That takes {} searches of {} towns, and the limit for their \
             product is {}.",
            quantity(lost.len()),
            quantity(all.town_count()),
            quantity(MAX_WORK),
        );
    }
    let has_one_way = built.roads().any(|road| road.one_way);
    let mut worst: Option<Detour> = None;
    for road in lost {
        let back = (has_one_way && !road.one_way).then(|| road.reversed());
        for road in [road].into_iter().chain(back) {
            let detour = Detour::around(built, road)?;
            if detour.ratio() > worst.as_ref().map_or(1.0, Detour::ratio) {
                worst = Some(detour);
            }
        }
    }
    Ok(worst)
}

fn check_towns(built: &Map, all: &Map) -> Result<()> {
    if !built
        .towns()
        .map(|t| built.name(t))
        .eq(all.towns().map(|t| all.name(t)))
    {
        refuse!(
            BadInput,
            "The two maps must have the same towns, in the same order. Make \
             one from the other, with `only`, `without` or `keeping`."
        );
    }
    Ok(())
}
