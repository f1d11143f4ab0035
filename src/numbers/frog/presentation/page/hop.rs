//! Hopping the frog, and collecting its routes.

use super::stepper::jumps_box;
use crate::Result;
use crate::error::refuse;
use crate::numbers::BigInt;
use crate::numbers::frog::presentation::figures;
use crate::numbers::frog::presentation::query::FrogQuestion;
use crate::numbers::frog::{Pond, Route, tabulate};
use crate::numbers::ranges::within;
use crate::widget::action::actions;
use crate::widget::html::{
    Html, button, div, help_button, key, keypad, labelled, number_box,
    paragraph, settings, undo_button,
};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use crate::words::{count, joined, list, quantity};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

actions! {
    enum Action { Set, Hop, Undo, Shore, Count }
}

/// The pond sizes that the figure can draw.
const PADS: RangeInclusive<u32> = 1..=50;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hop {
    pads: u32,
    jumps: String,
    /// Where the frog has landed since it left the shore.
    stops: Vec<u64>,
    /// The stops of each distinct route that the reader has finished.
    found: Vec<Vec<u64>>,
    #[serde(skip)]
    news: String,
}

impl Default for Hop {
    fn default() -> Self {
        Self::new(20, "1, 2".to_owned())
    }
}

fn route(stops: &[u64]) -> Route {
    Route::new([&[0], stops].concat())
}

/// Refuses the first jump that the frog cannot make.
fn check(pond: &Pond, stops: &[u64]) -> Result<()> {
    for hop in route(stops).stops().windows(2) {
        if hop[1] > pond.pads()
            || !pond.sources(hop[1]).any(|from| from == hop[0])
        {
            let jumps = list(pond.jumps(), "or");
            refuse!(
                IllegalMove,
                "The frog is at {}, and jumps forwards by {jumps}.",
                hop[0]
            );
        }
    }
    Ok(())
}

impl Hop {
    fn new(pads: u32, jumps: String) -> Self {
        Self {
            pads,
            jumps,
            stops: Vec::new(),
            found: Vec::new(),
            news: String::new(),
        }
    }

    fn pond(&self) -> Result<Pond> {
        let pads = within(self.pads, "The last pad", PADS)?;
        FrogQuestion::new(pads.to_string(), &self.jumps).pond()
    }

    fn here(&self) -> u64 {
        self.stops.last().copied().unwrap_or(0)
    }

    fn land(&mut self, pad: u32) -> Result<()> {
        // From the last pad, a tap begins the next route.
        if self.here() == u64::from(self.pads) && pad != self.pads {
            self.stops.clear();
        }
        if self.here() == u64::from(pad) {
            return Ok(());
        }
        self.stops.push(pad.into());
        check(&self.pond()?, &self.stops)?;
        if pad == self.pads {
            let is_new = !self.found.contains(&self.stops);
            self.found.extend(is_new.then(|| self.stops.clone()));
            let news = if is_new {
                "A new route!"
            } else {
                "You had that one already."
            };
            self.news = news.to_owned();
        }
        Ok(())
    }

    fn pads(&self, pond: &Pond) -> Html {
        let from = if self.here() == pond.pads() { 0 } else { self.here() };
        let length = route(&self.stops).jumps().pop().unwrap_or(0);
        let pad = |pad: u64| {
            let (class, state) = match pad {
                _ if pad == self.here() => ("frog", "the frog is here"),
                _ if pond.sources(pad).any(|source| source == from) => {
                    ("legal", "in reach")
                }
                _ if self.stops.contains(&pad) => ("faint", "visited"),
                _ => ("plain", "out of reach"),
            };
            key(Action::Hop, pad, pad)
                .set("class", class)
                .set("aria-label", format!("{pad}, {state}"))
        };
        keypad("grid pond", "The shore and the pads")
            .set(
                "style",
                format!("--hop:{length};--rows:{}", pond.pads() / 7 + 1),
            )
            .with_all((0..=pond.pads()).map(pad))
    }
}

impl Widget for Hop {
    fn act(&mut self, input: &Input) -> Result<()> {
        match input.action() {
            Action::Set => {
                let pads =
                    input.number_or("pads", "The last pad", PADS, self.pads)?;
                let jumps = input.required_or(
                    "jumps",
                    "The list of jumps",
                    &self.jumps,
                )?;
                if (pads, &jumps) != (self.pads, &self.jumps) {
                    *self = Self::new(pads, jumps);
                }
            }
            Action::Hop => {
                self.land(input.number("value", "The pad", 0..=self.pads)?)?
            }
            Action::Undo => _ = self.stops.pop(),
            Action::Shore => self.stops.clear(),
            Action::Count => {
                let total = quantity(tabulate(&self.pond()?)?.total());
                self.news = format!("The routes number {total} in all.");
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let pond = self.pond()?;
        check(&pond, &self.stops)?;
        self.found.iter().try_for_each(|stops| check(&pond, stops))?;
        let (here, found) = (self.here(), count(self.found.len(), "route"));
        let sum = joined(&route(&self.stops).jumps(), 8, " + ", u64::to_string);
        let is_stuck =
            pond.jumps().iter().all(|&jump| jump > pond.pads() - here);
        let has_all =
            *tabulate(&pond)?.total() == BigInt::from(self.found.len());
        let standing = match here {
            _ if has_all && self.found.is_empty() => {
                "No route reaches the last pad.".to_owned()
            }
            0 => "Tap a pad to jump there.".to_owned(),
            _ if here == pond.pads() && has_all => {
                format!("You have found {found}, and there are no more.")
            }
            _ if here == pond.pads() => {
                format!("You have found {found}. Can you find another?")
            }
            _ if is_stuck => {
                format!("Every jump from pad {here} goes too far.")
            }
            _ => format!("Jumps so far: {sum}."),
        };
        let status = format!("{} {standing}", self.news).trim().to_owned();
        let controls = div("row controls")
            .with(undo_button(here > 0))
            .with(button(Action::Shore, "Back to the shore").usable(here > 0))
            .with(help_button(Action::Count, "How many are there?"));
        let settings = settings()
            .with(labelled("Last pad", number_box("pads", self.pads, 4)))
            .with(jumps_box(&self.jumps));
        let routes =
            Vec::from_iter(self.found.iter().map(|stops| route(stops)));
        let collection =
            div("figure").showing(&figures::routes(&pond, &routes));
        let body = div("game")
            .with(paragraph("status", &status))
            .with(self.pads(&pond))
            .with(controls)
            .with(div("settings").with(settings))
            .with(collection.flag("hidden", routes.is_empty()));
        Ok(View { status, body })
    }
}
