//! Snaps a route's start and goal (its *ends*) to the streets.
//!
//! An end snaps to the nearest point of the main network, which may lie between
//! two of a street's own points. It snaps to another connected component only
//! if it clearly belongs there. An end that is already a point of the map does
//! not move, if a route can use it.

use super::flat::{Flat, distance, nearest};
use super::pieces::Pieces;
use super::street::{Travel, Way};
use crate::Result;
use crate::error::refuse;
use crate::roads::globe::{
    self, in_words, kilometres, length_between, point_name,
};
use crate::roads::{Length, Map, Place, Road, Town};
use crate::words::brief;
use petgraph::algo::has_path_connecting;
use petgraph::graph::DiGraph;

/// An end that is more kilometres than this from every street is refused.
const FAR: f64 = 1.0;
/// If an end moves more kilometres than this, say whether another travel mode
/// could get nearer.
const NOTABLE: f64 = 0.05;
/// A move of fewer kilometres than this is not reported, and splits no road.
const NOTHING: f64 = 0.00005;

/// The point of a road that is nearest to some place.
#[derive(Clone, Copy)]
struct Spot {
    road: Road,
    place: Place,
    /// The fraction of the way along the road, from 0 to 1.
    share: f64,
    gap: f64,
}

impl Map {
    /// This map, with a route's start and goal snapped to its streets.
    ///
    /// On streets, an end given as `LAT,LON` goes to the nearest point of the
    /// main network, and [`Map::town`] then gives that point for it. If that is
    /// between two points of a street, it becomes a new town. Any other map is
    /// returned as it is.
    ///
    /// # Errors
    /// If an end is more than a kilometre from every street.
    #[doc(alias = "snap")]
    pub fn with_ends(&self, from: &str, to: Option<&str>) -> Result<Self> {
        let names = Vec::from_iter([from].into_iter().chain(to).map(str::trim));
        let is_ready =
            names.iter().all(|name| self.0.ends.iter().any(|it| it.0 == *name));
        if !self.is_streets() || self.road_count() == 0 || is_ready {
            return Ok(self.clone());
        }
        let places = names
            .iter()
            .map(|name| self.point(name))
            .collect::<Result<Vec<_>>>()?;
        let own = Vec::from_iter(
            names.iter().zip(&places).map(|it| self.own_point(it.0, *it.1)),
        );
        match own[..] {
            [Some(_)] => return Ok(self.clone()),
            [Some(from), Some(to)] if self.leads(from, to) => {
                return Ok(self.clone());
            }
            _ => {}
        }
        let nearest = places
            .iter()
            .map(|&it| self.nearest_street(it))
            .collect::<Result<Vec<_>>>()?;
        let is_shared = matches!(nearest[..], [a, b] if self.pieces().of(a.road.from) == self.pieces().of(b.road.from));
        let (mut map, mut ends) = (self.clone(), Vec::new());
        for (index, name) in names.into_iter().enumerate() {
            let Spot { road, .. } =
                self.on_network(places[index], nearest[index], is_shared);
            let is_usable = |&town: &Town| match index {
                0 => self.leads(town, road.from),
                _ => self.leads(road.to, town),
            };
            let town = match own[index].filter(is_usable) {
                Some(town) => town,
                None => map.split(road, places[index], self.town_count())?,
            };
            ends.push((name.to_owned(), town));
        }
        map.edit().ends = ends;
        Ok(map)
    }

    /// The existing town that `LAT,LON` snaps to, without splitting a road.
    pub(crate) fn nearest_town(&self, name: &str) -> Result<Town> {
        let place = self.point(name)?;
        if let Some(town) = self.own_point(name, place) {
            return Ok(town);
        }
        let Spot { road, share, .. } =
            self.on_network(place, self.nearest_street(place)?, false);
        Ok(if share <= 0.5 { road.from } else { road.to })
    }

    /// The index of the road that passes nearest to a place.
    #[cfg(feature = "web")]
    pub(crate) fn nearest_road(&self, place: Place) -> Option<usize> {
        let road = self.spot(place, |_| true)?.road;
        self.roads().position(|it| it == road)
    }

