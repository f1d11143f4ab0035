//! A line's OpenStreetMap tags, however the exporter wrote them.
//!
//! | exporter | writes |
//! |---|---|
//! | overpass turbo, osmium | each as a property, or all under `tags` |
//! | osmnx | a list of values, where it has merged several ways |
//! | GDAL, QGIS | most in one text, `other_tags`, as `"key"=>"value",…` |
//! | by way of a shapefile | keys cut to ten letters, with `_` for `:` |
//! | Geofabrik | `fclass` for `highway`, and B, F or T for `oneway` |

use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// Maps each key, in lower case, to its values.
#[derive(Default)]
pub(crate) struct Tags(BTreeMap<String, Vec<String>>);

impl Tags {
    pub fn new(properties: Option<&Map<String, Value>>) -> Self {
        let mut tags = Self::default();
        properties.into_iter().flatten().for_each(|it| tags.add(it.0, it.1));
        tags
    }

    fn add(&mut self, key: &str, value: &Value) {
        match (key, value) {
            ("tags" | "other_tags" | "all_tags", Value::Object(all)) => {
                all.iter().for_each(|it| self.add(it.0, it.1));
            }
            ("other_tags" | "all_tags", Value::String(all)) => {
                // The text becomes JSON once `=>` is `:` and braces are added.
                let json = format!("{{{}}}", all.replace("\"=>\"", "\":\""));
                let json = json.replace(char::is_control, " ");
                if let Ok(all) = serde_json::from_str(&json) {
                    self.add(key, &all);
                }
            }
            _ => {
                let values = values(value);
                if !values.is_empty() {
                    self.0.insert(key.to_lowercase(), values);
                }
            }
        }
    }

    pub fn all(&self, key: &str) -> &[String] {
        let plain = key.replace(':', "_");
        let cut = plain.get(..10).unwrap_or(key);
        let found =
            [key, &plain, cut].into_iter().find_map(|it| self.0.get(it));
        found.map_or(&[], Vec::as_slice)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(&key.to_lowercase()).first().map(String::as_str)
    }

    pub fn take(&mut self, key: &str) -> Option<Vec<String>> {
        self.0.remove(&key.to_lowercase())
    }

    pub fn set(&mut self, key: &str, values: Option<Vec<String>>) {
        self.0.insert(key.to_owned(), values.unwrap_or_default());
    }

    pub fn name(&self) -> Option<String> {
        Some(self.all("name").join(" / ")).filter(|it| !it.is_empty())
    }

    /// The line's vertical layer. Lines on different levels cross without
    /// meeting.
    pub fn level(&self) -> i32 {
        let is =
            |key| self.get(key).is_some_and(|it| !["no", "F"].contains(&it));
        let layer = self
            .get("layer")
            .and_then(|it| it.parse().ok())
            .filter(|&it| it != 0);
        layer.unwrap_or(i32::from(is("bridge")) - i32::from(is("tunnel")))
    }
}

fn values(value: &Value) -> Vec<String> {
    let clean = |text: &str| {
        let text = text.trim().replace(char::is_control, " ");
        // These are how pandas writes a missing value.
        Some(text).filter(|it| !["", "nan", "None"].contains(&&**it))
    };
    match value {
        Value::Null => Vec::new(),
        Value::Array(all) => all.iter().flat_map(values).collect(),
        // A Python list that has been turned into text.
        Value::String(text)
            if text.starts_with(['['])
                && text.ends_with("']") | text.ends_with("\"]") =>
        {
            let items = text.trim_matches(['[', ']']).split(", ");
            items.filter_map(|it| clean(it.trim_matches(['\'', '"']))).collect()
        }
        Value::String(text) => clean(text).into_iter().collect(),
        other => vec![other.to_string()],
    }
}
