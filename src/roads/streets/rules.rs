//! Who may use a street, and in which directions.
//!
//! The classes follow OpenStreetMap's [default access restrictions], and the
//! rest follows [OSRM's profiles]. A bike is never pushed.
//!
//! [default access restrictions]: https://wiki.openstreetmap.org/wiki/OSM_tags_for_routing/Access_restrictions
//! [OSRM's profiles]: https://github.com/Project-OSRM/osrm-backend/tree/master/profiles

use super::street::Travel::{self, Bike, Car, Foot};
use super::street::{Street, Way};
use super::tags::Tags;

/// Who may use each class of `highway`, unless a tag says otherwise. A `_link`
/// class counts as its base class. Any other class is closed to all.
#[rustfmt::skip]
const CLASSES: [(&[Travel], &str); 5] = [
    (&[Car],             "motorway"),
    (&[Car, Bike, Foot], "trunk primary secondary tertiary unclassified \
                          residential living_street service road unknown"),
    (&[Bike, Foot],      "track path"),
    (&[Bike],            "cycleway"),
    (&[Foot],            "footway pedestrian steps platform corridor \
                          elevator pier square"),
];

/// For each travel mode, the access keys and the one-way keys. In each list,
/// the first key that a line has takes precedence.
#[rustfmt::skip]
const KEYS: [(&str, &str); 3] = [
    /* car  */ ("motorcar motor_vehicle vehicle access",
                "oneway:motorcar oneway:motor_vehicle oneway"),
    /* bike */ ("bicycle vehicle access", "oneway:bicycle oneway"),
    /* foot */ ("foot access",            "oneway:foot"),
];

/// Values of an access tag that open a street, and those that close it. For any
/// other value, such as `destination`, the street's class decides.
const OPEN: &str = "yes designated permissive official";
const SHUT: &str = "no private permit customers delivery agricultural forestry \
                    emergency military psv bus use_sidepath dismount";
/// No tag opens these classes.
const UNBUILT: &str = "construction proposed planned abandoned disused razed";
/// A line with one of these keys, and no class, is not a street.
const NOT_STREETS: &str = "waterway railway aerialway aeroway route building \
    boundary barrier power natural landuse amenity leisure man_made";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

impl Tags {
    /// The line's class: the values of `highway`, or of an equivalent tag.
    pub fn class(&self) -> Option<&[String]> {
        let is_class = |&(key, value): &(&str, &str)| {
            self.get(key).is_some_and(|it| value.is_empty() || it == value)
        };
        let keys = [
            ("highway", ""),
            ("fclass", ""),
            ("railway", "platform"),
            ("man_made", "pier"),
            ("place", "square"),
        ];
        keys.into_iter().find(is_class).map(|it| self.all(it.0))
    }

    /// The key that marks the line as a river, a railway or the like. A value
    /// such as `4` or `A1` is the reader's own, not OpenStreetMap's, and is
    /// ignored.
    pub fn kind(&self) -> Option<&'static str> {
        let is_word =
            |it: &str| it.bytes().all(|b| b.is_ascii_lowercase() || b == b'_');
        NOT_STREETS.split(' ').find(|key| self.get(key).is_some_and(is_word))
    }

    /// The street that these tags describe. Only a walker may follow the edge
    /// of an area. `usual` is the direction of a line whose tags give none.
    pub fn street(&self, is_area: bool, usual: Way) -> Street {
        let is_area = is_area || self.get("area") == Some("yes");
        let way = |travel| match self.admits(travel) {
            true if !is_area => self.direction(travel, usual),
            true if travel == Foot && self.class().is_some() => Way::Both,
            _ => Way::Closed,
        };
        Street { name: self.name().map(Into::into), ways: Travel::ALL.map(way) }
    }

    fn admits(&self, travel: Travel) -> bool {
        let mut keys = KEYS[travel as usize].0.split(' ');
        let key = keys.find(|key| self.get(key).is_some()).unwrap_or("access");
        let is_shut =
            |value: &String| value.split(';').all(|it| is_in(SHUT, it.trim()));
        // `access=yes` on a footway lets no car in.
        let is_opened =
            key != "access" && self.all(key).iter().all(|it| is_in(OPEN, it));
        let suits = |class: &String| {
            let class = class
                .trim_end_matches("_link")
                .split("_grade")
                .next()
                .unwrap_or("");
            let is_usual = CLASSES
                .iter()
                .any(|it| it.0.contains(&travel) && is_in(it.1, class));
            let is_for_motors =
                travel != Car && self.get("motorroad") == Some("yes");
            !is_in(UNBUILT, class)
                && (class, travel) != ("steps", Car)
                && (is_opened || is_usual && !is_for_motors)
        };
        let is_being_built = self
            .get("construction")
            .is_some_and(|it| !is_in("no minor widening", it));
        let is_for_rescues =
            travel == Car && self.get("service") == Some("emergency_access");
        !self.all(key).iter().any(is_shut)
            && match self.class() {
                Some(classes) => {
                    classes.iter().all(suits)
                        && !is_being_built
                        && !is_for_rescues
                }
                None => self.kind().is_none(),
            }
    }

    fn direction(&self, travel: Travel, usual: Way) -> Way {
        let said = KEYS[travel as usize]
            .1
            .split(' ')
            .find_map(|key| Some((key, self.get(key)?)));
        let has_lane_against =
            ["cycleway", "cycleway:left", "cycleway:right"].iter().any(|key| {
                self.get(key).is_some_and(|it| it.starts_with("opposite"))
            });
        let is_implied = self
            .get("junction")
            .is_some_and(|it| is_in("roundabout circular", it))
            || self.class().is_some_and(|it| it[0] == "motorway");
        match (travel, said) {
            (Foot, None) => Way::Both,
            (Bike, None | Some(("oneway", _))) if has_lane_against => Way::Both,
            // Close the street on an unknown value, rather than guess a
            // direction.
            (_, Some((_, value))) => {
                Way::parse_tag(value).unwrap_or(Way::Closed)
            }
            _ if is_implied => Way::On,
            _ => usual,
        }
    }
}
