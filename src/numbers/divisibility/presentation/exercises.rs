//! The exercises of *Divisibility by 7 and 11*.

use super::figures;
use crate::check::Verdict;
use crate::check::attempt::attempt;
use crate::check::trial::{Failure, Trial, compare};
use crate::numbers::divisibility::{Column, Rule, digits, walk};
use crate::numbers::{BigInt, Integer};

/// Checks the multiplier for a rule that pops the last digit and *adds*. It
/// is given each divisor from 3 to 999 that shares no factor with ten.
pub fn adding_rule(yours: impl Fn(u32) -> u32) -> Verdict {
    let divisors = (3..1000_u32).filter(|divisor| divisor.gcd(&10) == 1);
    Verdict::after_trying(divisors, "divisors below 1000", |divisor| {
        match attempt(|| yours(divisor)) {
            Ok(multiplier) => try_adding(divisor, multiplier),
            Err(panic) => {
                Err(Failure::undrawn(format!("For {divisor}, {panic}")))
            }
        }
    })
}

fn try_adding(divisor: u32, multiplier: u32) -> Trial {
    let d = u64::from(divisor);
    let round = |number: u64| number / 10 + number % 10 * u64::from(multiplier);
    let changes = |&number: &u64| {
        number.is_multiple_of(d) != round(number).is_multiple_of(d)
    };
    // A wrong multiplier fails on any multiple that ends in 1, if not before.
    let Some(number) = (10..=11 * d).find(changes) else { return Ok(()) };
    let rule = Rule::new(divisor)?.with_multiplier(-i64::from(multiplier))?;
    let mut column = Column::new(number, &rule)?;
    column.push(round(number).into())?;
    let sentence = format!(
        "For {divisor}, your multiplier is {multiplier}. A round turns {number} \
         into {}, and only one of those is a multiple of {divisor}.",
        round(number)
    );
    Err(Failure::new(sentence, figures::column(&column)))
}

/// Checks a number's remainder by 11, worked out from its digits, which are
/// given from the left. It tries 0 to 9999, and then numbers of up to 60
/// digits.
pub fn remainder_by_eleven(yours: impl Fn(&[u32]) -> u32) -> Verdict {
    let scope = "numbers, the longest with 60 digits";
    Verdict::after_trying(numbers(), scope, |number| {
        let (digits, trip) = (digits(&number, 10)?, walk(&number, 11, 10)?);
        compare(
            || u64::from(yours(&digits)),
            trip.remainder(),
            || (format!("For {number}"), figures::frames(&trip)),
        )
    })
}

fn numbers() -> Vec<BigInt> {
    let long = (5..=70).map(|power| BigInt::from(7).pow(power));
    (0..10_000).map(BigInt::from).chain(long).collect()
}
