//! Routes, written out one by one.

use super::Pond;
use crate::{Budget, Result};

// ANCHOR: list_routes
/// Every route, found by tracing jumps back from the last pad.
pub fn list_routes(pond: &Pond, budget: &mut Budget) -> Result<Vec<Route>> {
    let mut routes = Vec::new();
    let mut unfinished = vec![vec![pond.pads()]];
    while let Some(trail) = unfinished.pop() {
        let pad = trail[trail.len() - 1];
        if pad == 0 {
            routes.push(Route::new(trail.iter().rev().copied()));
        }
        for from in pond.sources(pad) {
            budget.pay(1 + trail.len() as u64 / 4, "Count with `tabulate`.")?;
            unfinished.push([&trail[..], &[from]].concat());
        }
    }
    routes.reverse();
    Ok(routes)
}
// ANCHOR_END: list_routes

/// The places where the frog stands, from the shore to the last pad.
///
/// Routes are ordered by their last jump, shortest first, then by the jump
/// before it, and so on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    stops: Vec<u64>,
}

impl Route {
    /// A route through these places, starting with 0.
    pub fn new(stops: impl IntoIterator<Item = u64>) -> Self {
        Self { stops: stops.into_iter().collect() }
    }

    /// The places, in order.
    pub fn stops(&self) -> &[u64] {
        &self.stops
    }

    /// The length of each jump.
    pub fn jumps(&self) -> Vec<u64> {
        self.stops.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect()
    }
}
