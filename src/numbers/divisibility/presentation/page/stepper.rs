//! Pop and subtract, a round at a time.

use crate::Result;
use crate::error::refuse;
use crate::numbers::divisibility::presentation::figures;
use crate::numbers::divisibility::presentation::show::{instructions, verdict};
use crate::numbers::divisibility::{Column, Rule};
use crate::numbers::{BigInt, Integer, ToNumber};
use crate::widget::action::actions;
use crate::widget::html::{
    Html, button, div, form, labelled, number_box, settings,
};
use crate::widget::input::Input;
use crate::widget::stepper::Process;
use crate::widget::typed as read;
use crate::words::brief;
use num_traits::Signed;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

actions! {
    enum Action { Set, Guess }
}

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

/// A phone number's digit count, from local to international with a 00 prefix.
const PHONE_DIGITS: RangeInclusive<usize> = 7..=17;
/// Invisible characters that come with a number copied from a contact.
const DIRECTION_MARKS: [char; 6] =
    ['\u{200e}', '\u{202a}', '\u{202c}', '\u{202d}', '\u{2066}', '\u{2069}'];

/// The digits of a phone number, such as +44 (0)20 7946-0123 or 01.23.45.67.89.
/// Fails if the text could equally be a subtraction or a decimal. Returns
/// `None` for any other text, which goes to the number parser.
fn phone_digits(typed: &str) -> Result<Option<String>> {
    let text = typed
        .replace(|c| matches!(c, '‐'..='―' | '−'), "-")
        .replace(char::is_whitespace, " ");
    let text = text.trim().trim_end_matches('.');
    let is_digit = |letter: char| letter.is_ascii_digit();
    let unbracketed = text.trim_start_matches('(');
    let body = unbracketed.trim_start_matches(['+', ' ']);
    let has_zero =
        body.strip_prefix('0').is_some_and(|rest| rest.starts_with(is_digit));
    let is_gap = |c| " -.()".contains(c) || (c == '/' && has_zero);
    let groups = Vec::from_iter(body.split(is_gap).filter(|g| !g.is_empty()));
    let digits = groups.concat();
    let [first, .., last] = groups[..] else { return Ok(None) };
    if !digits.chars().all(is_digit)
        || !body.starts_with(is_digit)
        || !body.ends_with(is_digit)
    {
        return Ok(None);
    }
    // Only phone numbers start in these ways.
    let has_code = has_zero
        || text.starts_with('(')
        || (text.starts_with('+') && groups.len() > 2);
    let is_phone_length = PHONE_DIGITS.contains(&digits.len());
    let (dashes, points) =
        (body.matches('-').count(), body.matches('.').count());
    let could_be = |sign, other| {
        refuse!(
            BadInput,
            "{:?} has a {sign}, so it could be {other} or a phone number. \
             Type one whole number, or the digits alone: {}.",
            brief(typed),
            brief(&digits),
        )
    };
    let is_subtraction = match dashes {
        0 => false,
        _ if !is_phone_length => true,
        _ if has_code || text.starts_with('+') => false,
        1 => body.contains(" -") || last.len() < 4 || first.len() < 2,
        _ => last.len() < 2,
    };
    if is_subtraction {
        return could_be("dash", "a subtraction");
    }
    if points == 1 && dashes == 0 {
        let decimals = body.rsplit('.').next().unwrap_or_default();
        if decimals.len() < 4 || !is_phone_length {
            return Ok(None);
        } else if !has_code {
            return could_be("point", "a decimal");
        }
    }
    Ok(is_phone_length.then_some(digits))
}

impl Divisible {
    fn guess(&self, input: &Input, step: &mut usize) -> Result<String> {
        let typed = input.required("guess", "Your answer")?;
        let guess = match read::whole(typed, &["gives"]) {
            Ok(guess) => guess,
            Err(error) => {
                refuse!(BadInput, "{error} Type what the next round gives.")
            }
        };
        let run = self.run()?;
        let Some(next) = run.numbers.get(step.saturating_add(1)) else {
            refuse!(
                IllegalMove,
                "There is no other round. Step back to guess."
            );
        };
        // Ignore the sign: the next round drops it, and a phone's keypad may
        // lack it.
        if guess.abs() != next.abs() {
            return Ok(format!(
                "Not {}. Try again, or press Next.",
                brief(guess)
            ));
        }
        *step += 1;
        Ok("Right.".to_owned())
    }
}

impl Process for Divisible {
    type Run = Rounds;

    const FIRST_SHOWN: usize = 0;
    const ASKS_FIRST: bool = true;

    fn run(&self) -> Result<Rounds> {
        let rule = Rule::new(&self.by)?;
        let mut column = Column::new(
            crate::widget::stepper::limited(
                self.number.to_integer()?.into(),
                "divisible",
            )?,
            &rule,
        )?;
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
        let guess = form()
            .with(labelled(
                "What does the next round give?",
                number_box("guess", "", 12),
            ))
            .with(button(Action::Guess, "Check").set("data-clears", ""));
        Ok(div("map")
            .with(guess.flag("hidden", step == Self::step_count(run)))
            .with(div("figure").showing(&figures::column(&so_far))))
    }

    fn form(&self) -> Html {
        settings()
            .with(labelled("Number", number_box("number", &self.number, 14)))
            .with(labelled("Divisor", number_box("by", &self.by, 4)))
            .with(button(Action::Set, "Test"))
    }

    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        _: &mut Option<Self::Run>,
    ) -> Result<String> {
        if input.is(Action::Guess) {
            return self.guess(input, step);
        }
        let typed = input.required_or("number", "The number", &self.number)?;
        let typed = typed.replace(DIRECTION_MARKS, "");
        let phone = phone_digits(&typed)?;
        let news = phone.as_ref().map(|digits| format!("Read as {digits}."));
        self.number = phone.unwrap_or(typed);
        self.by = input.required_or("by", "The divisor", &self.by)?;
        *step = 0;
        Ok(news.unwrap_or_default())
    }
}
