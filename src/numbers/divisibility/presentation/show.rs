//! How divisibility rules and their working are shown.

use super::figures;
use crate::numbers::divisibility::{Column, ColumnReport, Rule, Walk};
use crate::show::numbers::digits;
use crate::show::{Output, Show};
use crate::words::{brief, count, series_by};
use num_traits::{One, Signed};

fn ending(rule: &Rule) -> String {
    match rule.ending_digits() {
        1 => "the last digit".to_owned(),
        digits => format!("the last {digits} digits"),
    }
}

fn in_base(base: u32) -> String {
    if base == 10 { String::new() } else { format!(" in base {base}") }
}

/// The rule, as one would tell it to a friend.
pub(crate) fn instructions(rule: &Rule) -> String {
    let (popped, shared) = (rule.popped_divisor(), rule.ending_divisor());
    let verb = if rule.multiplier().is_negative() { "add" } else { "subtract" };
    let pop = match rule.multiplier().abs() {
        one if one.is_one() => format!("pop the last digit and {verb} it"),
        m => format!(
            "pop the last digit, multiply it by {}, and {verb}",
            brief(m)
        ),
    };
    let look = format!("look at {}", ending(rule));
    let (name, base) = (brief(rule.divisor()), in_base(rule.base()));
    match (popped.is_one(), shared.is_one()) {
        (true, true) => "Every whole number is a multiple of 1.".to_owned(),
        (true, _) => format!("For {name}{base}, {look}."),
        (_, true) => format!("For {name}{base}, {pop}."),
        _ => {
            let (popped, shared) = (brief(popped), brief(shared));
            format!(
                "{name} is {shared} × {popped}. For {shared}{base}, {look}. \
                 For {popped}, {pop}."
            )
        }
    }
}

/// What the test found, and why. The command line says the same.
pub(crate) fn verdict(column: &Column) -> String {
    let rule = column.rule();
    let is = |yes: bool| if yes { "is" } else { "is not" };
    let judge = |number, divisor| {
        let is = is(crate::numbers::Integer::is_multiple_of(number, divisor));
        format!(
            "{}, which {is} a multiple of {}",
            brief(number),
            brief(divisor)
        )
    };
    let (tail, shared) = (column.ending(), rule.ending_divisor());
    let mut reasons = Vec::new();
    if !shared.is_one() {
        let verb = if rule.ending_digits() == 1 { "is" } else { "make" };
        reasons.push(format!(
            "{} {verb} {}",
            ending(rule),
            judge(&tail, &shared)
        ));
    }
    if column.round_count() > 0 {
        let rounds = count(column.round_count(), "round");
        let verb = if column.round_count() == 1 { "leads" } else { "lead" };
        let last = judge(column.last(), rule.popped_divisor());
        reasons.push(format!("{rounds} {verb} to {last}"));
    } else if !shared.is_one() && !rule.popped_divisor().is_one() {
        let last = judge(column.last(), rule.popped_divisor());
        reasons.push(format!("no round is needed for {last}"));
    }
    format!(
        "{} {} divisible by {}{}{}.",
        digits(&column.number().to_string()),
        is(column.is_divisible()),
        brief(rule.divisor()),
        if reasons.is_empty() { "" } else { ": " },
        reasons.join(", and "),
    )
}

impl Show for Rule {
    fn show(&self) -> Output {
        Output::text(instructions(self))
    }
}

impl Show for Column {
    fn show(&self) -> Output {
        let verdict = Output::text(verdict(self));
        match self.round_count() {
            0 => verdict,
            _ => verdict.then(figures::column(self).into()),
        }
    }
}

impl Show for ColumnReport {
    fn show(&self) -> Output {
        let rounds = count(self.round_count, "round");
        Output::text(format!(
            "Long division agrees with the verdict and {rounds}."
        ))
    }
}

impl Show for Walk {
    fn show(&self) -> Output {
        let stops = series_by(&self.stops, 30, |stop| stop.1.to_string());
        Output::text(format!(
            "The digits{} lead to {stops}. The remainder by {} is {}.",
            in_base(self.base),
            self.divisor,
            self.remainder(),
        ))
    }
}
