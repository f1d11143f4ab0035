//! Euclid's algorithm.
//!
//! Whatever divides two numbers divides their difference, and the other way
//! round. So taking the smaller from the larger, once or as often as it
//! will go, leaves the common divisors as they were. When one number is 0,
//! the other is the greatest of them.

use super::pair::ordered;
use crate::Result;
use crate::error::refuse;
use crate::words::quantity;

// ANCHOR: gcd
/// The greatest common divisor.
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
// ANCHOR_END: gcd

/// The pairs that the algorithm passes through, each with the larger first.
///
/// ```
/// use perfect_play::games::euclid::Steps;
///
/// let steps = Steps::by_remainders(40, 12)?;
/// assert_eq!(steps.pairs(), [(40, 12), (12, 4), (4, 0)]);
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    pairs: Vec<(u64, u64)>,
}

impl Steps {
    /// The most steps that are kept. Only subtraction can take so many.
    pub(crate) const MAX_STEPS: u64 = 1_000_000;

    /// Replacing the larger by its remainder: at most 91 steps.
    pub fn by_remainders(a: u64, b: u64) -> Result<Self> {
        Ok(Self::taking(ordered(a, b)?, |larger, smaller| larger % smaller))
    }

    /// Replacing the larger by the difference. A pair that would take more
    /// than 1,000,000 steps is refused.
    pub fn by_subtraction(a: u64, b: u64) -> Result<Self> {
        let divisions = Self::by_remainders(a, b)?.pairs.into_iter();
        let steps: u64 = divisions.flat_map(|(a, b)| a.checked_div(b)).sum();
        if steps > Self::MAX_STEPS {
            refuse!(
                TooLarge,
                "Subtraction would take {} steps, and the limit is {}. Use \
                 remainders.",
                quantity(steps),
                quantity(Self::MAX_STEPS),
            );
        }
        Ok(Self::taking(ordered(a, b)?, |larger, smaller| larger - smaller))
    }

    /// The pairs of a game in which each move shrinks the larger number.
    pub(crate) fn through(pairs: Vec<(u64, u64)>) -> Self {
        Self { pairs }
    }

    fn taking(start: (u64, u64), reduce: fn(u64, u64) -> u64) -> Self {
        let next = |&(larger, smaller): &(u64, u64)| {
            let rest = (smaller > 0).then(|| reduce(larger, smaller))?;
            Some((rest.max(smaller), rest.min(smaller)))
        };
        Self { pairs: std::iter::successors(Some(start), next).collect() }
    }

    /// Every pair, from the start to the greatest common divisor and 0.
    pub fn pairs(&self) -> Vec<(u64, u64)> {
        self.pairs.clone()
    }

    /// How many steps it took.
    pub fn step_count(&self) -> usize {
        self.pairs.len() - 1
    }
}

/// Bézout's identity for two numbers: `x * a + y * b == gcd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bezout {
    /// The first number.
    pub a: u64,
    /// The second number.
    pub b: u64,
    /// How many times `a` is taken.
    pub x: i128,
    /// How many times `b` is taken.
    pub y: i128,
    /// Their greatest common divisor.
    pub gcd: u64,
}

/// Runs the algorithm, keeping track of how each remainder is made from
/// `a` and `b`.
pub fn bezout(a: u64, b: u64) -> Bezout {
    let (mut this, mut next) = ((a, 1, 0), (b, 0, 1));
    while next.0 != 0 {
        let times = i128::from(this.0 / next.0);
        let (x, y) = (this.1 - times * next.1, this.2 - times * next.2);
        (this, next) = (next, (this.0 % next.0, x, y));
    }
    Bezout { a, b, x: this.1, y: this.2, gcd: this.0 }
}
