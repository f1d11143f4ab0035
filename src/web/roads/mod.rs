//! The games and steppers for maps, and the editor that the steppers share.

mod drive;
mod editor;
pub(super) mod maps;
mod network;
mod race;
mod route;
mod tree;

pub(super) use drive::{Drive, across};
pub(super) use network::Network;
pub(super) use race::Race;
pub(super) use route::Route;
pub(super) use tree::Tree;

use super::chart::{chart, drop_point, handle};
use super::html::{Html, div, key, keypad, paragraph};
use super::input::Input;
use crate::Result;
use crate::figures::Snapshot;
use crate::roads::{Map, Road};
use crate::words::brief_by;

/// The most guesses that are offered as buttons.
const MAX_GUESSES: usize = 16;

/// The figure of a small map, whose towns and roads can be tapped.
fn tappable(map: &Map, snapshot: &Snapshot, picked: Option<&str>) -> Html {
    let town = |(town, &spot)| {
        let name = map.name(town);
        handle(name, spot, name).set("aria-pressed", picked == Some(name))
    };
    // One road often starts at the town where the last one ended.
    let towns =
        keypad("towns", "The towns").flag("data-points", true).repeating();
    chart(snapshot, towns.with_all(map.towns().zip(&snapshot.spots).map(town)))
}

/// Which of these roads was tapped, if any was.
fn tapped(
    input: &Input,
    snapshot: &Snapshot,
    roads: impl IntoIterator<Item = Road>,
) -> Result<Option<Road>> {
    const REACH: f64 = 0.05;
    let point = drop_point(input)?;
    let gap = |road: &Road| {
        snapshot.distance(point, road.from.index(), road.to.index())
    };
    let near = roads.into_iter().filter(|road| gap(road) < REACH);
    Ok(near.min_by(|a, b| gap(a).total_cmp(&gap(b))))
}

/// A question, and a button for each `(value, text)` in order of text.
fn guesses(question: &str, mut options: Vec<(String, String)>) -> Html {
    options.truncate(MAX_GUESSES);
    options.sort_by(|a, b| a.1.cmp(&b.1));
    let is_over = options.is_empty();
    let button = |(value, text)| key("guess", value, brief_by(text, 30));
    div("guess")
        .flag("hidden", is_over)
        .with(paragraph("aside", question))
        .with(
            keypad("choices", question)
                .with_all(options.into_iter().map(button)),
        )
}
