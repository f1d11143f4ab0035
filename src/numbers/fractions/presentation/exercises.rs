//! The exercises of *Continued fractions*.

use super::figures;
use crate::check::Verdict;
use crate::check::trial::compare;
use crate::numbers::fractions::{divide, expand};
use crate::numbers::{BigInt, Integer, Number};

const LARGEST_PART: i64 = 40;
const LARGEST_ROOT: u64 = 1000;

/// Checks the terms of a fraction, which is given as its top and its bottom,
/// in lowest terms. Both are at most 40, and the top may be 0 or negative.
pub fn terms(yours: impl Fn(i64, i64) -> Vec<i64>) -> Verdict {
    let scope = "fractions, above and below 0";
    Verdict::after_trying(fractions(), scope, |(top, bottom)| {
        let ladder = divide(Number::new(top)?.over(bottom)?)?;
        compare(
            || big(yours(top, bottom)),
            ladder.quotients().to_vec(),
            || (format!("For {top}/{bottom}"), figures::ladder(&ladder)),
        )
    })
}

fn fractions() -> Vec<(i64, i64)> {
    let over =
        |bottom| (-LARGEST_PART..=LARGEST_PART).map(move |top| (top, bottom));
    let mut all: Vec<_> = (1..=LARGEST_PART).flat_map(over).collect();
    all.retain(|(top, bottom)| top.gcd(bottom) == 1);
    all.sort_by_key(|&(top, bottom)| (top.abs().max(bottom), bottom, -top));
    all
}

/// Checks the period of √d, for each d up to 1000 that is not a square.
pub fn period(yours: impl Fn(u64) -> Vec<u64>) -> Verdict {
    let cases = (2..=LARGEST_ROOT).filter(|d| d.isqrt().pow(2) != *d);
    let scope = format!("square roots, up to √{LARGEST_ROOT}");
    Verdict::after_trying(cases, &scope, |d| {
        let fraction = expand(Number::new(d)?.sqrt()?)?;
        compare(
            || big(yours(d)),
            fraction.period().to_vec(),
            || (format!("For √{d}"), figures::nested(&fraction)),
        )
    })
}

fn big(terms: Vec<impl Into<BigInt>>) -> Vec<BigInt> {
    terms.into_iter().map(Into::into).collect()
}
