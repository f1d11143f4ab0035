//! Arranges one connected piece of a map.
//!
//! Distances by road are measured from a few far-flung landmarks, or from
//! every town if there are few. They give a first guess. Then each town in
//! turn moves to where its neighbours and the landmarks would have it, with
//! near ones counting most. This is stress majorization.

use super::graph::{Landmark, Piece};
use super::scaling;
use super::tangles::{faults, untangle};
use crate::roads::Place;
use crate::roads::plane::distance;
use petgraph::visit::EdgeRef;

/// Up to here, several first guesses are tried, to avoid crossings.
const SMALL: usize = 40;

pub(super) fn arrange(piece: &Piece) -> Vec<Place> {
    let count = piece.node_count();
    if count <= 2 {
        return (0..count).map(|town| (town as f64, 0.0)).collect();
    }
    let landmarks = landmarks(piece);
    let guess = scaling::first_guess(&landmarks);
    let mut random = fastrand::Rng::with_seed(1);
    let attempt = |attempt: u32| {
        let heed = [1.0, 0.2, 0.03][attempt as usize % 3];
        // Even the first is shaken, to part towns that it cannot tell apart.
        let shake = 0.1 + f64::from(attempt) / 4.0;
        let mut nudge =
            |at: f64| at + shake * (f64::from(random.u8(..)) / 128.0 - 1.0);
        let mut places: Vec<_> =
            guess.iter().map(|p| (nudge(p.0), nudge(p.1))).collect();
        for _ in 0..(2_000_000 / (count * landmarks.len())).clamp(12, 120) {
            relax(piece, &landmarks, heed, &mut places);
        }
        places
    };
    let is_small = count <= SMALL && piece.edge_count() <= 3 * count;
    let mut attempts = (0..if is_small { 36 } else { 1 }).map(attempt);
    let mut best = attempts.next().unwrap_or_default();
    for places in attempts {
        if faults(piece, &landmarks, &places) < faults(piece, &landmarks, &best)
        {
            best = places;
        }
    }
    if is_small && faults(piece, &landmarks, &best) >= 1.0 {
        untangle(piece, &landmarks, &mut best);
    }
    scaling::levelled(best)
}

/// Each new landmark is the town farthest from those before.
fn landmarks(piece: &Piece) -> Vec<Landmark> {
    let count = piece.node_count();
    let wanted =
        if count <= 150 { count } else { (4_000_000 / count).clamp(6, 60) };
    let (mut nearest, mut next) = (vec![f64::MAX; count], 0);
    let landmark = |_| {
        let (town, mut row) = (next, vec![0.0; count]);
        let found =
            petgraph::algo::dijkstra(piece, (town as u32).into(), None, |e| {
                *e.weight()
            });
        found.into_iter().for_each(|(node, length)| row[node.index()] = length);
        nearest
            .iter_mut()
            .zip(&row)
            .for_each(|(old, new)| *old = new.min(*old));
        next = (0..count)
            .max_by(|&a, &b| nearest[a].total_cmp(&nearest[b]))
            .unwrap_or(0);
        (town, row)
    };
    (0..wanted).map(landmark).collect()
}

/// With less `heed` for the landmarks, single roads are truer to length.
fn relax(
    piece: &Piece,
    landmarks: &[Landmark],
    heed: f64,
    places: &mut [Place],
) {
    // A landmark speaks for all the towns around it.
    let voice = heed * (places.len() as f64 / landmarks.len() as f64).sqrt();
    for node in piece.node_indices() {
        let (town, here) = (node.index(), places[node.index()]);
        let near =
            piece.edges(node).map(|e| (e.target().index(), *e.weight(), 1.0));
        let far =
            landmarks.iter().map(|(other, row)| (*other, row[town], voice));
        let (mut x, mut y, mut total) = (0.0, 0.0, 0.0);
        for (other, wanted, voice) in
            near.chain(far).filter(|term| term.0 != town)
        {
            let (there, weight) = (places[other], voice / (wanted * wanted));
            let stretch = wanted / distance(here, there).max(1e-9);
            x += weight * (there.0 + (here.0 - there.0) * stretch);
            y += weight * (there.1 + (here.1 - there.1) * stretch);
            total += weight;
        }
        places[town] = (x / total, y / total);
    }
}
