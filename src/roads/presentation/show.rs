//! How maps, routes and trees are shown.

use super::figures;
use crate::draw::chart::{Measure, Value};
use crate::roads::shortest_path::{Search, SearchReport};
use crate::roads::spanning_tree::{Detour, Forest, ForestReport};
use crate::roads::{Format, Length, Map, Road, Route, Town, Travel};
use crate::show::{Output, Show};
use crate::words::{
    MAX_LIST_LENGTH, brief, count, is_brief, is_short, joined, quantity,
};

/// Whether [`stops`] shows them all whole.
pub(crate) fn has_few_stops(names: &[String]) -> bool {
    is_short(names) && names.iter().all(is_brief)
}

/// The names along a route, without the middle of a long one.
pub(crate) fn stops(names: &[String]) -> String {
    // A point of a street is called LAT,LON.
    let has_commas = names.iter().any(|name| name.contains(','));
    let separator = if has_commas { "; " } else { ", " };
    joined(names, MAX_LIST_LENGTH, separator, |name| brief(name))
}

/// The way that a route takes: its streets if it has any, or else its towns.
pub(crate) fn way(names: &[String], streets: &[String]) -> String {
    match streets {
        [] => stops(names),
        _ => format!("along {}", stops(streets)),
    }
}

/// The route that was found, in a sentence, from its way and its length. The
/// command line says the same.
pub(crate) fn verdict(
    from: &str,
    to: &str,
    by: Option<Travel>,
    route: Option<(String, String)>,
) -> String {
    let (from, to, by) = (brief(from), brief(to), travel(by));
    match route {
        Some((way, length)) => format!(
            "From {from} to {to} the route{by} is {way}, of length {length}."
        ),
        None => format!("There is no route{by} from {from} to {to}."),
    }
}

/// Whom a route or a tree is for, with a space in front, if that is known.
pub(crate) fn travel(by: Option<Travel>) -> String {
    by.map_or(String::new(), |it| format!(" {}", it.words()))
}

/// On streets, how far the ends moved, and what keeps them apart if anything does.
pub(crate) fn about_streets(
    map: &Map,
    from: &str,
    to: Option<&str>,
    is_cut_off: bool,
) -> Option<String> {
    let ends = map.town(from).ok().zip(to.and_then(|it| map.town(it).ok()));
    let why =
        ends.filter(|_| is_cut_off).and_then(|it| map.why_no_route(it.0, it.1));
    map.about_ends(from, to).into_iter().chain(why).reduce(|a, b| a + " " + &b)
}

/// What was built, in a sentence.
pub(crate) fn network(
    roads: usize,
    length: &str,
    pieces: usize,
    by: Option<Travel>,
) -> String {
    let (roads, by) = (count(roads, "road"), travel(by));
    match pieces {
        ..=1 => format!("The tree{by} has {roads}, of total length {length}."),
        _ => format!(
            "The map{by} is in {} pieces, so there is no single tree. The forest \
             has {roads}, of total length {length}.",
            quantity(pieces),
        ),
    }
}

/// How a file was understood, so that a reader can see if it was not.
pub(crate) fn reading(format: Format, towns: usize) -> String {
    let kind = match format {
        Format::Roads => "a list of roads",
        Format::Distances => "a table of distances",
        Format::Places => "a list of places",
        Format::Algs4 => "an algs4 file",
        Format::Dimacs => "a DIMACS file",
        Format::Tsplib => "a TSPLIB file",
        Format::Degrees => "a list of latitudes and longitudes",
        Format::Geojson => "GeoJSON",
        Format::Json => "a saved map",
    };
    let noun = if format == Format::Geojson { "point" } else { "town" };
    format!("Read as {kind}, with {}.", count(towns, noun))
}

impl Show for Length {
    fn show(&self) -> Output {
        Output::text(self.to_string())
    }

    /// It is a number, unless JSON would round it.
    fn show_as_data(&self) -> serde_json::Value {
        match self.approximate() {
            near if near.to_string() == self.to_string() => near.into(),
            _ => self.to_string().into(),
        }
    }
}

impl Show for Town {
    fn show(&self) -> Output {
        Output::text(format!("the town at index {}", self.index()))
    }
}

impl Show for Road {
    fn show(&self) -> Output {
        let kind = if self.one_way { "one-way road" } else { "road" };
        Output::text(format!("a {kind} of length {}", self.length))
    }
}

impl Show for Map {
    fn show(&self) -> Output {
        let read = self
            .format()
            .map(|format| Output::text(reading(format, self.town_count())));
        read.unwrap_or_default()
            .then(self.warning().map(Output::text).unwrap_or_default())
            .then(figures::map(self).into())
    }
}

impl Show for Route {
    fn show(&self) -> Output {
        let names = self.names();
        let length = self.map().length_text(self.length());
        Output::text(format!("{}, of length {length}.", stops(&names)))
            .in_full_unless(has_few_stops(&names), &names.join(", "))
    }
}

impl Show for Search {
    fn show(&self) -> Output {
        let (map, route) = (self.map(), self.route());
        let settled = count(self.steps().len(), map.town_noun());
        let (from, to) = self.names();
        let note = about_streets(map, from, to, route.is_none());
        let note = note.map_or(String::new(), |it| it + " ");
        let settled = format!("{note}The search settled {settled}.");
        let Some(to) = to else { return Output::text(settled) };
        let names = route.as_ref().map(Route::names).unwrap_or_default();
        let found = route.map(|route| {
            (way(&names, &route.streets()), map.length_text(route.length()))
        });
        let verdict = verdict(from, to, map.travel(), found);
        Output::text(format!("{verdict} {settled}"))
            .in_full_unless(has_few_stops(&names), &names.join(", "))
    }
}

impl Show for SearchReport {
    fn show(&self) -> Output {
        Output::text(format!(
            "Verified: {} traced back to the start, and {} tried without \
             finding a better one.",
            count(self.label_count, "label"),
            count(self.road_count, "road"),
        ))
    }
}

impl Show for Forest {
    fn show(&self) -> Output {
        Output::text(network(
            self.roads().len(),
            &self.map().length_text(self.length()),
            self.piece_count(),
            self.map().travel(),
        ))
    }
}

impl Show for ForestReport {
    fn show(&self) -> Output {
        Output::text(format!(
            "Verified: {} built with no loop, and {} tried without finding a \
             shorter tree.",
            count(self.road_count, "road"),
            count(self.swap_count, "swap"),
        ))
    }
}

impl Show for Detour {
    fn show(&self) -> Output {
        let (name, length) =
            (self.built.road_name(&self.road()), self.road().length);
        let way =
            self.route().map_or("there is no way round".to_owned(), |route| {
                format!(
                    "the way round is {}, of length {}",
                    stops(&route.names()),
                    route.length()
                )
            });
        Output::text(format!(
            "Without the road {name}, of length {length}, {way}."
        ))
    }
}

impl Measure for Length {
    fn measure(&self) -> Value {
        Value::Number(self.approximate())
    }
}
