//! What the page is asked to do with a map: store it, or offer it as a file.

use super::map_cache;
use crate::Result;
use crate::roads::map::Label;
use crate::roads::read::saved;
use crate::roads::{Map, Travel};
use crate::words::{brief_by, count};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize)]
pub struct Effects {
    keep: Option<Keep>,
    download: Option<Download>,
}

/// The map that the page should now list among the reader's own.
#[derive(Serialize)]
struct Keep {
    id: String,
    /// The map's text and a description of its size, if the page lacks them.
    new: Option<(String, String)>,
    /// The id of another version of the map, to remove from the list.
    replaces: Option<String>,
    /// `None` leaves the stored details unchanged.
    details: Option<Details>,
}

/// Metadata that the page stores with a map. Changing it makes no new version.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    #[serde(flatten)]
    pub label: Label,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Travel>,
}

/// A file for the reader to save.
#[derive(Serialize)]
struct Download {
    /// The map's id, if the page stores it.
    id: Option<String>,
    name: String,
    text: String,
}

impl Effects {
    /// Has the page store a new map, and returns its id.
    pub fn store(
        &mut self,
        map: &Map,
        replaces: Option<String>,
    ) -> Result<String> {
        let (id, text) = map_cache::insert(map)?;
        let mut size = count(map.town_count(), map.town_noun());
        if let Some(first) = map.towns().next().filter(|_| !map.is_streets()) {
            size += &format!(" from {}", brief_by(map.name(first), 20));
        }
        if !map.is_complete() {
            size += &format!(", {}", count(map.road_count(), "road"));
        }
        let new = Some((text, size));
        self.keep = Some(Keep { id: id.clone(), new, replaces, details: None });
        Ok(id)
    }

    /// Tells the page that the reader has gone back to a map that it has.
    pub fn return_to(&mut self, id: String, replaces: Option<String>) {
        self.keep = Some(Keep { id, new: None, replaces, details: None });
    }

    pub fn describe(&mut self, id: String, details: Details) {
        let keep = Keep { id, new: None, replaces: None, details: None };
        self.keep.get_or_insert(keep).details = Some(details);
    }

    pub fn download(&mut self, map: &Map, id: Option<String>, label: Label) {
        let name = if label.name.is_empty() { "map" } else { &label.name };
        let name = format!("{name}.json");
        self.download =
            Some(Download { id, name, text: saved::write(map, label) });
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("every key is a string")
    }
}
