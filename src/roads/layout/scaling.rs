//! Coordinates from distances, by multidimensional scaling.
//!
//! Take the squared distances from the landmarks, and remove the average of
//! each row and column. If the towns lay in a plane, what is left would be
//! made of just two patterns, which are their x and y. On any other map the
//! two strongest patterns are a good guess.

use super::graph::Landmark;
use crate::roads::Place;
use crate::roads::plane::distance;

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The strongest pattern of a symmetric matrix, apart from those `known`.
fn strongest(matrix: &[Vec<f64>], known: &[f64]) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(known.len() as u64);
    let mut pattern: Vec<_> =
        matrix.iter().map(|_| f64::from(random.u8(1..))).collect();
    for _ in 0..60 {
        pattern = matrix.iter().map(|row| dot(row, &pattern)).collect();
        let overlap = dot(&pattern, known);
        pattern.iter_mut().zip(known).for_each(|(p, k)| *p -= overlap * k);
        let size = dot(&pattern, &pattern).sqrt().max(1e-100);
        pattern.iter_mut().for_each(|p| *p /= size);
    }
    pattern
}

pub(super) fn first_guess(landmarks: &[Landmark]) -> Vec<Place> {
    let count = landmarks[0].1.len();
    let centred = |(_, row): &Landmark| {
        let average = dot(row, row) / count as f64;
        row.iter().map(|length| length * length - average).collect()
    };
    let mut rows: Vec<Vec<f64>> = landmarks.iter().map(centred).collect();
    for town in 0..count {
        let average =
            rows.iter().map(|row| row[town]).sum::<f64>() / rows.len() as f64;
        rows.iter_mut().for_each(|row| row[town] -= average);
    }
    let products = |a: &Vec<f64>| rows.iter().map(|b| dot(a, b)).collect();
    let matrix: Vec<_> = rows.iter().map(products).collect();
    let first = strongest(&matrix, &[]);
    let [xs, ys] = [strongest(&matrix, &first), first].map(|pattern| {
        let along = |town: usize| {
            rows.iter().zip(&pattern).map(|(row, p)| row[town] * p).sum()
        };
        let values: Vec<f64> = (0..count).map(along).collect();
        // These grow with the square of the map's extent in this direction.
        let size = dot(&values, &values).sqrt().sqrt().max(1e-9);
        values.into_iter().map(move |value| value / size)
    });
    let places: Vec<_> = xs.zip(ys).collect();
    let (town, row) = &landmarks[0];
    let drawn: f64 = places.iter().map(|&p| distance(p, places[*town])).sum();
    let scale = row.iter().sum::<f64>() / drawn.max(1e-9);
    places.into_iter().map(|(x, y)| (x * scale, y * scale)).collect()
}

/// Turned to be wider than high, with the first town to the upper left.
pub(super) fn levelled(mut places: Vec<Place>) -> Vec<Place> {
    let count = places.len() as f64;
    let sum = places.iter().fold((0.0, 0.0), |s, p| (s.0 + p.0, s.1 + p.1));
    places
        .iter_mut()
        .for_each(|p| *p = (p.0 - sum.0 / count, p.1 - sum.1 / count));
    let (xs, ys): (Vec<_>, Vec<_>) = places.iter().copied().unzip();
    let matrix = [&xs, &ys].map(|a| vec![dot(a, &xs), dot(a, &ys)]);
    let axis = strongest(&matrix, &[]);
    let turn =
        |(x, y): Place| (x * axis[0] + y * axis[1], y * axis[0] - x * axis[1]);
    let first = turn(places[0]);
    let flip = |(x, y): Place| (-x * first.0.signum(), -y * first.1.signum());
    places.into_iter().map(turn).map(flip).collect()
}
