//! A map as data for serde.

use super::globe::named_point;
use super::map::Stretch;
use super::ruler::Metric;
use super::streets::street::{Street, Travel, Way};
use super::{Length, Map, Place, Road};
use crate::Result;
use crate::error::refuse;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MapData<Name> {
    #[serde(default = "Vec::new")]
    towns: Vec<TownData<Name>>,
    #[serde(default = "Vec::new")]
    roads: Vec<RoadData<Name>>,
    /// Stands in for the roads of a complete map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    straight: Option<Metric>,
    /// Each place is a longitude and a latitude.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    degrees: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<Travel>,
    /// The stretches that only other travellers may use.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    closed: Vec<RoadData<Name>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TownData<Name> {
    name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    /// Version 0.1.1 named a town's streets, and not a road's.
    #[serde(default, skip_serializing)]
    streets: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoadData<Name> {
    from: Name,
    to: Name,
    length: Length,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_way: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    street: Option<String>,
    /// How it runs by car, by bike and on foot, unless that is as `one_way` says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ways: Option<[Way; 3]>,
}

impl<Name> RoadData<Name> {
    fn new(
        [from, to]: [Name; 2],
        length: Length,
        one_way: bool,
        street: &Street,
    ) -> Self {
        let ways = Some(street.ways).filter(|&it| it != [Way::of(one_way); 3]);
        let street = street.name.as_deref().map(Into::into);
        Self { from, to, length, one_way, street, ways }
    }

    fn street(&self) -> Street {
        let name = self.street.as_deref().map(Into::into);
        Street { name, ways: self.ways.unwrap_or([Way::of(self.one_way); 3]) }
    }
}

/// `{"towns": [{"name": "A", "place": [0, 0]}], "roads": [{"from": "A",
/// "to": "B", "length": 3, "one_way": true}]}`. Places and `one_way` may be
/// left out, and so may towns that a road names. A complete map has
/// `"straight": "plain"` and no roads. One in degrees has `"degrees": true`.
/// Streets have a few more keys, which `docs/maps.md` lists.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let town = |town| TownData {
            name: self.name(town),
            place: self.place(town),
            streets: Vec::new(),
        };
        let road = |road: Road| {
            let ends = [road.from, road.to].map(|town| self.name(town));
            RoadData::new(ends, road.length, road.one_way, &self.street(&road))
        };
        let closed = self.0.closed.iter().map(|it| {
            RoadData::new(
                [&*it.ends[0].0, &*it.ends[1].0],
                it.length,
                false,
                &it.street,
            )
        });
        let roads = self.roads().filter(|_| !self.is_complete());
        MapData {
            towns: self.towns().map(town).collect(),
            roads: roads.map(road).collect(),
            straight: self.0.ruler.map(|ruler| ruler.metric),
            degrees: self.is_in_degrees(),
            by: self.travel(),
            closed: closed.collect(),
        }
        .serialize(to)
    }
}

impl<'a> Deserialize<'a> for Map {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        restore(MapData::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

fn restore(data: MapData<String>) -> Result<Map> {
    let mut map = if data.degrees { Map::on_globe() } else { Map::new() };
    for TownData { name, place, .. } in &data.towns {
        let town = map.add_new_town(name)?;
        place.map(|place| map.set_place(town, place)).transpose()?;
    }
    let mut names =
        OldNames { towns: &data.towns, last: None, used: HashSet::new() };
    for given in &data.roads {
        let (from, to) = (map.add_town(&given.from)?, map.add_town(&given.to)?);
        let (mut road, mut street) =
            (Road::new(from, to, given.length, given.one_way), given.street());
        street.name = street.name.or_else(|| names.of(&road).map(Into::into));
        if street.name.is_some() || given.ways.is_some() {
            road = map.along(road, street);
        }
        map.link(road)?;
    }
    if data.degrees && map.towns().any(|town| map.place(town).is_none()) {
        refuse!(BadInput, "A map in degrees needs every town's place.");
    }
    let stretch = |it: &RoadData<String>| {
        let end = |name: &str| Some((name.into(), named_point(name)?));
        Some(Stretch {
            ends: [end(&it.from)?, end(&it.to)?],
            length: it.length,
            street: it.street(),
        })
    };
    let closed = data.closed.iter().map(stretch).collect::<Option<_>>();
    let Some(closed) = closed.filter(|_| data.degrees || data.by.is_none())
    else {
        refuse!(
            BadInput,
            "Streets are in degrees, and their points are called LAT,LON."
        );
    };
    (map.edit().travel, map.edit().closed) = (data.by, Arc::new(closed));
    match data.straight {
        Some(metric) => map.joined(metric),
        None => Ok(map),
    }
}

/// Gives each road the street that its two towns share.
struct OldNames<'a> {
    towns: &'a [TownData<String>],
    /// Where the last road ended, and its street.
    last: Option<(usize, &'a str)>,
    /// Each town with each street that has reached it so far.
    used: HashSet<(usize, &'a str)>,
}

impl<'a> OldNames<'a> {
    /// A street's roads follow one another. So where the towns share several,
    /// it is the street in hand, or else one that has not reached the far town.
    fn of(&mut self, road: &Road) -> Option<&'a str> {
        let (from, to) = (road.from.index(), road.to.index());
        let (here, there) =
            (&self.towns.get(from)?.streets, &self.towns.get(to)?.streets);
        let shared =
            here.iter().filter(|it| there.contains(it)).map(String::as_str);
        let name = shared.min_by_key(|&it| {
            (self.used.contains(&(to, it)), self.last != Some((from, it)))
        })?;
        self.used.extend([(from, name), (to, name)]);
        self.last = Some((to, name));
        Some(name)
    }
}
