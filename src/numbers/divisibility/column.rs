//! The working of a divisibility test, and a verifier for it.

use super::Rule;
use crate::Result;
use crate::error::refuse;
use crate::numbers::{BigInt, Excerpt, ToNumber};
use crate::words::{brief, quantity};
use num_traits::{Signed, Zero};

/// One round: the number before it, and after it with its sign still on.
pub(crate) type Round = (BigInt, BigInt);

/// The numbers that a test passes through, one under another.
///
/// A number of up to 256 bits, or 77 digits, keeps every round. A longer one
/// keeps the first and last eight, so that memory grows only with its length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    rule: Rule,
    number: BigInt,
    last: BigInt,
    pub(crate) rounds: Excerpt<Round>,
}

/// What [`Column::verify`] looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnReport {
    /// How many rounds were checked by long division.
    pub round_count: usize,
}

impl Column {
    /// A column that holds only the number itself.
    pub fn new(number: impl ToNumber, rule: &Rule) -> Result<Self> {
        let number = number.to_integer()?;
        let each_end = if number.bits() <= 256 { 256 } else { 8 };
        let (last, rounds) = (number.abs(), Excerpt::new(each_end));
        Ok(Self { rule: rule.clone(), number, last, rounds })
    }

    /// Adds the result of a round, and drops its sign. It is refused if
    /// there have been far too many, so that no loop runs for ever.
    pub fn push(&mut self, next: BigInt) -> Result<()> {
        if self.round_count() > self.number.bits() as usize + 1000 {
            refuse!(
                OverBudget,
                "After {} rounds the number is still {}. This rule does not \
                 shrink it.",
                quantity(self.round_count()),
                brief(&self.last),
            );
        }
        let before = std::mem::replace(&mut self.last, next.abs());
        self.rounds.push((before, next));
        Ok(())
    }

    pub(super) fn skip_to(&mut self, next: BigInt, rounds: usize) {
        self.rounds.omit(rounds);
        self.last = next;
    }

    /// The rule that is being followed.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The number that is being tested.
    pub fn number(&self) -> &BigInt {
        &self.number
    }

    /// The number at the foot of the column, without its sign.
    pub fn last(&self) -> &BigInt {
        &self.last
    }

    /// How many rounds there have been.
    pub fn round_count(&self) -> usize {
        self.rounds.len()
    }

    /// The number, and then the result of each round that was kept.
    pub fn steps(&self) -> Vec<BigInt> {
        let results = self.rounds.kept().map(|(_, (_, next))| next.abs());
        [self.number.clone()].into_iter().chain(results).collect()
    }

    /// The value of the last digits, which the rule also looks at if the
    /// divisor shares a factor with the base.
    pub fn ending(&self) -> BigInt {
        let rule = &self.rule;
        self.number.abs() % BigInt::from(rule.base()).pow(rule.ending_digits())
    }

    /// The verdict, from the foot of the column and the number's ending.
    pub fn is_divisible(&self) -> bool {
        (&self.last % self.rule.popped_divisor()).is_zero()
            && (self.ending() % self.rule.ending_divisor()).is_zero()
    }

    /// Checks the verdict, and every round that was kept, by long division.
    pub fn verify(&self) -> Result<ColumnReport> {
        let divisor = self.rule.popped_divisor();
        let whole = (&self.number, &self.last);
        let rounds = self.rounds.kept().map(|(_, (from, to))| (from, to));
        for (from, to) in rounds.chain([whole]) {
            let (was, is) =
                ((from % divisor).is_zero(), (to % divisor).is_zero());
            if was != is {
                let (yes, no) = if was { (from, to) } else { (to, from) };
                let [from, to, yes, no, divisor] =
                    [from, to, yes, no, divisor].map(brief);
                refuse!(
                    CheckFailed,
                    "The rule turns {from} into {to}. But {yes} is a multiple \
                     of {divisor}, and {no} is not."
                );
            }
        }
        Ok(ColumnReport { round_count: self.rounds.kept().count() })
    }
}
