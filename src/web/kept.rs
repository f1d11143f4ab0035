//! A reader's own maps, which the page keeps, and a state only names.
//!
//! A city is megabytes of JSON. So each version of a map goes to the page once,
//! as the text of a saved file, under a name made from that text. The last few
//! stay here too. If a state names any other, the reply says that it `needs`
//! that one, and the page asks again with the text.

use super::input::within;
use crate::Result;
use crate::error::refuse;
use crate::roads::map::Label;
use crate::roads::read::saved;
use crate::roads::{HELSINKI, Map, Travel};
use crate::words::{brief_by, count};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Each step searches and draws the whole map, which sets these limits.
const MAX_TOWNS: u32 = 250_000;
const MAX_ROADS: u32 = 750_000;
const MAX_HELD: usize = 3;

/// The name of the one map that comes with the site.
pub(super) const CITY: &str = "helsinki";

/// That name, and the text that the page fetches under it. It is made ready
/// when the book is built, so that the games need no reader of GeoJSON.
#[doc(hidden)]
pub fn city() -> Result<(&'static str, String)> {
    Ok((CITY, saved::write(&Map::parse(HELSINKI)?, Label::default())))
}

#[derive(Deserialize)]
pub(super) struct Text {
    id: String,
    text: String,
}

/// The map that the page should now list among the reader's own.
#[derive(Serialize)]
pub(super) struct Keep {
    id: String,
    /// Its text and its size in words, if the page has not had them before.
    new: Option<(String, String)>,
    /// An earlier or a later version, which leaves the list.
    replaces: Option<String>,
    /// With none, it has those that it had.
    details: Option<Details>,
}

/// What the page keeps beside a map. A change to it makes no new version.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    #[serde(flatten)]
    pub label: Label,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Travel>,
}

/// A file for the reader to save.
#[derive(Serialize)]
struct Download {
    /// That of the map, if the page keeps it.
    id: Option<String>,
    name: String,
    text: String,
}

/// What the page is asked to do, besides showing the reply.
#[derive(Default, Serialize)]
pub(super) struct Errands {
    pub keep: Option<Keep>,
    needs: Option<String>,
    download: Option<Download>,
}

thread_local! {
    static HELD: RefCell<Vec<(String, Map)>> = RefCell::default();
    static DERIVED: RefCell<Vec<(String, Map)>> = RefCell::default();
    static ERRANDS: RefCell<Errands> = RefCell::default();
}

pub(super) fn take_errands() -> Errands {
    ERRANDS.take()
}

pub(super) fn check_size(map: &Map) -> Result<()> {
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

pub(super) fn receive(Text { id, text }: &Text) -> Result<()> {
    saved::read(text).map(|map| hold(id, &map))
}

pub(super) fn fetch(id: &str) -> Result<Map> {
    let held =
        HELD.with_borrow(|held| held.iter().find(|it| it.0 == id).cloned());
    let map = match held {
        Some((_, map)) => map,
        None => {
            ERRANDS.with_borrow_mut(|it| it.needs = Some(id.to_owned()));
            refuse!(
                Unreadable,
                "This browser no longer has that map. If you saved it as a file, open that."
            );
        }
    };
    hold(id, &map);
    Ok(map)
}

/// The map that `make` derives from a kept one. The last two are remembered
/// by `key`: one for a traveller, and one with a route's ends.
pub(super) fn derived(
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

/// Hands the page a new map, and returns its name.
pub(super) fn keep(map: &Map, replaces: Option<String>) -> Result<String> {
    check_size(map)?;
    let (text, mut hasher) =
        (saved::write(map, Label::default()), DefaultHasher::new());
    text.hash(&mut hasher);
    let id = format!("{:016x}", hasher.finish());
    hold(&id, map);
    let mut size = count(map.town_count(), map.town_noun());
    if let Some((first, last)) = map.towns().next().zip(map.towns().last())
        && !map.is_streets()
    {
        let [first, last] = [first, last].map(|it| brief_by(map.name(it), 15));
        size += &format!(", {first} to {last}");
    }
    let new = Some((text, size));
    ERRANDS.with_borrow_mut(|it| {
        it.keep = Some(Keep { id: id.clone(), new, replaces, details: None })
    });
    Ok(id)
}

/// Tells the page that the reader has gone back to a map that it has.
pub(super) fn return_to(id: String, replaces: Option<String>) {
    ERRANDS.with_borrow_mut(|it| {
        it.keep = Some(Keep { id, new: None, replaces, details: None })
    });
}

/// Tells the page what to keep beside a map.
pub(super) fn describe(id: String, details: Details) {
    ERRANDS.with_borrow_mut(|it| {
        let keep = Keep { id, new: None, replaces: None, details: None };
        it.keep.get_or_insert(keep).details = Some(details);
    });
}

pub(super) fn download(map: &Map, id: Option<String>, label: Label) {
    let name = if label.name.is_empty() { "map" } else { &label.name };
    let download = Download {
        id,
        name: format!("{name}.json"),
        text: saved::write(map, label),
    };
    ERRANDS.with_borrow_mut(|it| it.download = Some(download));
}