    /// The towns of the main network.
    #[cfg(feature = "web")]
    pub(crate) fn main_towns(&self) -> impl Iterator<Item = Town> {
        self.towns()
            .filter(|&it| self.pieces().is_in_core(it, self.pieces().main))
    }

    /// How far an end has moved to reach its town, if this map is streets.
    pub(crate) fn moved(&self, name: &str) -> Option<Length> {
        let asked = globe::named_point(name).filter(|_| self.is_streets())?;
        let is_own = self.named(name) == self.town(name).ok();
        let place =
            if is_own { asked } else { self.place(self.town(name).ok()?)? };
        Some(length_between(asked, place))
    }

    /// Says how far each end moved, and which travel modes could get nearer.
    pub(crate) fn about_ends(
        &self,
        from: &str,
        to: Option<&str>,
    ) -> Vec<String> {
        let about = |(what, name): (&str, Option<&str>)| {
            let gap =
                self.moved(name?).filter(|it| it.approximate() >= NOTHING)?;
            let other = self
                .nearer_travel(globe::named_point(name?)?, gap.approximate());
            Some(format!(
                "The {what} moved {} to reach the streets.{other}",
                in_words(gap)
            ))
        };
        [("start", Some(from)), ("goal", to)]
            .into_iter()
            .filter_map(about)
            .collect()
    }

    pub(super) fn pieces(&self) -> &Pieces {
        let new =
            || Pieces::new(self.town_count(), &Vec::from_iter(self.roads()));
        self.0.pieces.get_or_init(new)
    }

    pub(super) fn places_of(&self, road: &Road) -> [Place; 2] {
        [road.from, road.to].map(|town| self.layout()[town.index()])
    }

    fn point(&self, name: &str) -> Result<Place> {
        let is_on_it =
            |road: &Road| self.street_name(road) == Some(name.trim());
        match globe::named_point(name) {
            Some(place) if globe::is_on_earth(place) => Ok(place),
            Some(_) => refuse!(
                BadInput,
                "{} is no place on Earth. Write the latitude first, from −90 to \
                 90, and then the longitude.",
                brief(name.trim()),
            ),
            None => refuse!(
                BadInput,
                "{:?} is not a place that the map knows. On streets, give one as LAT,LON, such as {}.",
                brief(name),
                self.name(
                    self.roads().find(is_on_it).map_or(Town(0), |it| it.from)
                ),
            ),
        }
    }

    fn own_point(&self, name: &str, place: Place) -> Option<Town> {
        self.named(name).or_else(|| self.named(&point_name(place)))
    }

    /// Whether some route leads from one town to another.
    fn leads(&self, from: Town, to: Town) -> bool {
        let (pieces, piece) = (self.pieces(), self.pieces().of(from));
        let ways = self.towns().flat_map(|town| self.roads_from(town));
        let ways = ways
            .map(|it| (it.from.0, it.to.0))
            .chain([from, to].map(|it| (it.0, it.0)));
        let search = || {
            has_path_connecting(
                &DiGraph::<(), ()>::from_edges(ways),
                from.node(),
                to.node(),
                None,
            )
        };
        pieces.is_in_core(from, piece) && pieces.is_in_core(to, piece)
            || pieces.of(to) == piece && search()
    }

    fn spot(
        &self,
        place: Place,
        is_wanted: impl Fn(&Road) -> bool,
    ) -> Option<Spot> {
        let flat = Flat::around(place);
        let measure = |road| {
            let line = flat.line(self.places_of(&road));
            let point = nearest(&line, [0.0; 2]);
            (distance(point, [0.0; 2]), road, line, point)
        };
        let all = self.roads().filter(is_wanted).map(measure);
        let (_, road, line, point) = all.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let share = distance(line.from, point)
            / distance(line.from, line.to).max(f64::MIN_POSITIVE);
        Some(Spot {
            road,
            place: flat.place(point),
            share,
            gap: kilometres(place, flat.place(point)),
        })
    }

