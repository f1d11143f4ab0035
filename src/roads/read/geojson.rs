//! GeoJSON: its lines as streets, or else its points as towns.
//!
//! Every point of a line is a town, named `LAT,LON`, so lines join wherever they
//! share a point. Directions follow OpenStreetMap's tags.

use super::columns::{Choice, Role};
use super::places::Namesakes;
use super::{ReadOptions, Traffic};
use crate::error::refuse;
use crate::roads::straight::Metric;
use crate::roads::{Map, Place, Road, globe};
use crate::words::{brief, brief_by, list};
use crate::{Error, ErrorKind, Result};
use geojson::{Feature, GeoJson, GeometryValue, Position};
use serde_json::Value;
use std::collections::BTreeSet;

/// A line with one of these tags, and no `highway`, is no street.
const NOT_STREETS: [&str; 11] = [
    "waterway", "railway", "building", "boundary", "barrier", "power",
    "natural", "landuse", "amenity", "leisure", "man_made",
];
/// Properties that a reader may have expected to count.
const WEIGHTY: [&str; 7] = [
    "length",
    "cost",
    "weight",
    "reverse_cost",
    "direction",
    "one_way",
    "access",
];

/// A feature's lines and points.
#[derive(Default)]
struct Parts<'a> {
    lines: Vec<&'a [Position]>,
    points: Vec<&'a Position>,
    has_area: bool,
}

impl<'a> Parts<'a> {
    fn of(feature: &'a Feature) -> Self {
        let mut parts = Self::default();
        feature.geometry.iter().for_each(|it| parts.add(&it.value));
        parts
    }

    fn add(&mut self, geometry: &'a GeometryValue) {
        match geometry {
            GeometryValue::Point { coordinates } => {
                self.points.push(coordinates)
            }
            GeometryValue::MultiPoint { coordinates } => {
                self.points.extend(coordinates)
            }
            GeometryValue::LineString { coordinates } => {
                self.lines.push(coordinates)
            }
            GeometryValue::MultiLineString { coordinates } => {
                self.lines.extend(coordinates.iter().map(Vec::as_slice));
            }
            GeometryValue::GeometryCollection { geometries } => {
                geometries.iter().for_each(|it| self.add(&it.value));
            }
            _ => self.has_area = true,
        }
    }
}

/// A property as text. Some programs put them all under `tags`.
fn property(feature: &Feature, key: &str) -> Option<String> {
    let own = feature.properties.as_ref()?;
    let tags = own.get("tags").and_then(Value::as_object);
    let mut all = own.iter().chain(tags.into_iter().flatten());
    match all.find(|it| it.0.eq_ignore_ascii_case(key))?.1 {
        Value::Null => None,
        Value::String(text) => {
            Some(text.trim().to_owned()).filter(|it| !it.is_empty())
        }
        other => Some(other.to_string()),
    }
}

struct Reader<'a> {
    options: &'a ReadOptions,
    /// Each kind of thing that was passed over.
    unused: BTreeSet<String>,
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    let features = match text.parse() {
        Ok(GeoJson::FeatureCollection(all)) => all.features,
        Ok(GeoJson::Feature(feature)) => vec![feature],
        Ok(GeoJson::Geometry(geometry)) => vec![geometry.into()],
        Err(error) => refuse!(
            BadInput,
            "This cannot be read as GeoJSON: {}.",
            brief_by(error, 200),
        ),
    };
    for (role, choice) in &options.choices.roles {
        match (role, choice) {
            (Role::Name | Role::OneWay, Choice::None) => {}
            (Role::Name | Role::OneWay, Choice::Heading(key)) => {
                if features.iter().all(|it| property(it, key).is_none()) {
                    refuse!(
                        BadInput,
                        "No feature has the property {:?}.",
                        brief(key)
                    );
                }
            }
            _ => refuse!(
                BadInput,
                "In GeoJSON, only name and oneway can be given a property."
            ),
        }
    }
    let mut reader = Reader { options, unused: BTreeSet::new() };
    let has_streets = features.iter().any(|it| !Parts::of(it).lines.is_empty());
    let mut towns = Namesakes::new();
    for (number, feature) in (1..).zip(&features) {
        let added = reader.add(feature, has_streets, &mut towns);
        added.map_err(|e| {
            Error::new(e.kind(), format!("In feature {number}: {e}"))
        })?;
    }
    let mut map = towns.map;
    let unused = Vec::from_iter(reader.unused.into_iter().take(20));
    if map.town_count() == 0 {
        let only = unused.first().map_or(String::new(), |_| {
            format!(", only {}", list(&unused, "and"))
        });
        let message = format!("This GeoJSON has no streets or points{only}.");
        return Err(Error::new(ErrorKind::BadInput, message));
    }
    if !unused.is_empty() {
        map.doubt(format!("Not used: {}.", list(&unused, "and")));
    }
    if has_streets { Ok(map) } else { map.joined(Metric::Plain) }
}

