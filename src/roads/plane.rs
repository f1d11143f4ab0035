//! Distances on a flat sheet, and which places are neighbours there.
//!
//! If a third town lies in the circle whose diameter is some road, then that
//! road is the longest side of a triangle, and a shortest tree does not need
//! it. All the roads that remain belong to the Delaunay triangulation, which
//! has fewer than three for each town. Rounding the lengths changes none of
//! this, since it never makes the longer of two roads the shorter.

use super::Place;
use spade::{DelaunayTriangulation, Point2, Triangulation};

/// As the crow flies. Unlike `hypot`, this is the same on every machine.
pub(super) fn distance(a: Place, b: Place) -> f64 {
    squared(a, b).sqrt()
}

pub(super) fn squared(a: Place, b: Place) -> f64 {
    (a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)
}

/// The sides of the triangulation, sorted. Of towns on top of one another, the
/// first stands for them all, and the rest are joined to it alone.
/// No coordinate may be further from 0 than `largest`.
pub(super) fn neighbours(places: &[Place], largest: f64) -> Vec<(u32, u32)> {
    let mut mesh = DelaunayTriangulation::<Point2<f64>>::new();
    let mut insert = |(x, y): Place| {
        let point = spade::mitigate_underflow(Point2::new(x, y));
        mesh.insert(point).expect("coordinates are in range").index()
    };
    // Spade takes quadratic time while all its points are on one line. These
    // corners are too far out to lie in the circle of any road.
    let far = 8.0 * largest.max(1e-30);
    let corners =
        [(-far, -far), (far, -far), (0.0, far)].map(&mut insert).len();
    let (mut towns, mut twins) = (Vec::<u32>::new(), Vec::new());
    for town in insertion_order(places) {
        let point = insert(places[town as usize]) - corners;
        match towns.get_mut(point) {
            Some(first) => {
                twins.push((point, town.max(*first)));
                *first = town.min(*first);
            }
            None => towns.push(town),
        }
    }
    let twins = twins.into_iter().map(|(point, town)| (towns[point], town));
    let mut pairs = Vec::from_iter(twins);
    for side in mesh.undirected_edges() {
        let ends =
            side.vertices().map(|end| end.fix().index().checked_sub(corners));
        if let [Some(a), Some(b)] = ends {
            pairs.push((towns[a], towns[b]));
        }
    }
    pairs
        .iter_mut()
        .for_each(|pair| *pair = (pair.0.min(pair.1), pair.0.max(pair.1)));
    pairs.sort_unstable();
    pairs
}

/// Random batches, each larger than the last, so that few sides are ever
/// moved. Within a batch, each town is near the one before.
fn insertion_order(places: &[Place]) -> Vec<u32> {
    let mut order: Vec<_> = (0..places.len() as u32).collect();
    let mut random = fastrand::Rng::with_seed(1);
    order.sort_by_cached_key(|_| random.u64(..));
    let mut end = order.len();
    while end > 0 {
        group(&mut order[end / 4..end], places);
        end /= 4;
    }
    order
}

/// Cuts the towns in half across their longer extent, again and again.
fn group(towns: &mut [u32], places: &[Place]) {
    if towns.len() < 3 {
        return;
    }
    let axes: [fn(Place) -> f64; 2] = [|place| place.0, |place| place.1];
    let [wide, high] = axes.map(|axis| {
        let values = || towns.iter().map(|&town| axis(places[town as usize]));
        values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
    });
    let along =
        |town: &u32| axes[usize::from(high > wide)](places[*town as usize]);
    let middle = towns.len() / 2;
    towns.select_nth_unstable_by(middle, |a, b| along(a).total_cmp(&along(b)));
    let (near, far) = towns.split_at_mut(middle);
    group(near, places);
    group(far, places);
}
