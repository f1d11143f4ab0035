//! The tuned twin of [`best`](super::best), for limits of very many digits.
//!
//! Going from one convergent to the next touches every digit, a million times
//! over. But a term of b bits adds at most b bits to the denominator. So a
//! whole block of terms can be known to fit, and be applied as one matrix.
//! Each block closes over half of the gap to the limit, so few are needed.

use super::continued::matrix;
use super::{ContinuedFraction, Convergent};
use crate::numbers::{BigInt, Number};
use num_traits::Signed;

/// `fraction` must be the expansion of `number`, and `limit` at least 1.
pub(crate) fn best_by_blocks(
    number: &Number,
    fraction: &ContinuedFraction,
    limit: &BigInt,
) -> Convergent {
    let repeated = fraction.period().iter().cycle();
    let mut terms = fraction.terms().iter().chain(repeated).peekable();
    let (mut older, mut newer) = Convergent::seeds();
    while let Some(term) = terms.next() {
        let next = newer.then(term, &older);
        if next.bottom > *limit {
            let part = (limit - &older.bottom) / &newer.bottom;
            let rival = newer.then(&part, &older);
            return nearer(number, newer, rival);
        }
        (older, newer) = (newer, next);

        let (mut block, mut bits) = (Vec::new(), newer.bottom.bits());
        while let Some(term) = terms.next_if(|t| bits + t.bits() < limit.bits())
        {
            bits += term.bits();
            block.push(term.clone());
        }
        let [a, b, c, d] = matrix(&block);
        let mix = |x: &BigInt, y: &BigInt| Convergent {
            top: x * &newer.top + y * &older.top,
            bottom: x * &newer.bottom + y * &older.bottom,
        };
        (older, newer) = (mix(&b, &d), mix(&a, &c));
    }
    newer
}

/// As [`Convergent::or_nearer`], with no fraction to bring to lowest terms.
fn nearer(number: &Number, own: Convergent, rival: Convergent) -> Convergent {
    let (left, right) = (&own.top * &rival.bottom, &rival.top * &own.bottom);
    let (top, bottom) = (&left + &right, &own.bottom * &rival.bottom * 2u8);
    // The number less the midpoint top/bottom, times what clears both denominators.
    let [p, q, d, r] = number.parts();
    let (whole, times_root) = (p * &bottom - r * top, q * bottom);
    let side: BigInt =
        &whole * whole.abs() + &times_root * times_root.abs() * d;
    if (side * (left - right).signum()).is_negative() { rival } else { own }
}
