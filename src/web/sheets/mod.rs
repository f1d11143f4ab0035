//! A worksheet for each chapter, in as many variants as a teacher wants.
//!
//! A variant's number seeds its questions, and the library answers them. A
//! teacher may print the answers long after the questions, so a variant must
//! not change: the tests keep a copy of some. Chance is drawn only as `u32`,
//! which is the same in a browser as here.

mod games;
mod numbers;
mod roads;

use super::html::{
    Html, button, div, help_button, labelled, menu, number_box, paragraph,
    settings, tag,
};
use super::input::{Input, within};
use super::{View, Widget};
use crate::Result;
use crate::error::refuse;
use crate::figures::Figure;
use crate::words::{brief, list};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const VARIANTS: RangeInclusive<u32> = 1..=9999;

struct Sheet {
    /// What a student must know, so that the sheet can go home alone.
    rules: &'static str,
    figure: Option<Figure>,
    /// Each question, and its answer.
    tasks: Vec<(String, String)>,
}

type Setter = fn(&mut Rng) -> Result<Sheet>;

const CHAPTERS: [(&str, &str, Setter); 9] = [
    ("juniper", "Juniper Green", games::juniper),
    ("juniper-solved", "Every board, solved", games::matchings),
    ("nim", "Marienbad", games::nim),
    ("euclid", "Euclid's game", games::euclid),
    ("divisibility", "Divisibility by 7 and 11", numbers::divisibility),
    ("fractions", "Continued fractions", numbers::fractions),
    ("frog", "The frog", numbers::frog),
    ("shortest-path", "The shortest path", roads::shortest_path),
    ("spanning-tree", "Kruskal's algorithm", roads::spanning_tree),
];

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.u32(..choices.len() as u32) as usize]
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worksheet {
    chapter: String,
    variant: u32,
    shows_answers: bool,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            chapter: CHAPTERS[0].0.to_owned(),
            variant: 1,
            shows_answers: false,
        }
    }
}

impl Worksheet {
    fn controls(&self) -> Html {
        let chapters = CHAPTERS.map(|(name, title, _)| (name, title));
        let choices = settings()
            .with(labelled("Chapter", menu("chapter", &self.chapter, chapters)))
            .with(labelled("Variant", number_box("variant", self.variant, 4)));
        let buttons = div("row controls")
            .with(
                button("another", "Next variant")
                    .set("class", "setting")
                    .repeating(),
            )
            .with(
                help_button("answers", "Answer sheet")
                    .set("aria-pressed", self.shows_answers),
            )
            .with(button("print", "Print"));
        div("question").with(choices).with(buttons)
    }
}

impl Widget for Worksheet {
    fn act(&mut self, input: &Input) -> Result<()> {
        match input.verb() {
            "set" => {
                self.chapter = input.text_or("chapter", &self.chapter);
                self.variant = input.number_or(
                    "variant",
                    "The variant",
                    VARIANTS,
                    self.variant,
                )?;
            }
            "another" => self.variant = self.variant % VARIANTS.end() + 1,
            "answers" => self.shows_answers ^= true,
            _ => {}
        }
        Ok(())
    }

    fn conceal(&mut self) {
        self.shows_answers = false;
    }

    fn view(&self) -> Result<View> {
        let Some((_, title, setter)) =
            CHAPTERS.iter().find(|entry| entry.0 == self.chapter)
        else {
            let names = list(&CHAPTERS.map(|entry| entry.0), "and");
            refuse!(
                BadInput,
                "No chapter is called {:?}. There are {names}.",
                brief(&self.chapter)
            );
        };
        let variant = within(self.variant, "The variant", VARIANTS)?;
        let Sheet { rules, figure, tasks } =
            setter(&mut Rng::with_seed(variant.into()))?;
        let what =
            if self.shows_answers { "answers to variant" } else { "variant" };
        let status = format!("{title}: {what} {variant}");
        let task = |(question, answer): &(String, String)| {
            let below = match self.shows_answers {
                true => paragraph("answer", answer),
                false => div("working"),
            };
            tag("li").with(paragraph("task", question)).with(below)
        };
        let paper = div("paper")
            .with(tag("h2").text(&status))
            .with(paragraph("name", "Name").flag("hidden", self.shows_answers))
            .with(paragraph("rules", rules))
            .with_all(figure.map(|figure| div("figure").showing(&figure)))
            .with(tag("ol").with_all(tasks.iter().map(task)));
        Ok(View {
            status,
            body: div("worksheet").with(self.controls()).with(paper),
        })
    }
}
