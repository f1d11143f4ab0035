//! The frog's routes, a pad at a time.

use crate::Result;
use crate::numbers::frog::presentation::figures::last_jump_to;
use crate::numbers::frog::presentation::query::FrogQuestion;
use crate::numbers::frog::presentation::show::verdict;
use crate::numbers::frog::{Counts, tabulate};
use crate::numbers::ranges::within;
use crate::widget::action::Common;
use crate::widget::html::{
    Html, button, div, labelled, number_box, settings, text_box,
};
use crate::widget::input::Input;
use crate::widget::stepper::{END, Process};
use crate::words::{brief, joined};
use serde::{Deserialize, Serialize};

const MAX_PADS: u32 = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frog {
    pads: u32,
    jumps: String,
    missing: String,
}

impl Default for Frog {
    fn default() -> Self {
        Self {
            pads: 20,
            jumps: "1,3,4".to_owned(),
            missing: "5,12,17".to_owned(),
        }
    }
}

pub fn jumps_box(jumps: &str) -> Html {
    labelled("Jumps, like “1, 3” or “1 to 6”", text_box("jumps", jumps, 6))
}

impl Process for Frog {
    type Run = Counts;

    const FIRST_SHOWN: usize = END;
    const ASKS_FIRST: bool = true;

    fn run(&self) -> Result<Counts> {
        let pads = within(self.pads, "The last pad", 0..=MAX_PADS)?;
        let mut question = FrogQuestion::new(pads.to_string(), &self.jumps);
        question.missing.clone_from(&self.missing);
        tabulate(&question.pond()?)
    }

    fn step_count(counts: &Counts) -> usize {
        counts.pond().pads() as usize
    }

    fn describe(counts: &Counts, step: usize) -> String {
        let (pond, pad) = (counts.pond(), step as u64);
        let sources: Vec<_> = pond.sources(pad).collect();
        let parts = joined(&sources, 8, " + ", |&from| brief(counts.to(from)));
        let total = brief(counts.to(pad));
        match sources[..] {
            _ if pad == 0 => {
                "There is one way to stay on the shore.".to_owned()
            }
            _ if !pond.has(pad) => format!("Pad {pad} is missing."),
            [] => format!("No jump lands on pad {pad}."),
            [from] => format!("Pad {pad} has the {total} of pad {from}."),
            _ => format!("Pad {pad} has {parts} = {total}."),
        }
    }

    fn conclusion(counts: &Counts) -> String {
        verdict(counts.pond(), &counts.total().to_string())
    }

    fn picture(&self, counts: &Counts, step: usize) -> Result<Html> {
        Ok(div("figure").showing(&last_jump_to(counts, step as u64)))
    }

    fn form(&self) -> Html {
        settings()
            .with(labelled("Last pad", number_box("pads", self.pads, 4)))
            .with(jumps_box(&self.jumps))
            .with(labelled(
                "Missing pads",
                text_box("missing", &self.missing, 7),
            ))
            .with(button(Common::Set, "Count"))
    }

    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        _: &mut Option<Self::Run>,
    ) -> Result<String> {
        self.pads =
            input.number_or("pads", "The last pad", 0..=MAX_PADS, self.pads)?;
        self.jumps =
            input.required_or("jumps", "The list of jumps", &self.jumps)?;
        self.missing = input.text_or("missing", &self.missing);
        *step = END;
        Ok(String::new())
    }
}
