//! Why two points of a map of streets have no route between them.

use super::flat::{Flat, Point, distance, nearest};
use crate::roads::globe::{in_words, length_between, point_name};
use crate::roads::{Map, Town};
use crate::words::quantity;
use rstar::RTree;
use rstar::primitives::Line;

impl Map {
    /// What keeps two towns apart, given that no route joins them.
    pub(crate) fn why_no_route(&self, from: Town, to: Town) -> Option<String> {
        let pieces = self.is_streets().then(|| self.pieces())?;
        if pieces.of(from) == pieces.of(to) {
            return Some("Streets join the two, but some are one-way, and run against the route.".into());
        }
        let flat = Flat::around(self.place(from)?);
        let [here, there] = [from, to].map(|town| {
            let roads =
                self.roads().filter(|it| pieces.of(it.from) == pieces.of(town));
            let lines = roads.map(|it| flat.line(self.places_of(&it)));
            RTree::bulk_load(lines.filter(|it| it.length_2() > 0.0).collect())
        });
        let name = |point| point_name(flat.place(point));
        let mut pairs = here.intersection_candidates_with_other_tree(&there);
        let gap = match pairs.find_map(|(a, b)| crossing(a, b)) {
            Some(point) => format!(
                " Their lines cross at {} with no point in common, as at a bridge. \
                 If it is a junction, give both lines that point.",
                name(point),
            ),
            None => closest(&here, &there).map_or(String::new(), |[a, b]| {
                let gap =
                    in_words(length_between(flat.place(a), flat.place(b)));
                format!(
                    " They come closest at {} and {}, which are {gap} apart.",
                    name(a),
                    name(b)
                )
            }),
        };
        let count = quantity(pieces.count());
        Some(format!(
            "The streets are in {count} pieces, and the ends lie on two of them.{gap}"
        ))
    }
}

fn crossing(a: &Line<Point>, b: &Line<Point>) -> Option<Point> {
    let step = |from: Point, to: Point| [to[0] - from[0], to[1] - from[1]];
    let cross = |a: Point, b: Point| a[0] * b[1] - a[1] * b[0];
    let (along_a, along_b, between) =
        (step(a.from, a.to), step(b.from, b.to), step(a.from, b.from));
    // The crossing's fraction along each line: not finite if they are parallel.
    let shares = [along_b, along_a]
        .map(|it| cross(between, it) / cross(along_a, along_b));
    let point = [0, 1].map(|axis| a.from[axis] + shares[0] * along_a[axis]);
    shares.iter().all(|it| (0.0..=1.0).contains(it)).then_some(point)
}

/// The closest pair of points of two sets of lines that do not cross. One of
/// the points is always a line's endpoint.
fn closest(
    a: &RTree<Line<Point>>,
    b: &RTree<Line<Point>>,
) -> Option<[Point; 2]> {
    let pairs = [(a, b), (b, a)].into_iter().flat_map(|(one, other)| {
        let ends = one.iter().flat_map(|line| [line.from, line.to]);
        ends.filter_map(move |end| {
            Some([end, nearest(other.nearest_neighbor(end)?, end)])
        })
    });
    pairs.min_by(|a, b| distance(a[0], a[1]).total_cmp(&distance(b[0], b[1])))
}
