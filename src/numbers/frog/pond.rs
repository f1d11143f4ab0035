//! The pond: its pads, and the jumps that the frog can make.

use crate::Result;
use crate::error::refuse;
use crate::words::quantity;
use std::ops::RangeInclusive;

/// Pads in a row, numbered from 1. The shore is 0, and the frog must land
/// exactly on the last pad.
///
/// ```
/// use perfect_play::numbers::frog::Pond;
///
/// let pond = Pond::new(20, [1, 3, 4])?.without([17])?;
/// assert!(pond.sources(20).eq([19, 16]));
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pond {
    pads: u64,
    jumps: Vec<u64>,
    /// Typed ranges of jumps, which may reach too far to be listed.
    ranges: Vec<RangeInclusive<u64>>,
    missing: Vec<u64>,
}

impl Pond {
    /// The most jumps that may be listed, and the most missing pads.
    pub(crate) const MAX_LISTED: usize = 2_000_000;
    /// The most pads for an exact count, and the longest jump in any count.
    pub(crate) const MAX_COUNTED: u64 = 2_000_000;

    /// A pond with no pad missing. `jumps` may be a range, like `1..=2`, or
    /// a list, in any order. A jump of 0 is refused, and so is no jump.
    pub fn new(
        pads: u64,
        jumps: impl IntoIterator<Item = u64>,
    ) -> Result<Self> {
        let jumps = listed(jumps, "jumps")?;
        match jumps.first() {
            None => refuse!(BadInput, "The frog needs a jump, like 1..=2."),
            Some(0) => refuse!(
                BadInput,
                "A jump of 0 goes nowhere, and would give endless routes. \
                 Jumps start from 1."
            ),
            _ => Ok(Self {
                pads,
                jumps,
                ranges: Vec::new(),
                missing: Vec::new(),
            }),
        }
    }

    /// A pond whose jumps may reach far past it, as in `1..=u64::MAX`. Those
    /// that can never be made need not be listed.
    pub(crate) fn with_ranges(
        pads: u64,
        ranges: Vec<RangeInclusive<u64>>,
    ) -> Result<Self> {
        let useful = |range: &RangeInclusive<u64>| {
            *range.start()..=pads.clamp(*range.start(), *range.end())
        };
        let pond = Self::new(pads, ranges.iter().flat_map(useful))?;
        Ok(Self { ranges, ..pond })
    }

    /// Every jump, listed or not, as ascending ranges with gaps between them.
    pub(crate) fn jump_ranges(&self) -> Vec<RangeInclusive<u64>> {
        let ranges = self.ranges.iter().map(|r| (*r.start(), *r.end()));
        let all = self.jumps.iter().map(|&jump| (jump, jump)).chain(ranges);
        // Which end belongs to which start makes no difference to the union.
        let (mut starts, mut ends): (Vec<_>, Vec<_>) = all.unzip();
        starts.sort_unstable();
        ends.sort_unstable();
        let mut merged: Vec<RangeInclusive<u64>> = Vec::new();
        for (start, end) in starts.into_iter().zip(ends) {
            match merged.last_mut() {
                Some(last) if start - 1 <= *last.end() => {
                    *last = *last.start()..=end;
                }
                _ => merged.push(start..=end),
            }
        }
        merged
    }

    /// The same pond, with these pads gone as well.
    pub fn without(self, pads: impl IntoIterator<Item = u64>) -> Result<Self> {
        let all = self.missing.into_iter().chain(pads);
        let missing = listed(all, "missing pads")?;
        if let Some(pad) = missing.iter().find(|&&p| p == 0 || p > self.pads) {
            refuse!(
                BadInput,
                "There is no pad {pad} to take away: the shore is 0, and the \
                 last pad is {}.",
                self.pads,
            );
        }
        Ok(Self { missing, ..self })
    }

    /// The number of the last pad.
    pub fn pads(&self) -> u64 {
        self.pads
    }

    /// The jumps, ascending.
    pub fn jumps(&self) -> &[u64] {
        &self.jumps
    }

    /// The missing pads, ascending.
    pub fn missing(&self) -> &[u64] {
        &self.missing
    }

    /// Whether the frog could stand here.
    pub fn has(&self, pad: u64) -> bool {
        pad <= self.pads && self.missing.binary_search(&pad).is_err()
    }

    /// The places from which one jump lands on `pad`, nearest first.
    /// A missing pad has none.
    pub fn sources(&self, pad: u64) -> impl Iterator<Item = u64> {
        let jumps = if self.has(pad) { &self.jumps[..] } else { &[] };
        let back = jumps.iter().map_while(move |&jump| pad.checked_sub(jump));
        back.filter(|&from| self.has(from))
    }

    /// The jumps that do not overshoot `distance`.
    pub(super) fn jumps_within(&self, distance: u64) -> &[u64] {
        &self.jumps[..self.jumps.partition_point(|&jump| jump <= distance)]
    }
}

fn listed(list: impl IntoIterator<Item = u64>, what: &str) -> Result<Vec<u64>> {
    let mut list: Vec<_> =
        list.into_iter().take(Pond::MAX_LISTED + 1).collect();
    if list.len() > Pond::MAX_LISTED {
        let most = quantity(Pond::MAX_LISTED);
        refuse!(TooLarge, "That is too many {what}. The limit is {most}.");
    }
    list.sort_unstable();
    list.dedup();
    Ok(list)
}
