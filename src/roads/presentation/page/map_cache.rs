//! A cache of the last few maps that were exchanged with the page.
//!
//! A city is megabytes of JSON. So each version of a map goes to the page once,
//! in the saved-file format, and a state holds only an id: a hash of that text.

use crate::Result;
use crate::error::refuse;
use crate::numbers::ranges::within;
use crate::roads::map::Label;
use crate::roads::read::saved;
use crate::roads::{HELSINKI, Map};
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Each step searches and draws the whole map, which sets these limits.
const MAX_TOWNS: u32 = 250_000;
const MAX_ROADS: u32 = 750_000;
const MAX_HELD: usize = 3;

/// The name of the one map that comes with the site.
pub(crate) const CITY: &str = "helsinki";

/// The built-in city's id, and the text that the page fetches for it. It is
/// parsed when the book is built, so that the games need no GeoJSON parser.
#[doc(hidden)]
pub fn city() -> Result<(&'static str, String)> {
    Ok((CITY, saved::write(&Map::parse(HELSINKI)?, Label::default())))
}

thread_local! {
    static HELD: RefCell<Vec<(String, Map)>> = RefCell::default();
    static DERIVED: RefCell<Vec<(String, Map)>> = RefCell::default();
}

pub(crate) fn check_size(map: &Map) -> Result<()> {
    within(map.town_count(), "The number of towns", 1..=MAX_TOWNS)?;
    within(map.road_count(), "The number of roads", 0..=MAX_ROADS).map(drop)
}

fn hold(id: &str, map: &Map) {
    HELD.with_borrow_mut(|held| {
        held.retain(|it| it.0 != id);
        held.truncate(MAX_HELD - 1);
        held.insert(0, (id.to_owned(), map.clone()));
    });
}

pub(crate) fn load(id: &str, text: &str) -> Result<()> {
    saved::read(text).map(|map| hold(id, &map))
}

pub(crate) fn fetch(id: &str) -> Result<Map> {
    let held =
        HELD.with_borrow(|held| held.iter().find(|it| it.0 == id).cloned());
    let Some((_, map)) = held else {
        refuse!(Unreadable, "That map has not been loaded.");
    };
    hold(id, &map);
    Ok(map)
}

/// Memoises `make`, which derives a map from a stored one, under `key`. Two
/// results are cached: one for the travel mode, and one with snapped endpoints.
pub(crate) fn derived(
    key: Option<String>,
    make: impl FnOnce() -> Result<Map>,
) -> Result<Map> {
    let Some(key) = key else { return make() };
    let known = DERIVED.with_borrow_mut(|all| {
        all.iter().position(|it| it.0 == key).map(|index| all.remove(index).1)
    });
    let map = known.map_or_else(make, Ok)?;
    DERIVED.with_borrow_mut(|all| {
        all.truncate(1);
        all.insert(0, (key, map.clone()));
    });
    Ok(map)
}

/// Caches a new map. Returns its id, and the text for the page to store.
pub(crate) fn insert(map: &Map) -> Result<(String, String)> {
    check_size(map)?;
    let text = saved::write(map, Label::default());
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let id = format!("{:016x}", hasher.finish());
    hold(&id, map);
    Ok((id, text))
}
