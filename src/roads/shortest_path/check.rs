//! A verifier for labels, which does no searching.
//!
//! Labels are not too small if each is the length of a real route. They are
//! not too large if no road offers a better one: along any route, each label
//! is then at most the distance driven so far.
//!
//! A search that stopped at its goal has left roads untried. Those may be
//! skipped if they start too far out to beat the goal's label.

use super::Search;
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Town};
use crate::words::brief;

/// What [`Search::verify`] looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchReport {
    /// How many labels were traced back to the start.
    pub label_count: usize,
    /// How many roads were found to shorten nothing.
    pub road_count: usize,
}

impl Search {
    /// Certifies that the goal's label is its true distance, or that it
    /// cannot be reached. With no goal, it certifies every town's.
    pub fn verify(&self) -> Result<SearchReport> {
        let labels = self.check_labels_are_real()?;
        let map = self.map();
        let to_beat = self.goal().and_then(|goal| self.label(goal));
        let left = |town| {
            self.compass.as_ref().map_or(Length::ZERO, |c| c.at_least(town))
        };
        let mut roads = 0;
        for town in map.towns() {
            let matters = |&label: &Length| {
                to_beat.is_none_or(|best| label + left(town) < best)
            };
            let Some(label) = self.label(town).filter(matters) else {
                continue;
            };
            for road in map.roads_from(town) {
                let (offer, old) = (label + road.length, self.label(road.to));
                if old.is_none_or(|old| offer < old) {
                    refuse!(
                        CheckFailed,
                        "The road {} reaches {} in {offer}, but it has {}.",
                        map.road_name(&road),
                        brief(map.name(road.to)),
                        old.map_or("no label".to_owned(), |old| format!(
                            "the label {old}"
                        )),
                    );
                }
                roads += 1;
            }
        }
        Ok(SearchReport { label_count: labels, road_count: roads })
    }

    /// Each label must be no less than the one before it plus a real road,
    /// and following those roads back must end at the start.
    fn check_labels_are_real(&self) -> Result<usize> {
        let map = self.map();
        let name = |town: Town| brief(map.name(town));
        if self.label(self.start()) != Some(Length::ZERO) {
            refuse!(
                CheckFailed,
                "The start, {}, has lost its 0.",
                name(self.start())
            );
        }
        // One pass over the exits, since a town may have a million of them.
        let mut is_real = vec![map.is_complete(); map.town_count()];
        for town in map.towns().filter(|_| !map.is_complete()) {
            for road in map.roads_from(town) {
                is_real[road.to.index()] |=
                    self.offer(road.to).is_some_and(|o| o.0 == road);
            }
        }
        let mut leads_home = vec![false; map.town_count()];
        leads_home[self.start().index()] = true;
        for first in map.towns().filter(|&town| self.label(town).is_some()) {
            let (mut town, mut trail) = (first, Vec::new());
            while let Some(&(road, label)) = self.offer(town)
                && !leads_home[town.index()]
            {
                let sum =
                    self.label(road.from).map(|before| before + road.length);
                if !is_real[town.index()]
                    || map.is_complete()
                        && map.road(road.from, town) != Some(road)
                    || sum.is_none_or(|sum| label < sum)
                    || trail.len() > map.town_count()
                {
                    refuse!(
                        CheckFailed,
                        "{} has the label {label}, but no route by way of {} \
                         is that short.",
                        name(town),
                        name(road.from),
                    );
                }
                trail.push(town);
                town = road.from;
            }
            trail.into_iter().for_each(|town| leads_home[town.index()] = true);
        }
        Ok(leads_home.into_iter().filter(|&yes| yes).count())
    }
}
