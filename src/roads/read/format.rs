//! The kinds of file that hold a map.

use super::refusal::look_up;
use crate::{Error, Result};
use serde::{Deserialize, Serialize};

/// The kinds of file that hold a map. As text, each has its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// One road per row: `from,to,length`.
    Roads,
    /// A table of distances, from each row's town to each column's.
    Distances,
    /// One town per row: `name,x,y`.
    Places,
    /// The count of towns, the count of roads, and then the roads.
    Algs4,
    /// A DIMACS `.gr` file, whose roads are one-way.
    Dimacs,
    /// TSPLIB's coordinates, or its tables.
    Tsplib,
    /// One town per row: `name,lat,lon`.
    Degrees,
    /// GeoJSON lines, which are streets, or else its points, which are towns.
    Geojson,
    /// A map's own JSON, as the editor in the page saves it.
    Json,
}

impl Format {
    pub(crate) const NAMES: [(&str, Self); 9] = [
        ("roads", Self::Roads),
        ("distances", Self::Distances),
        ("places", Self::Places),
        ("degrees", Self::Degrees),
        ("geojson", Self::Geojson),
        ("algs4", Self::Algs4),
        ("dimacs", Self::Dimacs),
        ("tsplib", Self::Tsplib),
        ("json", Self::Json),
    ];
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        look_up(&Self::NAMES, name, "format")
    }
}
