//! Towns that are all joined by straight roads, without listing them all.
//!
//! If a third town lies in the circle whose diameter is some road, then that
//! road is the longest side of a triangle, and a shortest tree does not need
//! it. All the roads that remain belong to the Delaunay triangulation, which
//! has fewer than three for each town. Rounding the lengths changes none of
//! this, since it never makes the longer of two roads the shorter.

use super::{Length, Map, Place, Road, Town, globe};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;
use serde::{Deserialize, Serialize};
use spade::{DelaunayTriangulation, Point2, Triangulation};

/// Up to this many towns, even the ties that rounding makes go in order.
const MAX_ALL_TIES: usize = 2000;

/// How a distance becomes a length. All but the first are TSPLIB's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Metric {
    /// To 13 digits of the largest coordinate, which hides a float's dust. In
    /// degrees, along the great circle.
    Plain,
    /// `EUC_2D`: to the nearest whole number.
    Nearest,
    /// `CEIL_2D`: rounded up.
    Ceiling,
    /// `ATT`: divided by √10, and rounded up.
    Att,
    /// `GEO`: the next whole kilometre, on a slightly larger Earth.
    Geo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ruler {
    pub metric: Metric,
    places: u32,
    is_in_degrees: bool,
}

/// As the crow flies. Unlike `hypot`, this is the same on every machine.
pub(super) fn distance(a: Place, b: Place) -> f64 {
    squared(a, b).sqrt()
}

fn squared(a: Place, b: Place) -> f64 {
    (a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)
}

impl Ruler {
    pub fn measure(self, a: Place, b: Place) -> Length {
        let steps = match self.metric {
            Metric::Plain if self.is_in_degrees => {
                return globe::length_between(a, b);
            }
            Metric::Geo => (6378.388 * globe::angle(a, b) + 1.0).floor(),
            Metric::Plain => {
                (distance(a, b) * 10u64.pow(self.places) as f64).round()
            }
            Metric::Nearest => distance(a, b).round(),
            Metric::Ceiling => distance(a, b).ceil(),
            Metric::Att => (squared(a, b) / 10.0).sqrt().ceil(),
        };
        Length::of_steps(steps, self.places)
    }

    /// A route is at least this many times as long as the crow's.
    pub fn least_ratio(self) -> f64 {
        match self.metric {
            Metric::Plain | Metric::Ceiling | Metric::Geo => 0.999,
            Metric::Nearest => 0.0,
            Metric::Att => 0.316,
        }
    }
}

impl Map {
    /// Towns at these places, with a straight road between every two.
    /// Lengths are rounded to 13 digits of the largest coordinate.
    ///
    /// ```
    /// use perfect_play::roads::{Map, spanning_tree::kruskal};
    ///
    /// let map = Map::from_places([("A", 0, 0), ("B", 3, 4), ("C", 3, 0)])?;
    /// assert_eq!(kruskal(&map).length().to_string(), "7");
    /// # Ok::<(), perfect_play::Error>(())
    /// ```
    pub fn from_places(
        places: impl IntoIterator<
            Item = (impl AsRef<str>, impl Into<f64>, impl Into<f64>),
        >,
    ) -> Result<Self> {
        let mut map = Self::new();
        for (name, x, y) in places {
            map.add_placed(name.as_ref(), (x.into(), y.into()))?;
        }
        map.joined(Metric::Plain)
    }

    /// Adds a town, which may only be repeated at the same place.
    pub(super) fn add_placed(
        &mut self,
        name: &str,
        place: Place,
    ) -> Result<()> {
        let town = self.add_town(name)?;
        if self.place(town).is_some_and(|earlier| earlier != place) {
            refuse!(BadInput, "{} is given two different places.", brief(name));
        }
        self.set_place(town, place)
    }

    /// Joins up a map that has towns and places, but no roads.
    pub(super) fn joined(mut self, metric: Metric) -> Result<Self> {
        let places: Option<Vec<_>> =
            self.towns().map(|t| self.place(t)).collect();
        let Some(places) = places.filter(|_| self.road_count() == 0) else {
            refuse!(
                BadInput,
                "Straight roads need every town's place, and no other roads."
            );
        };
        let largest = places
            .iter()
            .fold(0.0, |m: f64, p| m.max(p.0.abs()).max(p.1.abs()));
        let fits = |&places: &u32| largest * (10u64.pow(places) as f64) < 1e13;
        let finest = (0..=18).rfind(fits).filter(|_| metric == Metric::Plain);
        let is_in_degrees = self.is_in_degrees();
        if metric != Metric::Plain && is_in_degrees != (metric == Metric::Geo) {
            refuse!(BadInput, "That metric does not suit these coordinates.");
        }
        let ruler =
            Ruler { metric, places: finest.unwrap_or(0), is_in_degrees };
        let mut pairs = match is_in_degrees {
            true => globe::neighbours_on_sphere(&places),
            false => neighbours(&places, largest),
        };
        if metric != Metric::Plain && places.len() <= MAX_ALL_TIES {
            pairs.extend(first_tree(&places, ruler));
            pairs.sort_unstable();
            pairs.dedup();
        }
        for (a, b) in pairs {
            let length = ruler.measure(places[a as usize], places[b as usize]);
            self.link(Road::new(Town(a), Town(b), length, false))?;
        }
        self.edit().ruler = Some(ruler);
        Ok(self)
    }
}

/// The tree that Kruskal's algorithm would build from every pair in order.
///
/// Rounding can tie a road with a shorter one, and then the triangulation may
/// lack the one that comes first. This is Prim's method, in n² steps.
fn first_tree(places: &[Place], ruler: Ruler) -> Vec<(u32, u32)> {
    let road = |a: u32, b: u32| {
        let (a, b) = (a.min(b), a.max(b));
        (ruler.measure(places[a as usize], places[b as usize]), (a, b))
    };
    let towns = 1..places.len() as u32;
    let mut waiting = Vec::from_iter(towns.map(|town| (road(0, town), town)));
    let mut tree = Vec::new();
    while let Some(next) = (0..waiting.len()).min_by_key(|&i| waiting[i]) {
        let ((_, pair), town) = waiting.swap_remove(next);
        tree.push(pair);
        for (best, other) in &mut waiting {
            *best = road(town, *other).min(*best);
        }
    }
    tree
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
