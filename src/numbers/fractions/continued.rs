//! A list of terms, and the way back from it to a number.
//!
//! Putting a term in front of a value v gives term + 1/v. Any run of terms
//! therefore turns v into (a·v + b)/(c·v + d), and two runs combine as 2 × 2
//! matrices multiply. Combining halves keeps the long multiplications few.

use crate::Result;
use crate::error::refuse;
use crate::numbers::lehmer::gcd;
use crate::numbers::{BigInt, Number, ToNumber};
use crate::words::brief;
use num_traits::Signed;
use std::fmt;

/// Some terms, perhaps followed by a period that repeats for ever.
///
/// It prints in full, as `[2; 2, 1, 4, 2]`, or `[1; (2)]` with a period.
///
/// ```
/// use perfect_play::numbers::fractions::ContinuedFraction;
///
/// let fraction = ContinuedFraction::new([1, 2, 3, 4])?;
/// assert_eq!(fraction.value().to_string(), "43/30");
/// let root = ContinuedFraction::periodic([1], [2])?;
/// assert_eq!(root.value().to_string(), "√2");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContinuedFraction {
    pub(super) terms: Vec<BigInt>,
    pub(super) period: Vec<BigInt>,
}

impl ContinuedFraction {
    /// The most terms of a root that [`expand`](super::expand) keeps. A root of
    /// more than 150 digits is allowed fewer, in proportion.
    pub(crate) const MAX_PERIOD: usize = 1_000_000;

    /// One that ends. Every term after the first must be above 0.
    pub fn new(terms: impl IntoIterator<Item: ToNumber>) -> Result<Self> {
        Self::periodic(terms, [0; 0])
    }

    /// One in which `period` repeats after `terms`.
    pub fn periodic(
        terms: impl IntoIterator<Item: ToNumber>,
        period: impl IntoIterator<Item: ToNumber>,
    ) -> Result<Self> {
        let (mut terms, mut period) = (integers(terms)?, integers(period)?);
        if terms.is_empty() {
            let Some(first) = period.first() else {
                refuse!(BadInput, "A continued fraction needs a first term.");
            };
            terms.push(first.clone());
            period.rotate_left(1);
        }
        if let Some(bad) =
            terms[1..].iter().chain(&period).find(|term| !term.is_positive())
        {
            refuse!(
                BadInput,
                "Every term after the first must be 1 or more, but one is {}.",
                brief(bad),
            );
        }
        Ok(Self { terms, period })
    }

    /// The terms before the period. The first is the whole part.
    pub fn terms(&self) -> &[BigInt] {
        &self.terms
    }

    /// The terms that repeat. A fraction has none.
    pub fn period(&self) -> &[BigInt] {
        &self.period
    }

    /// The number that the terms stand for.
    pub fn value(&self) -> Number {
        let [a, b, c, d] = matrix(&self.terms);
        if self.period.is_empty() {
            return Number::lowest(a, c);
        }
        let whole = || -> Result<Number> {
            let tail = self.value_of_period()?;
            tail.times(a)?.plus(b)?.over(tail.times(c)?.plus(d)?)
        };
        whole().expect("terms above 0 have a real value, above 0")
    }

    /// The period in front of its own value v gives v again. So v is the
    /// positive root of c·v² + (d − a)·v − b = 0.
    fn value_of_period(&self) -> Result<Number> {
        let [a, b, c, d] = matrix(&self.period);
        let slope = a - d;
        let common = gcd(&gcd(&b, &c), &slope);
        let [b, c, slope] = [b, c, slope].map(|part| part / &common);
        let root = Number::from(&slope * &slope + b * &c * 4).sqrt()?;
        root.plus(slope)?.over(c * 2)
    }
}

fn integers(list: impl IntoIterator<Item: ToNumber>) -> Result<Vec<BigInt>> {
    list.into_iter().map(|term| term.to_integer()).collect()
}

/// The a, b, c and d of a run of terms. The run's own value is a/c.
pub(super) fn matrix(terms: &[BigInt]) -> [BigInt; 4] {
    match terms {
        [] => [1, 0, 0, 1].map(BigInt::from),
        [term] => [term.clone(), 1.into(), 1.into(), 0.into()],
        _ => {
            let (left, right) = terms.split_at(terms.len() / 2);
            let ([a, b, c, d], [e, f, g, h]) = (matrix(left), matrix(right));
            [&a * &e + &b * &g, a * &f + b * &h, &c * e + &d * g, c * f + d * h]
        }
    }
}

impl fmt::Display for ContinuedFraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |terms: &[BigInt]| {
            terms.iter().map(BigInt::to_string).collect::<Vec<_>>().join(", ")
        };
        f.write_str(&notation(&self.terms, &self.period, join))
    }
}

/// The bracket notation, with each list of terms written by `to_text`.
pub(crate) fn notation<T>(
    terms: &[T],
    period: &[T],
    to_text: impl Fn(&[T]) -> String,
) -> String {
    let (first, rest) = terms.split_at(terms.len().min(1));
    let first = to_text(first);
    match (rest, period) {
        ([], []) => format!("[{first}]"),
        (_, []) => format!("[{first}; {}]", to_text(rest)),
        ([], _) => format!("[{first}; ({})]", to_text(period)),
        _ => format!("[{first}; {}, ({})]", to_text(rest), to_text(period)),
    }
}
