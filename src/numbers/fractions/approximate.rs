//! Fractions that are close to a number.
//!
//! Each convergent is made from the two before it: the new term times the
//! last, plus the one before that, on top and bottom alike. They fall on
//! alternate sides of the number, and close in on it.

use super::terms;
use crate::Result;
use crate::error::refuse;
use crate::numbers::{BigInt, Number, ToNumber};
use crate::words::{brief, quantity};

// ANCHOR: best
/// The nearest fraction whose denominator is at most `limit`. Of two that
/// are equally near, the one with the smaller denominator, or else the lower.
pub fn best(number: impl ToNumber, limit: impl ToNumber) -> Result<Number> {
    let (number, limit) = (number.to_number()?, Convergent::limit(limit)?);
    let (mut older, mut newer) = Convergent::seeds();
    for term in terms(&number) {
        let next = newer.then(&term, &older);
        if next.bottom > limit {
            // The whole term is too much, so take as much of it as fits.
            let part = (limit - &older.bottom) / &newer.bottom;
            let rival = newer.then(&part, &older);
            return newer.or_nearer(&rival, &number);
        }
        (older, newer) = (newer, next);
    }
    Ok(number)
}
// ANCHOR_END: best

/// A top and a bottom on the way to a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Convergent {
    /// The numerator.
    pub top: BigInt,
    /// The denominator.
    pub bottom: BigInt,
}

impl Convergent {
    /// 0/1 and 1/0, which stand before the first convergent.
    pub fn seeds() -> (Self, Self) {
        let pair = |top: u8, bottom: u8| Self {
            top: top.into(),
            bottom: bottom.into(),
        };
        (pair(0, 1), pair(1, 0))
    }

    /// The convergent that follows `older` and this one, given the next term.
    #[must_use]
    pub fn then(&self, term: &BigInt, older: &Self) -> Self {
        Self {
            top: term * &self.top + &older.top,
            bottom: term * &self.bottom + &older.bottom,
        }
    }

    /// The top over the bottom.
    pub fn value(&self) -> Result<Number> {
        Number::from(self.top.clone()).over(&self.bottom)
    }

    /// The value of this or of `rival`, whichever is nearer to `number`.
    /// A tie goes to this one.
    pub fn or_nearer(&self, rival: &Self, number: &Number) -> Result<Number> {
        let (own, other) = (self.value()?, rival.value()?);
        let past_halfway = number.minus(own.plus(&other)?.over(2)?)?;
        let gain = past_halfway.times(own.minus(&other)?)?;
        Ok(if gain.is_negative() { other } else { own })
    }

    /// Reads the largest denominator allowed, which must be 1 or more.
    pub fn limit(limit: impl ToNumber) -> Result<BigInt> {
        let limit = limit.to_integer()?;
        if limit < 1.into() {
            refuse!(
                BadInput,
                "The largest denominator must be 1 or more, not {}.",
                brief(&limit),
            );
        }
        Ok(limit)
    }
}

/// A number's first convergents. End a cell with it to see their errors.
///
/// ```
/// use perfect_play::numbers::fractions::Convergents;
///
/// let close = Convergents::of("√2", 4)?;
/// assert_eq!(close.values()[3].to_string(), "17/12");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Convergents {
    pub(crate) number: Number,
    pub(crate) terms: Vec<BigInt>,
    values: Vec<Number>,
}

impl Convergents {
    /// Each is about as long as its place in the list, so the memory grows
    /// with the square of their count.
    pub(crate) const MAX_COUNT: usize = 10_000;

    /// The first `count`, or all of them if there are fewer.
    pub fn of(number: impl ToNumber, count: usize) -> Result<Self> {
        if !(1..=Self::MAX_COUNT).contains(&count) {
            let most = quantity(Self::MAX_COUNT);
            refuse!(TooLarge, "Ask for 1 to {most} convergents, not {count}.");
        }
        let number = number.to_number()?;
        let (mut older, mut newer) = Convergent::seeds();
        let (mut kept, mut values, mut bits) = (Vec::new(), Vec::new(), 0);
        for term in terms(&number).take(count) {
            older = newer.then(&term, &older);
            std::mem::swap(&mut older, &mut newer);
            bits += newer.top.bits() + newer.bottom.bits();
            if bits > 1 << 30 {
                refuse!(TooLarge, "These would fill 128 MB. Ask for fewer.");
            }
            values
                .push(Number::lowest(newer.top.clone(), newer.bottom.clone()));
            kept.push(term);
        }
        Ok(Self { number, terms: kept, values })
    }

    /// The convergents, from the whole part on.
    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// How far a value is from the number, as 1 part in how many, rounded
    /// down. That is negative if it is too small, and `None` if it is exact.
    pub(crate) fn error(&self, value: &Number) -> Option<BigInt> {
        let parts = value.minus(&self.number).ok()?.reciprocal().ok()?;
        Some(if parts.is_negative() {
            -parts.negated().floor()
        } else {
            parts.floor()
        })
    }
}
