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

/// The maps that were used most recently, with the latest first.
struct Recent<const MOST: usize>(Vec<(String, Map)>);

impl<const MOST: usize> Recent<MOST> {
    fn get(&mut self, key: &str) -> Option<Map> {
        let map = self.0.iter().find(|it| it.0 == key)?.1.clone();
        self.put(key, &map);
        Some(map)
    }

    fn put(&mut self, key: &str, map: &Map) {
        self.0.retain(|it| it.0 != key);
        self.0.truncate(MOST - 1);
        self.0.insert(0, (key.to_owned(), map.clone()));
    }
}

thread_local! {
    static HELD: RefCell<Recent<MAX_HELD>> =
        const { RefCell::new(Recent(Vec::new())) };
    static DERIVED: RefCell<Recent<2>> =
        const { RefCell::new(Recent(Vec::new())) };
}

pub(crate) fn check_size(map: &Map) -> Result<()> {
    within(map.town_count(), "The number of towns", 1..=MAX_TOWNS)?;
    within(map.road_count(), "The number of roads", 0..=MAX_ROADS).map(drop)
}

fn hold(id: &str, map: &Map) {
    HELD.with_borrow_mut(|held| held.put(id, map));
}

pub(crate) fn load(id: &str, text: &str) -> Result<()> {
    saved::read(text).map(|map| hold(id, &map))
}

pub(crate) fn fetch(id: &str) -> Result<Map> {
    let Some(map) = HELD.with_borrow_mut(|held| held.get(id)) else {
        refuse!(Unreadable, "That map has not been loaded.");
    };
    Ok(map)
}

/// Memoises `make`, which derives a map from a stored one, under `key`. Two
/// results are cached: one for the travel mode, and one with snapped endpoints.
pub(crate) fn derived(
    key: Option<String>,
    make: impl FnOnce() -> Result<Map>,
) -> Result<Map> {
    let Some(key) = key else { return make() };
    if let Some(map) = DERIVED.with_borrow_mut(|all| all.get(&key)) {
        return Ok(map);
    }
    let map = make()?;
    DERIVED.with_borrow_mut(|all| all.put(&key, &map));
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
