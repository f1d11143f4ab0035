//! GeoJSON: its lines as streets, or else its points as towns.

use super::columns::Role;
use super::options::ReadOptions;
use super::places::with_namesakes;
use super::refusal::{ask, by_columns};
use crate::Result;
use crate::error::refuse;
use crate::roads::streets::{Line, Tags, Way};
use crate::roads::{Map, Place, globe};
use crate::words::{brief, brief_by};
use geojson::{Feature, GeoJson, GeometryValue, Position};

/// Properties that may be meant to override a line's geometric length.
const MEASURES: [&str; 4] = ["length", "cost", "weight", "reverse_cost"];
/// Properties that may give a line's direction, in data not from OpenStreetMap.
const DIRECTIONS: [&str; 3] = ["direction", "dir", "one_way"];

/// A feature's points, its lines, and the edges of its areas.
#[derive(Default)]
struct Parts<'a> {
    points: Vec<&'a Position>,
    lines: Vec<&'a Vec<Position>>,
    rings: Vec<&'a Vec<Position>>,
}

impl<'a> Parts<'a> {
    fn add(&mut self, geometry: &'a GeometryValue) {
        use GeometryValue::*;
        match geometry {
            Point { coordinates } => self.points.push(coordinates),
            MultiPoint { coordinates } => self.points.extend(coordinates),
            LineString { coordinates } => self.lines.push(coordinates),
            MultiLineString { coordinates } => self.lines.extend(coordinates),
            Polygon { coordinates } => self.rings.extend(coordinates),
            MultiPolygon { coordinates } => {
                self.rings.extend(coordinates.iter().flatten())
            }
            GeometryCollection { geometries } => {
                geometries.iter().for_each(|it| self.add(&it.value))
            }
        }
    }
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    let features = match text.parse() {
        Ok(GeoJson::FeatureCollection(all)) => all.features,
        Ok(GeoJson::Feature(feature)) => vec![feature],
        Ok(GeoJson::Geometry(geometry)) => vec![geometry.into()],
        Err(error) => refuse!(
            BadInput,
            "This cannot be read as GeoJSON: {}.",
            brief_by(error, 200)
        ),
    };
    let tags = tags(&features, options)?;
    let mut reader = Reader::default();
    for (number, (feature, tags)) in (1..).zip(features.iter().zip(&tags)) {
        let added = reader.add(feature, tags, options);
        added.map_err(|error| error.within(format!("In feature {number}")))?;
    }
    let Reader { lines, points, others, .. } = reader;
    match others {
        _ if !lines.is_empty() => {
            Map::of_lines(lines, options.travel.unwrap_or_default())
        }
        Some(key) => ask(
            format!(
                "This GeoJSON has no open streets, only lines tagged {key}."
            ),
            [by_columns("those are streets", format!("skip={key}"))],
        ),
        None if points.is_empty() => {
            refuse!(BadInput, "This GeoJSON has no streets or points.")
        }
        None => with_namesakes(&points),
    }
}

/// Each feature's tags, with the caller's choices of properties applied.
fn tags(features: &[Feature], options: &ReadOptions) -> Result<Vec<Tags>> {
    let mut all = Vec::from_iter(
        features.iter().map(|it| Tags::new(it.properties.as_ref())),
    );
    for (role, key) in &options.choices.roles {
        if let Some(key) = key
            .as_ref()
            .filter(|key| all.iter().all(|it| it.get(key).is_none()))
        {
            refuse!(BadInput, "No feature has the property {:?}.", brief(key));
        }
        for tags in &mut all {
            let value = key.as_ref().and_then(|key| tags.take(key));
            match (role, key) {
                (Role::Skip, _) => {}
                (Role::OneWay, None) => {
                    tags.set("oneway", Some(vec!["no".into()]))
                }
                (Role::Name | Role::OneWay, _) => tags.set(role.name(), value),
                _ => refuse!(
                    BadInput,
                    "In GeoJSON, only name, oneway and skip can be given a property."
                ),
            }
        }
    }
    Ok(all)
}

