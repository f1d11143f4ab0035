//! The guess by which A* chooses its next town.

use crate::roads::{Length, Map, Place, Town};

/// A guess at the distance to a goal, which is never too large.
///
/// It is the distance as the crow flies, times the least ratio that any road
/// has to its own crow's flight. So it is safe even if the places are in
/// other units than the roads. Without a place for every town it is 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Compass {
    map: Map,
    goal: Place,
    ratio: f64,
}

impl Compass {
    pub(super) fn new(map: &Map, goal: Option<Town>) -> Self {
        let has_places = map.towns().all(|town| map.place(town).is_some());
        let Some(goal) =
            goal.and_then(|town| map.place(town)).filter(|_| has_places)
        else {
            return Self { map: map.clone(), goal: (0.0, 0.0), ratio: 0.0 };
        };
        let places = map.layout();
        let ratios = map.roads().map(|road| {
            let flight =
                map.flight(places[road.from.index()], places[road.to.index()]);
            road.length.approximate() / flight
        });
        let ceiling = map.0.ruler.map_or(f64::MAX, |ruler| ruler.least_ratio());
        // The margin covers the rounding of floats.
        let ratio = ratios.fold(ceiling, f64::min) * (1.0 - 1e-9);
        Self { map: map.clone(), goal, ratio }
    }

    /// No route from this town to the goal is shorter than this.
    pub fn at_least(&self, town: Town) -> Length {
        let place = self.map.place(town);
        let flight = place.map_or(0.0, |at| self.map.flight(at, self.goal));
        Length::of_steps(flight * self.ratio * 1e18, 18)
    }
}
