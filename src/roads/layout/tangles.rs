//! Judging a small drawing, and taking the crossings out of it.

use super::graph::{Landmark, Piece};
use crate::roads::Place;
use crate::roads::plane::distance;

/// Moves one town at a time, at random, and keeps each move that helps. The
/// moves start long, to get across a road, and end short, to tidy up.
pub(super) fn untangle(
    piece: &Piece,
    landmarks: &[Landmark],
    places: &mut [Place],
) {
    const MOVES: u32 = 3000;
    let mut random = fastrand::Rng::with_seed(1);
    let mut least = faults(piece, landmarks, places);
    for left in (1..=MOVES).rev() {
        let town = random.u32(..places.len() as u32) as usize;
        let share = f64::from(left) / f64::from(MOVES);
        let mut step =
            || 2.5 * share * share * (f64::from(random.u8(..)) / 128.0 - 1.0);
        let old = places[town];
        places[town] = (old.0 + step(), old.1 + step());
        match faults(piece, landmarks, places) {
            fewer if fewer < least => least = fewer,
            _ => places[town] = old,
        }
    }
}

/// Crossed roads, and towns that sit on a road. Wrong distances break ties.
pub(super) fn faults(
    piece: &Piece,
    landmarks: &[Landmark],
    places: &[Place],
) -> f64 {
    let side = |a: Place, b: Place, c: Place| {
        (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
    };
    let ends = |e: &petgraph::graph::Edge<f64>| {
        (places[e.source().index()], places[e.target().index()])
    };
    let roads: Vec<_> = piece.raw_edges().iter().map(ends).collect();
    let mut faults = 0;
    for (index, &(a, b)) in roads.iter().enumerate() {
        let crosses = |&&(c, d): &&(Place, Place)| {
            side(a, b, c) * side(a, b, d) < 0.0
                && side(c, d, a) * side(c, d, b) < 0.0
        };
        let sits = |&&c: &&Place| {
            c != a
                && c != b
                && distance(a, c) + distance(c, b) < distance(a, b) + 0.04
        };
        faults += roads[..index].iter().filter(crosses).count();
        faults += 2 * places.iter().filter(sits).count();
    }
    let mut stress = 0.0;
    for (town, row) in landmarks {
        for (&place, &wanted) in
            places.iter().zip(row).filter(|(_, w)| **w > 0.0)
        {
            let miss = distance(place, places[*town]) / wanted - 1.0;
            // Towns that crowd each other are worse than towns far apart.
            let crowding = (0.5 - distance(place, places[*town])).max(0.0);
            stress += miss * miss + 50.0 * crowding * crowding;
        }
    }
    faults as f64 + stress / places.len() as f64
}
