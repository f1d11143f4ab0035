//! Primes, by the sieve of Eratosthenes: go up through the numbers, and
//! whenever one has not been crossed out, cross out its multiples.

use crate::Result;
use crate::error::refuse;
use crate::words::quantity;

/// The largest limit that [`primes_up_to`] accepts.
const MAX_SIEVE: u32 = 100_000_000;

/// Every prime up to and including `limit`, ascending.
///
/// Takes a byte for each number. A limit past 100,000,000 is refused.
///
/// ```
/// use perfect_play::numbers::primes_up_to;
///
/// assert_eq!(primes_up_to(13)?, [2, 3, 5, 7, 11, 13]);
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn primes_up_to(limit: u32) -> Result<Vec<u32>> {
    if limit > MAX_SIEVE {
        let (most, limit) = (quantity(MAX_SIEVE), quantity(limit));
        refuse!(TooLarge, "The sieve goes up to {most}, not {limit}.");
    }
    let mut crossed_out = vec![false; limit as usize + 1];
    let mut primes = Vec::new();
    for number in 2..=limit {
        if !crossed_out[number as usize] {
            primes.push(number);
            // A smaller multiple has a smaller prime factor.
            let square = number.saturating_mul(number);
            for multiple in (square..=limit).step_by(number as usize) {
                crossed_out[multiple as usize] = true;
            }
        }
    }
    Ok(primes)
}

/// Whether one number is prime, by trial division.
pub(crate) fn is_prime(number: u32) -> bool {
    number > 1 && (2..=number.isqrt()).all(|d| !number.is_multiple_of(d))
}
