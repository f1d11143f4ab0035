//! Towns that are all joined by straight roads, without listing them all.

use super::plane::neighbours;
use super::ruler::{Metric, Ruler};
use super::{Map, Place, Road, Town, globe};
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

/// Up to this many towns, even the ties that rounding makes go in order.
const MAX_ALL_TIES: usize = 2000;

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

    /// Towns at these latitudes and longitudes, with a road along the great
    /// circle between every two. Lengths are in kilometres.
    ///
    /// ```
    /// use perfect_play::roads::{Map, spanning_tree::kruskal};
    ///
    /// let map = Map::from_degrees([("West", 0, 179), ("East", 0, -179)])?;
    /// assert_eq!(kruskal(&map).length().approximate().round(), 222.0);
    /// # Ok::<(), perfect_play::Error>(())
    /// ```
    #[doc(alias = "latitude", alias = "longitude", alias = "haversine")]
    pub fn from_degrees(
        places: impl IntoIterator<
            Item = (impl AsRef<str>, impl Into<f64>, impl Into<f64>),
        >,
    ) -> Result<Self> {
        let mut map = Self::on_globe();
        for (name, latitude, longitude) in places {
            map.add_placed(name.as_ref(), (longitude.into(), latitude.into()))?;
        }
        map.joined(Metric::Plain)
    }

    pub(super) fn on_globe() -> Self {
        let mut map = Self::new();
        map.edit().is_in_degrees = true;
        map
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
