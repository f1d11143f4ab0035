//! Questions about divisibility.

use super::show::{instructions, verdict};
use crate::Result;
use crate::numbers::BigInt;
use crate::numbers::divisibility::{Rule, test};
use crate::show::answer::Answer;
use crate::words::{brief, joined};
use serde::Serialize;
use std::fmt;

/// Does one whole number go into another? Each is text, in any form that
/// [`ToNumber`](crate::numbers::ToNumber) lists, or a whole JSON number.
#[derive(Clone, Debug)]
pub struct DivisibleQuestion {
    /// The number to test.
    pub number: String,
    /// The divisor.
    pub by: String,
    /// The base whose digits are popped. Numbers are still written in tens.
    pub base: u32,
}

fn ten() -> u32 {
    10
}

/// The verdict, with its working. Numbers are strings of digits.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "divisible")]
pub struct DivisibleAnswer {
    /// The divisor, without its sign.
    pub by: String,
    /// The base whose digits were popped.
    pub base: u32,
    /// The verdict.
    pub divisible: bool,
    /// The part of the divisor that the steps test for.
    pub popped_divisor: String,
    /// What each popped digit was multiplied by.
    pub multiplier: String,
    /// The rest of the divisor, which must go into `ending`.
    pub ending_divisor: String,
    /// The value of the last digits, or 0 if none were needed.
    pub ending: String,
    /// The number, then the result of each round without its sign.
    pub steps: Vec<String>,
    /// How many steps were left out, after the ninth.
    pub steps_omitted: usize,
    /// The rule and the verdict, in words.
    pub explanation: String,
}

impl DivisibleQuestion {
    /// The question in base ten.
    pub fn new(number: impl Into<String>, by: impl Into<String>) -> Self {
        Self { number: number.into(), by: by.into(), base: ten() }
    }

    /// Runs the test.
    pub fn answer(&self) -> Result<DivisibleAnswer> {
        let rule = Rule::in_base(&self.by, self.base)?;
        let column = test(&self.number, &rule)?;
        let steps: Vec<_> =
            column.steps().iter().map(BigInt::to_string).collect();
        Ok(DivisibleAnswer {
            by: rule.divisor().to_string(),
            base: self.base,
            divisible: column.is_divisible(),
            popped_divisor: rule.popped_divisor().to_string(),
            multiplier: rule.multiplier().to_string(),
            ending_divisor: rule.ending_divisor().to_string(),
            ending: column.ending().to_string(),
            steps_omitted: column.round_count() + 1 - steps.len(),
            steps,
            explanation: format!(
                "{} {}",
                verdict(&column),
                instructions(&rule)
            ),
        })
    }
}

impl Answer for DivisibleAnswer {}

impl fmt::Display for DivisibleAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explanation)?;
        if self.base != 10 {
            f.write_str(" All numbers here are written in base ten.")?;
        }
        if self.steps.len() > 1 {
            let longest = if self.steps_omitted > 0 { 8 } else { 20 };
            let steps =
                joined(&self.steps, longest, " → ", |step| brief(step));
            write!(f, "\n{steps}")?;
        }
        Ok(())
    }
}
