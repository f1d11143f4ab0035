//! What the widgets for maps share: a map to tap, and buttons for guesses.

use super::editor::Action;
use crate::Result;
use crate::draw::Snapshot;
use crate::roads::{Map, Road};
use crate::widget::chart::{chart, drop_point, handle};
use crate::widget::html::{Html, div, key, keypad, paragraph};
use crate::widget::input::Input;
use crate::words::brief_by;

/// The most guesses that are offered as buttons.
pub const MAX_GUESSES: usize = 16;

/// The figure of a small map, whose towns and roads can be tapped.
pub fn tappable(map: &Map, snapshot: &Snapshot, picked: Option<&str>) -> Html {
    let town = |(town, &spot)| {
        let name = map.name(town);
        handle(name, spot, name).set("aria-pressed", picked == Some(name))
    };
    // Allow double taps, since a road often starts where the last one ended.
    let towns =
        keypad("towns", "The towns").flag("data-points", true).repeating();
    chart(snapshot, towns.with_all(map.towns().zip(&snapshot.spots).map(town)))
}

/// Which of these roads was tapped, if any was.
pub fn tapped(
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
pub fn guesses(question: &str, mut options: Vec<(String, String)>) -> Html {
    options.truncate(MAX_GUESSES);
    options.sort_by(|a, b| a.1.cmp(&b.1));
    let is_over = options.is_empty();
    let button = |(value, text)| key(Action::Guess, value, brief_by(text, 30));
    div("guess")
        .flag("hidden", is_over)
        .with(paragraph("aside", question))
        .with(
            keypad("choices", question)
                .with_all(options.into_iter().map(button)),
        )
}
