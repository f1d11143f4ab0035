//! A map's own JSON, by itself or as the editor saves it, with a version.

use crate::error::refuse;
use crate::roads::Map;
use crate::words::brief_by;
use crate::{Error, ErrorKind, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<M> {
    version: u32,
    map: M,
}

#[cfg(feature = "web")]
pub(crate) fn write(map: &Map) -> String {
    let saved = Saved { version: VERSION, map };
    serde_json::to_string(&saved).expect("every key is a string")
}

/// Whether a JSON object is ours. All GeoJSON has a `type`.
pub(super) fn recognises(text: &str) -> bool {
    let has = |key| text.contains(key);
    !has("\"type\":") && (has("\"towns\"") || has("\"roads\""))
}

pub(crate) fn read(text: &str) -> Result<Map> {
    match from_json::<Saved<IgnoredAny>>(text) {
        Ok(Saved { version: VERSION, .. }) => {
            Ok(from_json::<Saved<Map>>(text)?.map)
        }
        Ok(_) => refuse!(
            BadInput,
            "This map was saved by a later edition of the book. Open it there."
        ),
        Err(_) if text.trim_start().starts_with("{\"version\"") => {
            Ok(from_json::<Saved<Map>>(text)?.map)
        }
        Err(_) => from_json(text),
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
