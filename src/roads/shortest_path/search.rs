//! The record of a search: every label given, and every town settled.

use super::Compass;
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map, Road, Route, Town};
use crate::words::quantity;

/// What a search has found, and how. It holds no opinion of its own, so it
/// records a reader's mistakes too. [`Search::verify`] finds those.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    map: Map,
    start: Town,
    goal: Option<Town>,
    /// What they were called, which on streets may be somewhere else.
    names: (String, Option<String>),
    pub(super) compass: Option<Compass>,
    /// Each label, in the order given, with the road that brought it.
    offers: Vec<(Road, Length)>,
    /// Each town's current label, apart, since every road looks one up.
    labels: Vec<Length>,
    /// For each town, where that label stands in `offers`.
    latest: Vec<Option<u32>>,
    /// Each town settled, with how many labels had been given by then.
    settled: Vec<(Town, u32)>,
}

/// One turn of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The town that was settled.
    pub town: Town,
    /// The roads from it that brought a better label, each with that label.
    pub labels: &'a [(Road, Length)],
}

impl Search {
    /// The most towns on a complete map that is searched. Every town there
    /// has a road to every other, so the work grows with the square.
    pub(crate) const MAX_COMPLETE: usize = 20_000;

    /// A search in which only the start has a label, of 0.
    pub fn new(map: &Map, from: &str, to: Option<&str>) -> Result<Self> {
        let (start, goal) =
            (map.town(from)?, to.map(|to| map.town(to)).transpose()?);
        if map.is_complete() && map.town_count() > Self::MAX_COMPLETE {
            refuse!(
                TooLarge,
                "Every pair of these towns has a road, and the limit for \
                 searching such a map is {} towns. Given as name,x,y, with no \
                 rounding, the shortest route is the straight road.",
                quantity(Self::MAX_COMPLETE),
            );
        }
        let offers = Vec::with_capacity(map.road_count());
        let settled = Vec::with_capacity(map.town_count());
        let latest = vec![None; map.town_count()];
        let mut labels = vec![Length::UNKNOWN; map.town_count()];
        labels[start.index()] = Length::ZERO;
        Ok(Self {
            map: map.clone(),
            start,
            goal,
            names: (from.to_owned(), to.map(str::to_owned)),
            compass: None,
            offers,
            labels,
            latest,
            settled,
        })
    }

    /// The map that is being searched.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Where the search starts.
    pub fn start(&self) -> Town {
        self.start
    }

    /// Where it is going, if anywhere.
    #[inline]
    pub fn goal(&self) -> Option<Town> {
        self.goal
    }

    /// The start and the goal as they were given.
    pub(crate) fn names(&self) -> (&str, Option<&str>) {
        (self.names.0.trim(), self.names.1.as_deref().map(str::trim))
    }

    /// A safe guess at each town's distance from the goal. Asking for it
    /// tells the verifier that the search may rely on it.
    pub fn compass(&mut self) -> Compass {
        self.compass.insert(Compass::new(&self.map, self.goal)).clone()
    }

    /// The length of the best route to a town so far, if it has been reached.
    #[inline]
    pub fn label(&self, town: Town) -> Option<Length> {
        Some(self.labels[town.index()])
            .filter(|&label| label != Length::UNKNOWN)
    }

    /// Gives the town at the end of a road a new label. Returns how many
    /// labels have been given, by which ties can be broken. It is refused if
    /// there have been far too many, so that no loop runs for ever.
    #[inline]
    pub fn relabel(&mut self, road: Road, label: Length) -> Result<u32> {
        self.map.require_own(road.from.max(road.to))?;
        let count = self.offers.len();
        if count >= 4 * self.map.road_count() + 10_000_000 {
            refuse!(
                OverBudget,
                "The search has changed {} labels, and is not finishing. Is \
                 each new label smaller than the old?",
                quantity(count),
            );
        }
        self.latest[road.to.index()] = Some(count as u32);
        self.labels[road.to.index()] = label;
        self.offers.push((road, label));
        Ok(count as u32 + 1)
    }

    /// Notes that a town's label is taken to be final.
    #[inline]
    pub fn settle(&mut self, town: Town) {
        self.settled.push((town, self.offers.len() as u32));
    }

    /// The towns that were settled, in order.
    pub fn settled(&self) -> Vec<Town> {
        self.settled.iter().map(|&(town, _)| town).collect()
    }

    /// Each turn, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        (0..self.settled.len()).map(|turn| self.step(turn))
    }

    pub(crate) fn step(&self, turn: usize) -> Step<'_> {
        let ((town, first), next) =
            (self.settled[turn], self.settled.get(turn + 1));
        let end = next.map_or(self.offers.len(), |&(_, at)| at as usize);
        Step { town, labels: &self.offers[first as usize..end] }
    }

    /// The route to the goal, if there is a goal and it was reached.
    pub fn route(&self) -> Option<Route> {
        self.route_to(self.goal?)
    }

    /// The route that a town's label stands for, traced back road by road.
    pub fn route_to(&self, mut town: Town) -> Option<Route> {
        let mut roads = Vec::new();
        while town != self.start {
            // A faulty search may have left a circle of roads.
            let &(road, _) =
                self.offer(town).filter(|_| roads.len() < self.latest.len())?;
            roads.push(road);
            town = road.from;
        }
        roads.reverse();
        Some(Route { map: self.map.clone(), start: self.start, roads })
    }

    /// A town's current label, with the road that brought it.
    pub(crate) fn offer(&self, town: Town) -> Option<&(Road, Length)> {
        self.latest[town.index()].map(|index| &self.offers[index as usize])
    }
}