impl Reader<'_> {
    fn pass_over(&mut self, is_there: bool, what: &str) {
        if is_there && !self.unused.contains(what) {
            self.unused.insert(what.to_owned());
        }
    }

    fn property(&self, feature: &Feature, role: Role) -> Option<String> {
        match self.options.choices.get(role) {
            Some(Choice::Heading(key)) => property(feature, key),
            Some(_) => None,
            None => property(feature, role.name()),
        }
    }

    fn place(&mut self, position: &Position) -> Result<Place> {
        self.pass_over(position.len() > 2, "heights");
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

    fn add(
        &mut self,
        feature: &Feature,
        has_streets: bool,
        towns: &mut Namesakes,
    ) -> Result<()> {
        let (parts, name) =
            (Parts::of(feature), self.property(feature, Role::Name));
        self.pass_over(parts.has_area, "polygons");
        self.pass_over(feature.geometry.is_none(), "features with no geometry");
        self.pass_over(has_streets && !parts.points.is_empty(), "lone points");
        for point in parts.points.iter().filter(|_| !has_streets) {
            let number = || (towns.map.town_count() + 1).to_string();
            towns.add(
                &name.clone().unwrap_or_else(number),
                self.place(point)?,
            )?;
        }
        let has = |key: &&str| property(feature, key).is_some();
        if parts.lines.is_empty() {
            return Ok(());
        }
        if let Some(tag) =
            NOT_STREETS.into_iter().find(has).filter(|_| !has(&"highway"))
        {
            self.pass_over(true, &format!("lines tagged {tag}"));
            return Ok(());
        }
        for key in WEIGHTY.into_iter().chain(["other_tags"]).filter(has) {
            self.pass_over(true, &format!("the property {key:?}"));
        }
        let (one_way, is_reversed) = self.direction(feature);
        for line in parts.lines {
            let places = line.iter().map(|position| self.place(position));
            let mut places: Vec<_> = places.collect::<Result<_>>()?;
            places.dedup();
            if is_reversed {
                places.reverse();
            }
            add_street(&mut towns.map, &places, name.as_ref(), one_way)?;
        }
        Ok(())
    }

    /// Whether a street is one-way, and whether that is against its line.
    fn direction(&mut self, feature: &Feature) -> (bool, bool) {
        let is = |key, values: &[&str]| {
            property(feature, key).is_some_and(|it| values.contains(&&*it))
        };
        let said =
            self.property(feature, Role::OneWay).map(|it| it.to_lowercase());
        match said.as_deref() {
            _ if self.options.choices.get(Role::OneWay)
                == Some(&Choice::None) =>
            {
                (false, false)
            }
            Some("yes" | "true" | "1") => (true, false),
            Some("-1" | "reverse") => (true, true),
            Some("no" | "false" | "0") => (false, false),
            Some(other) => {
                self.pass_over(
                    true,
                    &format!("the direction {:?} (so two-way)", brief(other)),
                );
                (false, false)
            }
            None => {
                let is_implied = is("junction", &["roundabout", "circular"])
                    || is("highway", &["motorway"]);
                (is_implied || self.options.traffic == Traffic::OneWay, false)
            }
        }
    }
}

fn add_street(
    map: &mut Map,
    places: &[Place],
    name: Option<&String>,
    one_way: bool,
) -> Result<()> {
    let name = name.map(|name| name.replace(char::is_control, " "));
    let mut last = None;
    for &place in places {
        let to = map.add_town(&globe::point_name(place))?;
        map.set_place(to, place)?;
        if let Some(name) =
            name.as_ref().filter(|it| !map.streets_at(to).contains(it))
        {
            map.edit().streets.entry(to).or_default().push(name.clone());
        }
        if let Some((from, before)) = last.replace((to, place)) {
            let length = globe::length_between(before, place);
            map.link(Road { from, to, length, one_way })?;
        }
    }
    Ok(())
}
