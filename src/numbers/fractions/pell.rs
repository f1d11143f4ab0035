//! Pell's equation, x² − d·y² = 1.
//!
//! A solution makes x/y so close to √d that it must be a convergent. The
//! first stops just before the last term of the period, or of the second
//! period if the length is odd.

use super::continued::matrix;
use super::{Convergent, expand, terms};
use crate::error::refuse;
use crate::numbers::{BigInt, Number, ToNumber, root};
use crate::words::brief;
use crate::{Budget, Result};
use num_traits::Signed;

// ANCHOR: search_pell
/// Tries the convergents of √d until one solves x² − d·y² = 1.
pub fn search_pell(d: impl ToNumber, budget: &mut Budget) -> Result<Pell> {
    let (d, root) = Pell::root(d)?;
    let (mut older, mut newer) = Convergent::seeds();
    for term in terms(&root) {
        let next = newer.then(&term, &older);
        let (x, y) = (&next.top, &next.bottom);
        if x * x - &d * y * y == BigInt::from(1) {
            return Ok(Pell::new(d, next.top, next.bottom));
        }
        budget.pay(x.bits(), "Use `pell`, which needs no search.")?;
        (older, newer) = (newer, next);
    }
    unreachable!("the terms of a square root never end")
}
// ANCHOR_END: search_pell

/// The smallest solution with y above 0.
///
/// It is refused if d is a square, or if [`expand`] cannot hold the period.
///
/// ```
/// use perfect_play::numbers::fractions::pell;
///
/// let solution = pell(2)?;
/// assert_eq!((solution.x, solution.y), (3.into(), 2.into()));
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn pell(d: impl ToNumber) -> Result<Pell> {
    let (d, root) = Pell::root(d)?;
    let fraction = expand(root)?;
    let (whole, period) = (fraction.terms(), fraction.period());
    let [x, _, y, _] = matrix(&[whole, &period[..period.len() - 1]].concat());
    if period.len() % 2 == 0 {
        return Ok(Pell::new(d, x, y));
    }
    // Here x² − d·y² is −1, and squaring x + y√d squares that.
    let (x, y) = (&x * &x + &d * &y * &y, x * y * 2);
    Ok(Pell::new(d, x, y))
}

/// A solution of x² − d·y² = 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pell {
    /// The number in the equation.
    pub d: BigInt,
    /// The larger of the pair.
    pub x: BigInt,
    /// The smaller.
    pub y: BigInt,
}

impl Pell {
    /// A claim that `x` and `y` solve the equation. It is shown with what
    /// x² − d·y² really comes to.
    pub fn new(d: BigInt, x: BigInt, y: BigInt) -> Self {
        Self { d, x, y }
    }

    /// Reads d and takes its root, or says why there is nothing to solve.
    pub fn root(d: impl ToNumber) -> Result<(BigInt, Number)> {
        let d = d.to_integer()?;
        let name = brief(&d);
        if d.is_negative() {
            refuse!(BadInput, "Pell's equation needs d above 0, not {name}.");
        }
        if root::exact(&d).is_some() {
            refuse!(
                BadInput,
                "{name} is a square. Pell's equation needs a number that is \
                 not, like 61: two squares above 0 never differ by 1."
            );
        }
        let root = Number::from(d.clone()).sqrt()?;
        Ok((d, root))
    }
}
