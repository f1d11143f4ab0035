//! The steppers for maps, and the editor that they share.

mod edit;
mod editor;
mod route;
mod tree;

pub(super) use route::Route;
pub(super) use tree::Tree;

use super::html::{Html, div, key, keypad, paragraph};
use crate::figures::roads::Snapshot;
use crate::roads::Map;
use crate::words::brief_by;

/// The most guesses that are offered as buttons.
const MAX_GUESSES: usize = 16;

/// The figure, with a handle over each town of a small map.
fn chart(map: &Map, snapshot: &Snapshot, picked: Option<&str>) -> Html {
    let handle = |(town, &(x, y))| {
        let name = map.name(town);
        key("town", name, "")
            .set("aria-label", format!("{name}. The arrow keys move it."))
            .set("aria-pressed", picked == Some(name))
            .set("data-x", format!("{x:.4}"))
            .set("data-y", format!("{y:.4}"))
            .set(
                "style",
                format!("left:{:.2}%;top:{:.2}%", 100.0 * x, 100.0 * y),
            )
    };
    let handles = map.towns().zip(&snapshot.spots).map(handle);
    let shape = format!("aspect-ratio:{:.4}", 1.0 / snapshot.tallness);
    div("chart")
        .with(div("figure").showing(&snapshot.figure))
        .with(div("towns").set("style", shape).with_all(handles))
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
