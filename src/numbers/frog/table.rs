//! A count for every pad, and what else can be read from them.

use super::{Pond, Route};
use crate::Result;
use crate::error::refuse;
use crate::numbers::{BigInt, ToNumber};
use crate::words::{brief, quantity};
use num_bigint::Sign;
use num_traits::{Signed, Zero};

// ANCHOR: tabulate
/// Counts the routes to each pad in turn.
pub fn tabulate(pond: &Pond) -> Result<Counts> {
    let mut counts = Counts::new(pond)?; // One route stays on the shore.
    for pad in 1..=pond.pads() {
        let routes = pond.sources(pad).map(|from| counts.to(from)).sum();
        counts.push(routes);
    }
    Ok(counts)
}
// ANCHOR_END: tabulate

/// How many routes lead to each pad of a pond.
///
/// ```
/// use perfect_play::numbers::frog::{Pond, tabulate};
///
/// let counts = tabulate(&Pond::new(4, 1..=2)?)?;
/// assert_eq!(counts.total(), &5.into());
/// assert_eq!(counts.route(4)?.jumps(), [2, 2]);
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    pond: Pond,
    counts: Vec<BigInt>,
}

impl Counts {
    /// The memory grows with the square of the pads: 25 MB for this many.
    pub(crate) const MAX_PADS: u64 = 20_000;

    /// The most additions: pads times jumps.
    pub(crate) const MAX_SUMS: u64 = 20_000_000;

    /// A table that holds only the shore, with its one route.
    pub fn new(pond: &Pond) -> Result<Self> {
        let (pads, jumps) = (pond.pads(), pond.jumps_within(pond.pads()).len());
        if pads > Self::MAX_PADS || pads * jumps as u64 > Self::MAX_SUMS {
            refuse!(
                TooLarge,
                "A table goes up to {} pads, and {} for pads times jumps. For \
                 the last pad alone, use `count`.",
                quantity(Self::MAX_PADS),
                quantity(Self::MAX_SUMS),
            );
        }
        Ok(Self { pond: pond.clone(), counts: vec![1.into()] })
    }

    /// Records the count for the next pad.
    pub fn push(&mut self, routes: BigInt) {
        self.counts.push(routes);
    }

    /// The pond that was counted.
    pub fn pond(&self) -> &Pond {
        &self.pond
    }

    /// The routes to one pad: 0 if it has not been counted.
    pub fn to(&self, pad: u64) -> &BigInt {
        static NONE: BigInt = BigInt::ZERO;
        let count = usize::try_from(pad).ok().and_then(|i| self.counts.get(i));
        count.unwrap_or(&NONE)
    }

    /// The routes to the last pad.
    pub fn total(&self) -> &BigInt {
        self.to(self.pond.pads())
    }

    /// The route at `index` in the order of [`Route`], counted from 0.
    ///
    /// The routes with the shortest last jump come first. If the index is
    /// past those, skip them all at once, and try the next jump.
    pub fn route(&self, index: impl ToNumber) -> Result<Route> {
        let mut index = index.to_integer()?;
        if index.is_negative() || index >= *self.total() {
            refuse!(
                BadInput,
                "There is no route {}: they are counted from 0, and this pond \
                 has {}.",
                brief(&index),
                brief(self.total()),
            );
        }
        let (mut pad, mut trail) = (self.pond.pads(), vec![self.pond.pads()]);
        while pad > 0 {
            let holds_it = |&from: &u64| {
                let is_here = index < *self.to(from);
                if !is_here {
                    index -= self.to(from);
                }
                is_here
            };
            let Some(from) = self.pond.sources(pad).find(holds_it) else {
                refuse!(CheckFailed, "The count for pad {pad} is too large.");
            };
            trail.push(from);
            pad = from;
        }
        Ok(Route::new(trail.into_iter().rev()))
    }

    /// A route drawn so that all are equally likely. The same seed gives
    /// the same route.
    pub fn random_route(&self, seed: u64) -> Result<Route> {
        if self.total().is_zero() || self.total().is_negative() {
            refuse!(BadInput, "No route reaches pad {}.", self.pond.pads());
        }
        let mut random = fastrand::Rng::with_seed(seed);
        let bits = self.total().bits();
        loop {
            // A remainder would favour small indices, so draw again instead.
            let bytes: Vec<_> =
                (0..bits.div_ceil(8)).map(|_| random.u8(..)).collect();
            let spare = 8 * bytes.len() as u64 - bits;
            let index = BigInt::from_bytes_le(Sign::Plus, &bytes) >> spare;
            if index < *self.total() {
                return self.route(index);
            }
        }
    }
}
