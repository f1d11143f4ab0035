//! Counting the routes across a large pond.
//!
//! With no pad missing, [`halving`] does it all. Otherwise there are two
//! ways, and the cheaper is taken. One is to walk along the pads as the table
//! does, forgetting those that are out of reach. The other is to count as if
//! no pad were missing, and take away each route at the first gap it lands in.

use super::{Pond, halving};
use crate::Result;
use crate::error::refuse;
use crate::numbers::{BigInt, Integer, ToNumber};
use crate::words::{brief, quantity};
use std::collections::VecDeque;

/// The estimated work that is allowed: about half a minute.
const MAX_WORK: f64 = 3e10;
/// The most bytes that a walk may hold at once.
const MAX_HELD: f64 = 5e8;

/// The exact number of routes. A pond of 0 pads has one.
///
/// A pond past 2,000,000 pads is refused at once, and so is one whose jumps
/// and missing pads would together take more than about half a minute.
pub fn count(pond: &Pond) -> Result<BigInt> {
    if pond.pads() > Pond::MAX_COUNTED {
        refuse!(
            TooLarge,
            "An exact count goes up to {} pads, not {}. Count modulo some \
             number to go further.",
            quantity(Pond::MAX_COUNTED),
            quantity(pond.pads()),
        );
    }
    count_with(pond, None)
}

/// The remainder when the number of routes is divided by `modulus`.
///
/// The time grows with the digits of the pads, and with the longest jump.
/// What would take more than about half a minute is refused at once.
pub fn count_modulo(pond: &Pond, modulus: impl ToNumber) -> Result<BigInt> {
    let modulus = modulus.to_integer()?;
    if modulus < 1.into() {
        let name = brief(&modulus);
        refuse!(BadInput, "The modulus must be 1 or more, not {name}.");
    }
    Ok(count_with(pond, Some(&modulus))?.mod_floor(&modulus))
}

fn count_with(pond: &Pond, modulus: Option<&BigInt>) -> Result<BigInt> {
    let (pads, gaps) = (pond.pads(), pond.missing().len() as f64);
    let jumps = pond.jumps_within(pads);
    let longest = jumps.last().copied().unwrap_or(0);
    if !pond.has(pads) {
        return Ok(BigInt::ZERO);
    }
    if longest > Pond::MAX_COUNTED {
        let most = quantity(Pond::MAX_COUNTED);
        refuse!(TooLarge, "A jump of {longest} is past the limit of {most}.");
    }
    let stretches = (gaps + 1.0) * (gaps + 2.0) / 2.0;
    let leaping = stretches * (halving::cost(pads, jumps, modulus) + 100.0);
    // A count has at most as many bits as there are pads.
    let words = modulus.map_or(pads / 2, BigInt::bits) as f64 / 64.0;
    let dividing = modulus.map_or(0.0, |_| 100.0 + 10.0 * words);
    let walking = match longest as f64 * (words * 16.0 + 32.0) {
        ..MAX_HELD => {
            pads as f64 * (jumps.len() as f64 * (words + 20.0) + dividing)
        }
        _ => f64::INFINITY,
    };
    if leaping.min(walking) > MAX_WORK {
        refuse!(
            TooLarge,
            "This pond would take more than half a minute to count. Try fewer \
             pads, shorter jumps, or fewer missing pads."
        );
    }
    Ok(if walking < leaping {
        walk(pond, longest, modulus)
    } else {
        leap(pond, modulus)
    })
}

fn walk(pond: &Pond, longest: u64, modulus: Option<&BigInt>) -> BigInt {
    // The counts of the pads within reach, nearest first.
    let mut recent = VecDeque::from([BigInt::from(1)]);
    for pad in 1..=pond.pads() {
        let mut routes = BigInt::ZERO;
        for from in pond.sources(pad) {
            routes += &recent[(pad - from - 1) as usize];
        }
        if let Some(modulus) = modulus {
            routes %= modulus;
        }
        recent.truncate(longest.saturating_sub(1) as usize);
        recent.push_front(routes);
    }
    recent.pop_front().unwrap_or_default()
}

fn leap(pond: &Pond, modulus: Option<&BigInt>) -> BigInt {
    let over = |distance: u64| {
        halving::routes(distance, pond.jumps_within(distance), modulus)
    };
    // For each gap, the routes that land in it and in no earlier one.
    let mut first_falls: Vec<(u64, BigInt)> = Vec::new();
    for &pad in pond.missing().iter().chain([&pond.pads()]) {
        let fallen = first_falls.iter().map(|(gap, n)| n * over(pad - gap));
        let mut routes = over(pad) - fallen.sum::<BigInt>();
        if let Some(modulus) = modulus {
            routes %= modulus;
        }
        first_falls.push((pad, routes));
    }
    first_falls.pop().unwrap_or_default().1
}