#[derive(Default)]
struct Reader {
    lines: Vec<Line>,
    points: Vec<(String, Place)>,
    /// The key, such as `waterway`, of the first line dropped as not a street.
    others: Option<&'static str>,
    /// For each of `MEASURES`, its value per kilometre on the first line
    /// checked.
    rates: [Option<f64>; MEASURES.len()],
}

impl Reader {
    fn add(
        &mut self,
        feature: &Feature,
        tags: &Tags,
        options: &ReadOptions,
    ) -> Result<()> {
        let mut parts = Parts::default();
        feature.geometry.iter().for_each(|it| parts.add(&it.value));
        for point in parts.points {
            let name = tags
                .name()
                .unwrap_or_else(|| (self.points.len() + 1).to_string());
            self.points.push((name, place(point)?));
        }
        let usual = if options.is_one_way() { Way::On } else { Way::Both };
        let start = self.lines.len();
        for (lines, is_area) in [(parts.lines, false), (parts.rings, true)] {
            for line in lines {
                let street = tags.street(is_area, usual);
                if street.is_closed() {
                    self.others =
                        self.others.or(tags.kind().filter(|_| !is_area));
                    continue;
                }
                let places = line.iter().map(place).collect::<Result<_>>()?;
                self.lines.push(Line { places, street, level: tags.level() });
            }
        }
        if self.lines.len() > start {
            check_direction(tags)?;
            self.check_measures(
                tags,
                self.lines[start..].iter().map(Line::kilometres).sum(),
            )?;
        }
        Ok(())
    }

    /// Fails if one of `MEASURES` is not proportional to the lines' lengths,
    /// since using it could then change a route.
    fn check_measures(&mut self, tags: &Tags, kilometres: f64) -> Result<()> {
        for (key, first) in MEASURES.iter().zip(&mut self.rates) {
            // Skip short lines, whose values may be far off from rounding
            // alone.
            let value = tags.get(key).and_then(|it| it.parse::<f64>().ok());
            let Some(value) = value.filter(|_| kilometres > 0.05) else {
                continue;
            };
            let rate = value / kilometres;
            let first = *first.get_or_insert(rate);
            if (rate - first).abs() > 0.1 * first.abs() {
                return ask(
                    format!(
                        "The property {key:?} is not the length of the line, by which \
                         streets are measured. To go by it, export rows of from,to,{key}."
                    ),
                    [by_columns("it does not matter", format!("skip={key}"))],
                );
            }
        }
        Ok(())
    }
}

/// Fails on an unclear direction, if the line has no OpenStreetMap class.
fn check_direction(tags: &Tags) -> Result<()> {
    let said =
        |key| Some((key, tags.get(key)?)).filter(|_| tags.class().is_none());
    match said("oneway").or_else(|| DIRECTIONS.into_iter().find_map(said)) {
        Some(("oneway", value)) if Way::parse_tag(value).is_none() => ask(
            format!(
                "A street's direction must be yes, no or -1, not {:?}.",
                brief(value)
            ),
            [by_columns("directions do not matter", "oneway=none")],
        ),
        Some(("oneway", _)) | None => Ok(()),
        Some((key, _)) => ask(
            format!("The property {key:?} may say which way a street runs."),
            [
                by_columns(
                    "it says which streets are one-way",
                    format!("oneway={key}"),
                ),
                by_columns("it does not matter", format!("skip={key}")),
            ],
        ),
    }
}

fn place(position: &Position) -> Result<Place> {
    match *position.as_slice() {
        [x, y, ..] if globe::is_on_earth((x, y)) => Ok((x, y)),
        _ => refuse!(
            BadInput,
            "{} is not a longitude and then a latitude. Export the map in \
             WGS 84 (EPSG:4326).",
            brief(format!("{:?}", position.as_slice())),
        ),
    }
}
