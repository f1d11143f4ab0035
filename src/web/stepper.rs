//! The frame of every calculation that is watched a step at a time.

use super::html::{Html, button, div, help_button, listing, paragraph, tag};
use super::{Input, View, Widget};
use crate::Result;
use crate::words::quantity;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The list of steps reaches back no further than this.
const MAX_LISTED: usize = 200;
/// However many steps there are, they play in this many frames at most.
const FRAMES: usize = 40;
/// A step that stands for the last, however many there are.
pub(super) const END: usize = 1_000_000_000;

/// A calculation's input, and how its steps look and sound. Steps are
/// counted from 1, and step 0 is before the first.
pub(super) trait Process:
    Default + Serialize + DeserializeOwned
{
    /// The whole calculation, done.
    type Run;

    /// Where a new input starts.
    const FIRST_SHOWN: usize;
    /// Whether the form comes before the steps or after them.
    const ASKS_FIRST: bool;
    /// Whether the steps are worth reading as a list.
    const IS_LISTED: bool = true;

    /// Whether there is a button that takes step after step.
    const PLAYS: bool = false;

    /// Looks at every input first.
    fn prepare(&mut self, _input: &Input) {}
    /// Whether the last edit asked for the steps to play.
    fn is_starting(&self) -> bool {
        false
    }
    /// As [`Widget::follow`].
    fn follow(&mut self, _earlier: Self) {}
    /// Makes the state fit to be put in a link.
    fn pack(&mut self) -> Result<()> {
        Ok(())
    }

    fn run(&self) -> Result<Self::Run>;
    fn step_count(run: &Self::Run) -> usize;
    /// What happens in a step. For step 0, what is going to happen.
    fn describe(run: &Self::Run, step: usize) -> String;
    fn conclusion(run: &Self::Run) -> String;
    fn picture(&self, run: &Self::Run, step: usize) -> Result<Html>;
    fn form(&self) -> Html;
    /// Takes any input but the frame's own. It may move `step`, and returns
    /// anything that the reader should be told.
    fn edit(&mut self, input: &Input, step: &mut usize) -> Result<String>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct Stepper<P: Process> {
    process: P,
    step: usize,
    #[serde(skip)]
    run: Option<P::Run>,
    #[serde(skip)]
    news: String,
    /// A wrong guess is answered, without the last step being told again.
    #[serde(skip)]
    is_only_news: bool,
    #[serde(skip)]
    is_playing: bool,
}

impl<P: Process> Default for Stepper<P> {
    fn default() -> Self {
        let (process, news) = (P::default(), String::new());
        Self {
            process,
            step: P::FIRST_SHOWN,
            run: None,
            news,
            is_only_news: false,
            is_playing: false,
        }
    }
}

/// While it says *Pause*, the page goes on sending `flow`, at its own pace.
fn play_button(is_playing: bool, total: usize) -> Html {
    let pace = if total <= FRAMES { 700 } else { 30 };
    match is_playing {
        true => help_button("pause", "Pause").set("data-flow", pace),
        false => help_button("play", "Play"),
    }
}

fn controls(step: usize, total: usize, play: Option<Html>) -> Html {
    let slider = tag("input")
        .set("type", "range")
        .set("class", "help")
        .set("data-do", "go")
        .set("aria-label", "Step")
        .set("max", total)
        .set("value", step);
    let place = format!("Step {} of {}", quantity(step), quantity(total));
    div("transport")
        .repeating()
        .with(
            div("row controls")
                .with(button("first", "First").usable(step > 0))
                .with(button("back", "Back").usable(step > 0))
                .with(button("next", "Next").usable(step < total))
                .with(help_button("last", "Last").usable(step < total))
                .with_all(play),
        )
        .with(div("slider").with(slider).with(tag("span").text(place)))
}

impl<P: Process> Widget for Stepper<P> {
    fn act(&mut self, input: &Input) -> Result<()> {
        self.process.prepare(input);
        let before = self.step;
        match input.verb() {
            "" | "pause" | "play" | "flow" => {}
            "first" => self.step = 0,
            "back" => self.step = self.step.saturating_sub(1),
            "next" => self.step = self.step.saturating_add(1),
            "last" => self.step = END,
            "go" => self.step = input.text("value").parse().unwrap_or(0),
            verb => {
                self.news = self.process.edit(input, &mut self.step)?;
                self.is_only_news = ["guess", "tap", "point"].contains(&verb)
                    && !self.news.is_empty();
                self.step = input.text("step").parse().unwrap_or(self.step);
            }
        }
        let run = self.run.insert(self.process.run()?);
        let total = P::step_count(run);
        self.is_playing = ["play", "flow"].contains(&input.verb());
        if self.is_playing {
            let is_again = input.verb() == "play" && self.step >= total;
            let next = self.step.saturating_add(total.div_ceil(FRAMES));
            self.step = if is_again { 0 } else { next };
        }
        self.step = self.step.min(total);
        self.is_only_news &= self.step == before;
        self.is_playing |= self.process.is_starting();
        self.is_playing &= self.step < total;
        Ok(())
    }

    fn follow(&mut self, earlier: Self) {
        self.process.follow(earlier.process);
    }

    fn pack(&mut self) -> Result<()> {
        self.process.pack()
    }

    fn rewind(&mut self) {
        if self.run.as_ref().map(P::step_count) == Some(self.step) {
            self.step = 0;
        }
    }

    fn view(&self) -> Result<View> {
        let run = self.run.as_ref().expect("`act` comes first");
        let (step, total) = (self.step, P::step_count(run));
        let ending = (step == total).then(|| P::conclusion(run));
        let sentences = [
            self.news.clone(),
            P::describe(run, step),
            ending.unwrap_or_default(),
        ];
        let told = if self.is_only_news { 1 } else { sentences.len() };
        let status = sentences[..told].join(" ").trim().to_owned();

        let first = step.saturating_sub(MAX_LISTED) + 1;
        let items = (first..=step).filter(|_| P::IS_LISTED);
        let items = items.map(|k| tag("li").text(P::describe(run, k)));
        let record = tag("ol").set("start", first).with_all(items);
        let steps = div("steps")
            .with(controls(
                step,
                total,
                P::PLAYS.then(|| play_button(self.is_playing, total)),
            ))
            .with(paragraph("status", &status))
            .with(self.process.picture(run, step)?)
            .with(
                listing("The steps so far", record)
                    .flag("hidden", step < 2 || !P::IS_LISTED),
            );
        let form = self.process.form();
        let parts = match P::ASKS_FIRST {
            true => [div("question").with(form), steps],
            false => [steps, div("settings").with(form)],
        };
        Ok(View { status, body: div("stepper").with_all(parts) })
    }
}
