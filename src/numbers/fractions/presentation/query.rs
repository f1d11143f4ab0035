//! Questions about continued fractions and Pell's equation.

use super::show::{has_few_terms, solution, terms};
use crate::Result;
use crate::numbers::fractions::{Convergent, best_by_blocks, expand, pell};
use crate::numbers::{BigInt, ToNumber};
use crate::show::answer::Answer;
use crate::show::numbers::has_few_digits;
use crate::words::{brief, brief_by, is_brief};
use serde::Serialize;
use std::fmt;

/// A longer fraction loses its middle.
const MAX_NUMBER_SHOWN: usize = 81;

/// What is this number's continued fraction? Numbers are text, in any form
/// that [`ToNumber`] lists, or whole JSON numbers.
#[derive(Clone, Debug)]
pub struct FractionQuestion {
    /// The number.
    pub number: String,
    /// Also asks for the nearest fraction with no larger a denominator.
    pub max_denominator: Option<String>,
}

/// A number's terms, as strings of digits.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "fraction")]
pub struct FractionAnswer {
    /// The number, in its simplest form.
    pub number: String,
    /// The terms before the period, from the whole part on.
    pub terms: Vec<String>,
    /// The shortest and earliest period. A fraction has none.
    pub period: Vec<String>,
    /// The largest denominator, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_denominator: Option<String>,
    /// The nearest fraction within it, always as `p/q`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
}

impl FractionQuestion {
    /// Asks for the terms alone.
    pub fn new(number: impl Into<String>) -> Self {
        Self { number: number.into(), max_denominator: None }
    }

    /// Expands the number.
    pub fn answer(&self) -> Result<FractionAnswer> {
        let number = self.number.to_number()?;
        let limit = self.max_denominator.as_ref().map(Convergent::limit);
        let limit = limit.transpose()?;
        let fraction = expand(&number)?;
        let nearest = limit
            .as_ref()
            .map(|limit| best_by_blocks(&number, &fraction, limit));
        let to_text =
            |list: &[BigInt]| list.iter().map(BigInt::to_string).collect();
        Ok(FractionAnswer {
            number: number.to_string(),
            terms: to_text(fraction.terms()),
            period: to_text(fraction.period()),
            max_denominator: limit.map(|limit| limit.to_string()),
            best: nearest.map(|best| format!("{}/{}", best.top, best.bottom)),
        })
    }
}

impl Answer for FractionAnswer {
    fn is_abridged(&self) -> bool {
        let fits = |number: &String| number.chars().count() <= MAX_NUMBER_SHOWN;
        !(has_few_terms(&self.terms, &self.period)
            && self.best.iter().chain([&self.number]).all(fits)
            && self.max_denominator.iter().all(is_brief))
    }
}

impl fmt::Display for FractionAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = terms(&self.terms, &self.period);
        write!(
            f,
            "{} = {notation}.",
            brief_by(&self.number, MAX_NUMBER_SHOWN)
        )?;
        if let (Some(limit), Some(best)) = (&self.max_denominator, &self.best) {
            write!(
                f,
                " With a denominator of at most {}, the nearest is {}.",
                brief(limit),
                brief_by(best, MAX_NUMBER_SHOWN),
            )?;
        }
        Ok(())
    }
}

/// What is the smallest solution of x² − d·y² = 1?
#[derive(Clone, Debug)]
pub struct PellQuestion {
    /// A whole number above 0 that is not a square.
    pub d: String,
}

/// The smallest solution with y above 0, as strings of digits.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "pell")]
pub struct PellAnswer {
    /// The number in the equation.
    pub d: String,
    /// The larger of the pair.
    pub x: String,
    /// The smaller.
    pub y: String,
}

impl PellQuestion {
    /// The equation for this d.
    pub fn new(d: impl Into<String>) -> Self {
        Self { d: d.into() }
    }

    /// Solves the equation.
    pub fn answer(&self) -> Result<PellAnswer> {
        let found = pell(&self.d)?;
        let [d, x, y] = [found.d, found.x, found.y].map(|n| n.to_string());
        Ok(PellAnswer { d, x, y })
    }
}

impl Answer for PellAnswer {
    fn is_abridged(&self) -> bool {
        !(is_brief(&self.d) && has_few_digits(&self.x))
    }
}

impl fmt::Display for PellAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&solution(&self.d, &self.x, &self.y))
    }
}
