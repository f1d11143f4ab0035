//! Travel modes, and the directions in which a street is open to each.

use crate::error::refuse;
use crate::words::brief;
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The travel mode of a route on streets. As text it is `car`, `bike` or
/// `foot`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Travel {
    /// A car keeps to roads, and obeys one-way streets.
    #[default]
    Car,
    /// A bike may also take tracks, paths and cycleways, but no motorway.
    Bike,
    /// A walker may take footways and steps, and ignores one-way streets.
    Foot,
}

impl Travel {
    pub(crate) const ALL: [Self; 3] = [Self::Car, Self::Bike, Self::Foot];

    pub(crate) fn name(self) -> &'static str {
        ["car", "bike", "foot"][self as usize]
    }

    /// A phrase such as "by car", for use in a sentence.
    pub(crate) fn words(self) -> &'static str {
        ["by car", "by bike", "on foot"][self as usize]
    }
}

impl std::str::FromStr for Travel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_it = |it: &Self| it.name().eq_ignore_ascii_case(name.trim());
        let Some(travel) = Self::ALL.into_iter().find(is_it) else {
            refuse!(
                BadInput,
                "One can go by car, bike or foot, but not by {:?}.",
                brief(name)
            );
        };
        Ok(travel)
    }
}

/// Which ways a line may be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    Both,
    /// Only in the order of its points.
    On,
    Back,
    Closed,
}

impl Way {
    pub fn of(is_one_way: bool) -> Self {
        if is_one_way { Self::On } else { Self::Both }
    }

    pub fn parse_flag(text: &str) -> Option<bool> {
        match &*text.to_lowercase() {
            "yes" | "y" | "true" | "1" => Some(true),
            "no" | "n" | "false" | "0" => Some(false),
            _ => None,
        }
    }

    /// Parses the value of a one-way column or property.
    pub fn parse(text: &str) -> Option<Self> {
        match &*text.to_lowercase() {
            "directed" | "oneway" | "one-way" | "one way" | "forward"
            | "->" | "→" => Some(Self::On),
            "undirected" | "mutual" | "both" | "two-way" | "two way"
            | "<->" | "↔" => Some(Self::Both),
            "-1" | "reverse" | "backward" | "<-" | "←" => Some(Self::Back),
            _ => Self::parse_flag(text).map(Self::of),
        }
    }

    /// Like `parse`, but also takes Geofabrik's letters and OpenStreetMap's
    /// rarer values.
    pub fn parse_tag(text: &str) -> Option<Self> {
        match text {
            "B" | "alternating" => Some(Self::Both),
            "F" => Some(Self::On),
            "T" => Some(Self::Back),
            // The direction changes with the time of day.
            "reversible" => Some(Self::Closed),
            _ => Self::parse(text),
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::On => Self::Back,
            Self::Back => Self::On,
            same => same,
        }
    }
}

/// What is known of a stretch, besides its ends and its length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Street {
    pub name: Option<Arc<str>>,
    /// For each traveller, in the order of [`Travel`].
    pub ways: [Way; 3],
}

impl Street {
    pub fn way(&self, travel: Travel) -> Way {
        self.ways[travel as usize]
    }

    pub fn is_closed(&self) -> bool {
        self.ways == [Way::Closed; 3]
    }

    /// The same street, oriented from its other end.
    pub fn reversed(self) -> Self {
        Self { ways: self.ways.map(Way::reversed), ..self }
    }
}
