//! The digits of π, from the Chudnovsky brothers' series.
//!
//! 426880 √10005 / π is the sum, from k = 0, of
//! (13591409 + 545140134 k) × (−1)^k (6k)! / ((3k)! (k!)³ 640320^(3k)).
//! Each term adds 14 digits. They are summed as one exact fraction, by
//! halves, so that the long multiplications are few.

use super::{BigInt, Number};
use crate::Result;
use crate::error::refuse;
use crate::words::quantity;

/// π, cut off after this many decimal places. So π lies between the result
/// and the next decimal of that length. The limit is 500,000.
///
/// ```
/// use perfect_play::numbers::pi;
///
/// assert_eq!(pi(4)?.decimal(10)?, "3.1415");
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn pi(places: usize) -> Result<Number> {
    if places > Number::MAX_DIGITS {
        refuse!(
            TooLarge,
            "The limit is {} places of π.",
            quantity(Number::MAX_DIGITS)
        );
    }
    let power = |exponent: usize| BigInt::from(10).pow(exponent as u32);
    let mut spare = 8;
    loop {
        let digits = places + spare;
        let (_, bottom, top) = terms(0, digits as u64 / 14 + 2);
        let root = (power(2 * digits) * 10005u32).sqrt();
        let scaled = root * 426_880u32 * bottom / top;
        // That is within 2 of the truth. Could the error reach our places?
        let low = (&scaled - 2) / power(spare);
        if low == (scaled + 2) / power(spare) {
            return Number::from(low).over(power(places));
        }
        spare *= 2;
    }
}

/// For the terms `from..to`: the top and the bottom of the factor that they
/// pass on to later terms, and their sum times that bottom.
fn terms(from: u64, to: u64) -> (BigInt, BigInt, BigInt) {
    if to - from > 1 {
        let middle = from.midpoint(to);
        let (left, right) = (terms(from, middle), terms(middle, to));
        let sum = left.2 * &right.1 + &left.0 * right.2;
        return (left.0 * right.0, left.1 * right.1, sum);
    }
    let k = i128::from(from);
    let (top, bottom) = match k {
        0 => (1, 1),
        _ => (
            -(6 * k - 5) * (2 * k - 1) * (6 * k - 1),
            k.pow(3) * (640_320i128.pow(3) / 24),
        ),
    };
    (top.into(), bottom.into(), (top * (13_591_409 + 545_140_134 * k)).into())
}
