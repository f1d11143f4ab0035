//! A map's own JSON, by itself or as the editor saves it, with a version.

use crate::error::refuse;
use crate::roads::Map;
use crate::roads::map::Label;
use crate::words::brief_by;
use crate::{Error, ErrorKind, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Version 1 had only the map.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Saved<M> {
    version: u32,
    #[serde(flatten)]
    label: Label,
    map: M,
}

#[cfg(feature = "web")]
pub(crate) fn write(map: &Map, label: Label) -> String {
    let saved = Saved { version: VERSION, label, map };
    serde_json::to_string(&saved).expect("every key is a string")
}

/// Whether a JSON object is ours. All GeoJSON has a `type`.
pub(super) fn recognises(text: &str) -> bool {
    let has = |key| text.contains(key);
    !has("\"type\":") && (has("\"towns\"") || has("\"roads\""))
}

pub(crate) fn read(text: &str) -> Result<Map> {
    #[derive(Deserialize)]
    struct Head {
        version: Option<u32>,
    }
    // Check the version first, since a later one may have another structure.
    match from_json::<Head>(text)?.version {
        None => from_json(text),
        Some(1..=VERSION) => {
            let Saved { label, mut map, .. } = from_json::<Saved<Map>>(text)?;
            map.edit().label = label;
            Ok(map)
        }
        Some(_) => refuse!(
            BadInput,
            "This map was saved by a later edition of the book. Open it there."
        ),
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let cause = brief_by(error, 200);
        Error::new(
            ErrorKind::BadInput,
            format!("This JSON is no map: {cause}."),
        )
    })
}
