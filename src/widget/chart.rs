//! A figure with handles over it, which can be tapped or dragged.
//!
//! A tap sends the action `tap`. A drag sends `drag`, with the point where it
//! ended. Both have the handle's value. A tap anywhere else sends `point`, if
//! the handles have the flag `data-points`.

use super::action::Common;
use super::html::{Html, div, key};
use super::input::Input;
use crate::Result;
use crate::draw::Snapshot;
use crate::error::refuse;
use std::fmt::Display;

pub(crate) fn handle(
    value: impl Display,
    (x, y): (f64, f64),
    label: impl Display,
) -> Html {
    key(Common::Tap, value, "")
        .set("aria-label", label)
        .set("data-x", format!("{x:.4}"))
        .set("data-y", format!("{y:.4}"))
        .set("style", format!("left:{:.2}%;top:{:.2}%", 100.0 * x, 100.0 * y))
}

/// Lays `handles`, which must have the class `towns`, over a figure. If it is a
/// keypad, the arrow keys move the focus between handles. Otherwise they drag
/// the focused handle a little way.
pub(crate) fn chart(snapshot: &Snapshot, handles: Html) -> Html {
    let shape = format!("aspect-ratio:{:.4}", 1.0 / snapshot.tallness);
    div("chart")
        .set("style", format!("--tallness:{:.4}", snapshot.tallness))
        .with(div("figure").showing(&snapshot.figure))
        .with(handles.set("style", shape))
}

/// Where a drag ended, as fractions of the figure's width and height.
pub(crate) fn drop_point(input: &Input) -> Result<(f64, f64)> {
    match ["x", "y"].map(|name| input.text(name).parse::<f64>()) {
        [Ok(x), Ok(y)] if x.is_finite() && y.is_finite() => {
            Ok((x.clamp(-9.0, 10.0), y.clamp(-9.0, 10.0)))
        }
        _ => refuse!(BadInput, "That is no place on the picture."),
    }
}

/// The index of the snapshot's spot nearest to where a drag ended.
pub(crate) fn drop_target(input: &Input, snapshot: &Snapshot) -> Result<usize> {
    Ok(snapshot.nearest(drop_point(input)?).unwrap_or(0))
}