    /// The nearest point on any street. Fails if it is farther than `FAR`.
    fn nearest_street(&self, place: Place) -> Result<Spot> {
        let Some(spot) = self.spot(place, |_| true) else {
            refuse!(BadInput, "This map has no streets.");
        };
        if spot.gap <= FAR {
            return Ok(spot);
        }
        let swapped =
            Some((place.1, place.0)).filter(|&it| globe::is_on_earth(it));
        let advice = match swapped.filter(|&it| {
            self.spot(it, |_| true).is_some_and(|it| it.gap <= FAR)
        }) {
            Some(swapped) => {
                format!(" The latitude comes first: {}.", point_name(swapped))
            }
            None => self.nearer_travel(place, spot.gap),
        };
        refuse!(
            BadInput,
            "{} is off the map: the nearest street{} is {} away, at {}.{advice}",
            point_name(place),
            self.travel()
                .map_or(String::new(), |it| format!(" {}", it.words())),
            in_words(length_between(place, spot.place)),
            point_name(spot.place),
        );
    }

    /// Where an end snaps to, given its `nearest` point on any street.
    /// `is_shared` is true if both ends are nearest to the same connected
    /// component.
    fn on_network(&self, place: Place, nearest: Spot, is_shared: bool) -> Spot {
        let (pieces, own) =
            (self.pieces(), self.pieces().of(nearest.road.from));
        let in_core = |piece| {
            let is_in = |road: &Road| {
                [road.from, road.to]
                    .iter()
                    .all(|&it| pieces.is_in_core(it, piece))
            };
            self.spot(place, is_in).filter(|it| it.gap <= FAR)
        };
        let belongs = |main: &Spot| {
            is_shared || pieces.is_large(own) && 10.0 * nearest.gap < main.gap
        };
        let main = in_core(pieces.main)
            .filter(|it| own == pieces.main || !belongs(it));
        main.or_else(|| in_core(own)).unwrap_or(nearest)
    }

    /// Splits `road` at its nearest point to `place`, and returns the town
    /// there. Towns from `first_new` on come from earlier splits, perhaps of
    /// this road.
    fn split(
        &mut self,
        road: Road,
        place: Place,
        first_new: usize,
    ) -> Result<Town> {
        let is_end = |town: Town| town == road.from || town == road.to;
        let is_part = |it: &Road| {
            [it.from, it.to]
                .iter()
                .all(|&it| is_end(it) || it.index() >= first_new)
        };
        let Spot { road, place, share, .. } =
            self.spot(place, is_part).expect("the road is on the map");
        let (name, [a, b]) = (point_name(place), self.places_of(&road));
        // The name may be taken, if a bridge passes over another street's
        // point.
        if kilometres(a, b) * share.min(1.0 - share) < NOTHING
            || self.named(&name).is_some()
        {
            return Ok(if share <= 0.5 { road.from } else { road.to });
        }
        let (mut roads, mut rests) = (Vec::from_iter(self.roads()), Vec::new());
        let town = self.add_town(&name)?;
        self.set_place(town, place)?;
        for part in roads.iter_mut().filter(|it| it.ends() == road.ends()) {
            let share =
                if part.from == road.from { share } else { 1.0 - share };
            let (first, rest) = part.length.split(share, globe::PLACES);
            rests.push(Road { from: town, length: rest, ..*part });
            *part = Road { to: town, length: first, ..*part };
        }
        self.replace_roads(roads.into_iter().chain(rests)).map(|()| town)
    }

    /// A sentence for each travel mode with a street much nearer than `gap`.
    fn nearer_travel(&self, place: Place, gap: f64) -> String {
        let flat = Flat::around(place);
        let nearest = |travel: Travel| {
            let open = self
                .0
                .closed
                .iter()
                .filter(|it| it.street.way(travel) != Way::Closed);
            let points = open.map(|it| {
                nearest(&flat.line([it.ends[0].1, it.ends[1].1]), [0.0; 2])
            });
            let point = points.min_by(|&a, &b| {
                distance(a, [0.0; 2]).total_cmp(&distance(b, [0.0; 2]))
            })?;
            let nearer = length_between(place, flat.place(point));
            let is_better =
                gap > NOTABLE && nearer.approximate() < FAR.min(gap / 2.0);
            is_better.then(|| {
                format!(
                    " A route {} could come within {}.",
                    travel.words(),
                    in_words(nearer)
                )
            })
        };
        Travel::ALL.into_iter().filter_map(nearest).collect()
    }
}
