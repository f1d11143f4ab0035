//! Joins lines that nearly meet, as those drawn by hand do.
//!
//! A loose end snaps to another line's point within a metre. Failing that, it
//! is inserted into a line that passes within a metre. Lines that only cross
//! are not joined, since one may be a bridge.

use super::flat::{Flat, distance};
use super::street::Street;
use crate::roads::globe::kilometres;
use crate::roads::road::Place;
use rstar::RTree;
use rstar::primitives::GeomWithData;
use std::collections::HashMap;

/// In kilometres.
const REACH: f64 = 0.001;

pub(crate) struct Line {
    pub places: Vec<Place>,
    pub street: Street,
    /// Above 0 on a bridge, and below 0 in a tunnel.
    pub level: i32,
}

impl Line {
    pub fn kilometres(&self) -> f64 {
        self.places.array_windows().map(|&[a, b]| kilometres(a, b)).sum()
    }
}

fn key((x, y): Place) -> [u64; 2] {
    [x + 0.0, y + 0.0].map(f64::to_bits)
}

/// Every line must have at least two points, and no consecutive duplicates.
pub(super) fn join(lines: &mut [Line]) {
    let Some(flat) = lines.first().map(|it| Flat::around(it.places[0])) else {
        return;
    };
    let (mut uses, mut stretches) = (HashMap::<_, u32>::new(), Vec::new());
    for (number, line) in lines.iter().enumerate() {
        line.places
            .iter()
            .for_each(|&it| *uses.entry(key(it)).or_default() += 1);
        let stretch = |(index, &ends)| {
            GeomWithData::new(flat.line(ends), (number, index))
        };
        stretches.extend(line.places.array_windows().enumerate().map(stretch));
    }
    stretches.retain(|it| it.geom().length_2() > 0.0);
    let (stretches, mut additions) = (RTree::bulk_load(stretches), Vec::new());
    for number in 0..lines.len() {
        let last = lines[number].places.len() - 1;
        for end in [0, last] {
            let (place, level) =
                (lines[number].places[end], lines[number].level);
            if uses[&key(place)] > 1 {
                continue;
            }
            let near = stretches
                .locate_within_distance(flat.point(place), REACH * REACH);
            let mut near = Vec::from_iter(near.map(|it| it.data));
            near.sort_unstable();
            // A line may only meet itself end to end, as a ring does.
            let may_meet =
                |&(other, index): &(usize, usize)| match other == number {
                    true => index == last - end && last > 2,
                    false => {
                        lines[other].level == level
                            || index == 0
                            || index + 1 == lines[other].places.len()
                    }
                };
            let points = near.iter().flat_map(|&(other, index)| {
                [(other, index), (other, index + 1)]
            });
            let points = points
                .filter(may_meet)
                .map(|(other, index)| lines[other].places[index]);
            let gaps = points
                .map(|it| (distance(flat.point(it), flat.point(place)), it));
            match gaps
                .filter(|it| it.0 <= REACH)
                .min_by(|a, b| a.0.total_cmp(&b.0))
            {
                Some((_, point)) => {
                    lines[number].places[end] = point;
                    *uses.entry(key(point)).or_default() += 1;
                }
                None => {
                    let passing = near.iter().filter(|it| {
                        it.0 != number && lines[it.0].level == level
                    });
                    additions.extend(
                        passing.map(|&(other, index)| (other, index, place)),
                    );
                }
            }
        }
    }
    // Insert in reverse order, so that the remaining indexes stay valid.
    let order = |&(line, index, place): &(usize, usize, Place)| {
        (line, index, kilometres(lines[line].places[index], place).to_bits())
    };
    additions.sort_by_cached_key(order);
    for (line, index, place) in additions.into_iter().rev() {
        lines[line].places.insert(index + 1, place);
    }
}
