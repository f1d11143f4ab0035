//! What all widgets that show a calculation step by step share.

use super::Document;
use super::html::{Html, button, div, help_button, listing, paragraph, tag};
use super::input::Input;
use super::{View, Widget};
use crate::Result;
use crate::error::refuse;
use crate::numbers::Number;
use crate::widget::action::actions;
use crate::words::quantity;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

actions! {
    enum Action {
        First, Back, Next, Last, Go, Play, Pause, Flow, Guess, Tap, Point,
    }
}

/// The list of steps shows at most this many of the latest.
const MAX_LISTED: usize = 200;
/// Playback takes at most this many frames, however many steps there are.
const FRAMES: usize = 40;
/// A sentinel step number that means the last step.
pub(crate) const END: usize = 1_000_000_000;

/// A calculation's input, and how to draw and describe its steps. Steps are
/// counted from 1, and step 0 is before the first.
pub(crate) trait Process:
    Default + Serialize + DeserializeOwned
{
    /// The completed calculation, with all its steps.
    type Run;

    /// The step that is shown first for a new input.
    const FIRST_SHOWN: usize;
    /// Whether the form comes before the steps or after them.
    const ASKS_FIRST: bool;
    /// Whether the steps are worth reading as a list.
    const IS_LISTED: bool = true;

    /// Whether there is a *Play* button, which advances the steps
    /// automatically.
    const PLAYS: bool = false;

    /// Called with every input, before it is handled.
    fn prepare(&mut self, _input: &Input) {}
    /// Whether the last edit asked for the steps to play.
    fn is_starting(&self) -> bool {
        false
    }
    /// As [`Widget::follow`].
    fn follow(&mut self, _earlier: Self) {}
    fn document(&mut self) -> Option<&mut dyn Document> {
        None
    }

    fn run(&self) -> Result<Self::Run>;
    fn step_count(run: &Self::Run) -> usize;
    /// What happens in a step. For step 0, what is going to happen.
    fn describe(run: &Self::Run, step: usize) -> String;
    fn conclusion(run: &Self::Run) -> String;
    fn picture(&self, run: &Self::Run, step: usize) -> Result<Html>;
    fn form(&self) -> Html;
    /// Handles any input that the stepper itself does not. It may change
    /// `step`, and returns a message for the reader. If it runs the calculation
    /// and the result is still valid afterwards, it can store it in `run` to
    /// save a rerun.
    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        run: &mut Option<Self::Run>,
    ) -> Result<String>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Stepper<P: Process> {
    process: P,
    step: usize,
    #[serde(skip)]
    run: Option<P::Run>,
    #[serde(skip)]
    news: String,
    /// Show only `news`, without the step's description, as after a wrong
    /// guess.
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

/// The *Play* or *Pause* button. While it shows *Pause*, the page keeps sending
/// the action `flow`, at the interval in `data-flow`.
fn play_button(is_playing: bool, total: usize) -> Html {
    let pace = if total <= FRAMES { 700 } else { 30 };
    match is_playing {
        true => help_button(Action::Pause, "Pause").set("data-flow", pace),
        false => help_button(Action::Play, "Play"),
    }
}

fn controls(step: usize, total: usize, play: Option<Html>) -> Html {
    let slider = tag("input")
        .set("type", "range")
        .set("class", "help")
        .set("data-do", Action::Go)
        .set("aria-label", "Step")
        .set("max", total)
        .set("value", step);
    let place = format!("Step {} of {}", quantity(step), quantity(total));
    div("transport")
        .repeating()
        .with(
            div("row controls")
                .with(button(Action::First, "First").usable(step > 0))
                .with(button(Action::Back, "Back").usable(step > 0))
                .with(button(Action::Next, "Next").usable(step < total))
                .with(help_button(Action::Last, "Last").usable(step < total))
                .with_all(play),
        )
        .with(div("slider").with(slider).with(tag("span").text(place)))
}

impl<P: Process> Widget for Stepper<P> {
    fn act(&mut self, input: &Input) -> Result<()> {
        self.process.prepare(input);
        let before = self.step;
        match input.action() {
            _ if input.is_blank() => {}
            Action::Pause | Action::Play | Action::Flow => {}
            Action::First => self.step = 0,
            Action::Back => self.step = self.step.saturating_sub(1),
            Action::Next => self.step = self.step.saturating_add(1),
            Action::Last => self.step = END,
            Action::Go => self.step = input.text("value").parse().unwrap_or(0),
            action => {
                let Self { process, step, run, .. } = self;
                self.news = process.edit(input, step, run)?;
                self.is_only_news = !self.news.is_empty()
                    && matches!(
                        action,
                        Action::Guess | Action::Tap | Action::Point
                    );
                self.step = input.text("step").parse().unwrap_or(self.step);
            }
        }
        let run = self.run.take().map_or_else(|| self.process.run(), Ok)?;
        let run = self.run.insert(run);
        let total = P::step_count(run);
        self.is_playing = matches!(input.action(), Action::Play | Action::Flow);
        if self.is_playing {
            let is_again = input.is(Action::Play) && self.step >= total;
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

    fn document(&mut self) -> Option<&mut dyn Document> {
        self.process.document()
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

/// Every step is kept, so the memory grows with the square of this.
const MAX_DIGITS: u64 = 1000;

/// Refuses a number that is too long to step through.
pub fn limited(number: Number, topic: &str) -> Result<Number> {
    // A digit is worth a little over 3.32 bits.
    if number.parts().iter().any(|part| part.bits() > MAX_DIGITS * 3322 / 1000)
    {
        refuse!(
            TooLarge,
            "The page shows every step, so it stops at {MAX_DIGITS} digits. \
             The command `perfect-play solve {topic}` takes longer numbers."
        );
    }
    Ok(number)
}
