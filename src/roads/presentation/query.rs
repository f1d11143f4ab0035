//! Questions about a map.

use super::show::{
    about_streets, has_few_stops, network, reading, verdict, way,
};
use crate::Result;
use crate::roads::shortest_path::shortest_route;
use crate::roads::spanning_tree::kruskal;
use crate::roads::{Format, Length, Map, Road, Route, Travel, globe};
use crate::show::answer::Answer;
use crate::words::{brief, is_brief, is_short, series_of};
use serde::{Serialize, Serializer};
use std::fmt;

/// What is the shortest route between two towns?
#[derive(Clone, Debug)]
pub struct RouteQuestion {
    /// The map.
    pub map: Map,
    /// The name of the town to start from.
    pub from: String,
    /// The name of the town to reach.
    pub to: String,
}

/// The route, if there is one. In JSON a length is always a number, and is
/// rounded if it has more than 15 digits.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "route")]
pub struct RouteAnswer {
    /// The kind of file that the map was read as, if it was read.
    pub format: Option<Format>,
    /// How many towns the map has.
    pub towns: usize,
    /// How the file was read, from [`Map::warning`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The first town.
    pub from: String,
    /// The last.
    pub to: String,
    /// The route's length.
    #[serde(serialize_with = "optional_number")]
    pub length: Option<Length>,
    /// Its towns, both ends included.
    pub route: Option<Vec<String>>,
    /// The streets that it follows, on a map that names them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub streets: Vec<String>,
    /// `km`, if the lengths come from latitudes and longitudes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// On streets, whom the route is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Travel>,
    /// On streets, how far the start and the goal moved to reach them.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "numbers")]
    pub moved: Vec<Length>,
    /// The same in words, and why there is no route if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

impl RouteQuestion {
    /// The question for these two towns.
    pub fn new(
        map: Map,
        from: impl Into<String>,
        to: impl Into<String>,
    ) -> Self {
        Self { map, from: from.into(), to: to.into() }
    }

    /// Finds the route. That there is none is an answer, and not an error.
    pub fn answer(&self) -> Result<RouteAnswer> {
        let (from, to) = (&*self.from, &*self.to);
        let map = self.map.with_ends(from, Some(to))?;
        let route = shortest_route(&map, from, to)?;
        Ok(RouteAnswer {
            format: self.map.format(),
            towns: self.map.town_count(),
            warning: self.map.warning(),
            by: map.travel(),
            moved: [from, to].iter().filter_map(|it| map.moved(it)).collect(),
            note: about_streets(&map, from, Some(to), route.is_none()),
            unit: unit(&self.map),
            streets: route.as_ref().map(Route::streets).unwrap_or_default(),
            from: self.from.trim().to_owned(),
            to: self.to.trim().to_owned(),
            length: route.as_ref().map(|route| route.length()),
            route: route.map(|route| route.names()),
        })
    }
}

impl Answer for RouteAnswer {
    fn is_abridged(&self) -> bool {
        let names = self.route.as_deref().unwrap_or_default();
        !(has_few_stops(names) && is_brief(&self.from) && is_brief(&self.to))
    }
}

impl fmt::Display for RouteAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = self.route.as_ref().map(|names| way(names, &self.streets));
        let length = self
            .length
            .map(|it| in_words(it, self.format, self.unit.as_deref()));
        f.write_str(&verdict(&self.from, &self.to, self.by, way.zip(length)))?;
        self.note.iter().try_for_each(|note| write!(f, "\n{note}"))?;
        remarks(f, self.format, self.towns, self.warning.as_deref())
    }
}

/// Which roads join up a map for the least total length?
#[derive(Clone, Debug)]
pub struct TreeQuestion {
    /// The map.
    pub map: Map,
}

/// The tree, or a forest if the map is in pieces. Lengths are written as in
/// a [`RouteAnswer`].
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "tree")]
pub struct TreeAnswer {
    /// The kind of file that the map was read as, if it was read.
    pub format: Option<Format>,
    /// How many towns the map has.
    pub towns: usize,
    /// How the file was read, from [`Map::warning`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The total length.
    #[serde(serialize_with = "Length::as_number")]
    pub length: Length,
    /// How many pieces the map is in.
    pub components: usize,
    /// Two towns and a length for each road, in the order built.
    #[serde(serialize_with = "roads_with_numbers")]
    pub roads: Vec<(String, String, Length)>,
    /// `km`, if the lengths come from latitudes and longitudes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// On streets, whom they are for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Travel>,
}

impl TreeQuestion {
    /// The question for this map.
    pub fn new(map: Map) -> Self {
        Self { map }
    }

    /// Builds the tree. Every map has an answer.
    pub fn answer(&self) -> Result<TreeAnswer> {
        let (map, forest) = (&self.map, kruskal(&self.map));
        let named = |road: Road| {
            (map.name(road.from).into(), map.name(road.to).into(), road.length)
        };
        Ok(TreeAnswer {
            format: map.format(),
            towns: map.town_count(),
            warning: map.warning(),
            unit: unit(map),
            by: map.travel(),
            length: forest.length(),
            components: forest.piece_count(),
            roads: forest.roads().into_iter().map(named).collect(),
        })
    }
}

impl Answer for TreeAnswer {
    fn is_abridged(&self) -> bool {
        let has_brief_names =
            |(a, b, _): &(_, _, _)| is_brief(a) && is_brief(b);
        !(is_short(&self.roads) && self.roads.iter().all(has_brief_names))
    }
}

impl fmt::Display for TreeAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_words =
            |length| in_words(length, self.format, self.unit.as_deref());
        let total = in_words(self.length);
        f.write_str(&network(
            self.roads.len(),
            &total,
            self.components,
            self.by,
        ))?;
        if !self.roads.is_empty() {
            let to_text = |(a, b, length): &(String, String, Length)| {
                format!("{}–{} {}", brief(a), brief(b), in_words(*length))
            };
            write!(f, "\n{}.", series_of(&self.roads, to_text))?;
        }
        remarks(f, self.format, self.towns, self.warning.as_deref())
    }
}

fn unit(map: &Map) -> Option<String> {
    map.is_in_degrees().then(|| "km".to_owned())
}

/// A length that comes from coordinates is rounded, as a map's own words are.
fn in_words(
    length: Length,
    format: Option<Format>,
    unit: Option<&str>,
) -> String {
    match (format, unit) {
        (_, Some(_)) => globe::in_words(length),
        (Some(Format::Places), _) => length.rounded().to_string(),
        _ => length.to_string(),
    }
}

fn remarks(
    f: &mut fmt::Formatter<'_>,
    format: Option<Format>,
    towns: usize,
    warning: Option<&str>,
) -> fmt::Result {
    let read = format.map(|format| reading(format, towns));
    read.as_deref()
        .into_iter()
        .chain(warning)
        .try_for_each(|line| write!(f, "\n{line}"))
}

#[derive(Serialize)]
struct AsNumber(#[serde(serialize_with = "Length::as_number")] Length);

fn optional_number<S: Serializer>(
    length: &Option<Length>,
    to: S,
) -> Result<S::Ok, S::Error> {
    length.map(AsNumber).serialize(to)
}

fn numbers<S: Serializer>(
    lengths: &[Length],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(lengths.iter().copied().map(AsNumber))
}

fn roads_with_numbers<S: Serializer>(
    roads: &[(String, String, Length)],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(roads.iter().map(|(a, b, length)| (a, b, AsNumber(*length))))
}
