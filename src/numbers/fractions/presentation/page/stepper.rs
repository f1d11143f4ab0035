//! A continued fraction, a term at a time.

use crate::Result;
use crate::error::refuse;
use crate::numbers::fractions::presentation::figures;
use crate::numbers::fractions::presentation::show::terms;
use crate::numbers::fractions::{ContinuedFraction, Ladder, expand};
use crate::numbers::{BigInt, Number, ToNumber};
use crate::widget::action::Common;
use crate::widget::html::{
    Html, button, div, labelled, paragraph, settings, text_box,
};
use crate::widget::input::Input;
use crate::widget::stepper::{END, Process};
use crate::words::{brief, quantity};
use serde::{Deserialize, Serialize};

const MAX_TERMS: usize = 5000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fraction {
    number: String,
}

impl Default for Fraction {
    fn default() -> Self {
        Self { number: "355/113".to_owned() }
    }
}

pub struct Expansion {
    fraction: ContinuedFraction,
    /// For each step: its number, the whole part, and what is left over.
    steps: Vec<(Number, BigInt, Number)>,
}

impl Process for Fraction {
    type Run = Expansion;

    const FIRST_SHOWN: usize = END;
    const ASKS_FIRST: bool = true;

    fn run(&self) -> Result<Expansion> {
        let mut number = crate::widget::stepper::limited(
            self.number.to_number()?,
            "fraction",
        )?;
        let fraction = expand(&number)?;
        let all = [fraction.terms(), fraction.period()].concat();
        if all.len() > MAX_TERMS {
            refuse!(
                TooLarge,
                "That takes {} steps, and the page stops at {MAX_TERMS}. The \
                 command `perfect-play solve fraction` can list its terms.",
                quantity(all.len()),
            );
        }
        let mut steps = Vec::new();
        for term in all {
            let rest = number.minus(&term)?;
            // Nothing is left at the last step of a fraction.
            let next = rest.reciprocal().unwrap_or(rest.clone());
            steps.push((std::mem::replace(&mut number, next), term, rest));
        }
        Ok(Expansion { fraction, steps })
    }

    fn step_count(run: &Expansion) -> usize {
        run.steps.len()
    }

    fn describe(run: &Expansion, step: usize) -> String {
        let Some(index) = step.checked_sub(1) else {
            return "Take off the whole part, turn over what is left, and \
                    repeat."
                .to_owned();
        };
        let (number, term, rest) = &run.steps[index];
        let lead = if index == 0 { "" } else { "Turned over, " };
        let [number, term, rest] = [brief(number), brief(term), brief(rest)];
        format!("{lead}{number} is {term} with {rest} left.").replace('-', "−")
    }

    fn conclusion(run: &Expansion) -> String {
        let why = match run.fraction.period() {
            [] => "",
            _ => "We have been here before, so the terms repeat. ",
        };
        let number = brief(&run.steps[0].0);
        let terms = terms(run.fraction.terms(), run.fraction.period());
        format!("{why}So {number} = {terms}.").replace('-', "−")
    }

    fn picture(&self, run: &Expansion, step: usize) -> Result<Html> {
        let mut picture = div("figure");
        if step == 0 {
            return Ok(picture);
        }
        let terms = || run.steps[..step].iter().map(|(_, term, _)| term);
        if let Ok((mut top, mut bottom)) = run.steps[0].0.as_ratio() {
            let mut ladder = Ladder::new(&top, &bottom);
            for term in terms() {
                let remainder = top - term * &bottom;
                ladder.push(term.clone(), &remainder)?;
                (top, bottom) = (bottom, remainder);
            }
            picture = picture.showing(&figures::ladder(&ladder));
        }
        let so_far = ContinuedFraction::new(terms())?;
        let value = format!("The terms so far make {}.", brief(so_far.value()));
        Ok(picture.showing(&so_far).with(paragraph("aside", value)))
    }

    fn form(&self) -> Html {
        let label = "Such as 73/31, 3.43, sqrt(61) or [2; 2, 1, 4, 2]";
        settings()
            .with(labelled(label, text_box("number", &self.number, 18)))
            .with(button(Common::Set, "Expand"))
    }

    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        _: &mut Option<Self::Run>,
    ) -> Result<String> {
        self.number =
            input.required_or("number", "The number", &self.number)?;
        *step = END;
        Ok(String::new())
    }
}
