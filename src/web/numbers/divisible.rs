//! Pop and subtract, a round at a time.

use crate::Result;
use crate::figures::divisibility as draw;
use crate::numbers::divisibility::{Column, Rule};
use crate::numbers::{BigInt, Integer};
use crate::show::divisibility::{instructions, verdict};
use crate::web::html::{Html, button, div, form, labelled, number_box};
use crate::web::input::Input;
use crate::web::stepper::{END, Process};
use crate::words::brief;
use num_traits::Signed;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Divisible {
    number: String,
    by: String,
}

impl Default for Divisible {
    fn default() -> Self {
        Self { number: "8641969".to_owned(), by: "7".to_owned() }
    }
}

pub struct Rounds {
    column: Column,
    /// The number, and then each round's result with its sign still on.
    numbers: Vec<BigInt>,
}

impl Process for Divisible {
    type Run = Rounds;

    const FIRST_SHOWN: usize = END;
    const ASKS_FIRST: bool = true;

    fn run(&self) -> Result<Rounds> {
        let rule = Rule::new(&self.by)?;
        let mut column =
            Column::new(super::read(&self.number, "divisible")?, &rule)?;
        let mut numbers = vec![column.number().clone()];
        while rule.applies_to(column.last()) {
            let next = rule.round(column.last());
            numbers.push(next.clone());
            column.push(next)?;
        }
        Ok(Rounds { column, numbers })
    }

    fn step_count(run: &Rounds) -> usize {
        run.column.round_count()
    }

    fn describe(Rounds { column, numbers }: &Rounds, step: usize) -> String {
        let rule = column.rule();
        let Some(before) = step.checked_sub(1) else {
            return instructions(rule);
        };
        let (rest, digit) = numbers[before].abs().div_rem(&rule.base().into());
        format!(
            "Pop the {digit}: {} {} {} × {digit} = {}.",
            brief(rest),
            if rule.multiplier().is_negative() { '+' } else { '−' },
            brief(rule.multiplier().abs()),
            brief(&numbers[step]).replace('-', "−"),
        )
    }

    fn conclusion(run: &Rounds) -> String {
        verdict(&run.column)
    }

    fn picture(&self, run: &Rounds, step: usize) -> Result<Html> {
        let mut so_far = Column::new(&run.numbers[0], run.column.rule())?;
        for next in &run.numbers[1..=step] {
            so_far.push(next.clone())?;
        }
        Ok(div("figure").showing(&draw::column(&so_far)))
    }

    fn form(&self) -> Html {
        form()
            .with(labelled("Number", number_box("number", &self.number, 14)))
            .with(labelled("Divisor", number_box("by", &self.by, 4)))
            .with(button("ask", "Test"))
    }

    fn edit(&mut self, input: &Input, step: &mut usize) -> Result<String> {
        self.number = input.required("number", "The number")?.to_owned();
        self.by = input.required("by", "The divisor")?.to_owned();
        *step = END;
        Ok(String::new())
    }
}
