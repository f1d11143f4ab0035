//! An allowance of work, so that a search which would run for a lifetime
//! stops and says so.
//!
//! It counts steps and not seconds. A search therefore stops at the same
//! place on every machine, and the count can be printed in a book.

use crate::Result;
use crate::error::refuse;
use crate::words::quantity;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How many steps a search may take, and how many it has taken.
///
/// ```
/// use perfect_play::Budget;
///
/// let mut budget = Budget::new(10);
/// assert!(budget.spend(7));
/// assert!(!budget.spend(7));
/// assert_eq!(budget.spent(), 7);
/// ```
#[derive(Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
    /// How deep the search is. Each [`DepthGuard`] has added 1.
    depth: Arc<AtomicUsize>,
}

impl Budget {
    /// A search that calls itself this many times fits on any stack.
    pub(crate) const MAX_DEPTH: usize = 1000;

    /// A budget of `limit` steps, none of them spent.
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0, depth: Arc::default() }
    }

    /// Pays for `steps` more, or returns `false` if too few are left.
    #[must_use = "a search must stop when its budget is spent"]
    pub fn spend(&mut self, steps: u64) -> bool {
        let affordable = steps <= self.limit - self.spent;
        if affordable {
            self.spent += steps;
        }
        affordable
    }

    /// Like [`spend`](Self::spend), for a search that ends with an error.
    /// `advice` is a sentence on what to try instead.
    pub fn pay(&mut self, steps: u64, advice: &str) -> Result<()> {
        if !self.spend(steps) {
            let limit = quantity(self.limit);
            refuse!(
                OverBudget,
                "The search gave up after {limit} steps. {advice}"
            );
        }
        Ok(())
    }

    /// Goes a level deeper for as long as the result is kept, if it may.
    pub(crate) fn descend(&self) -> Option<DepthGuard> {
        let depth = self.depth.fetch_add(1, Ordering::Relaxed);
        let guard = DepthGuard(Arc::clone(&self.depth));
        (depth < Self::MAX_DEPTH).then_some(guard)
    }

    /// The steps taken so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The steps allowed in all.
    pub fn limit(&self) -> u64 {
        self.limit
    }
}

/// One level of a search, which ends when this is dropped. It shares the count
/// and does not borrow it, since the levels below need the budget too.
pub(crate) struct DepthGuard(Arc<AtomicUsize>);

impl Drop for DepthGuard {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Clone for Budget {
    fn clone(&self) -> Self {
        Self { spent: self.spent, ..Self::new(self.limit) }
    }
}

impl PartialEq for Budget {
    fn eq(&self, other: &Self) -> bool {
        (self.limit, self.spent) == (other.limit, other.spent)
    }
}

impl Eq for Budget {}

/// Five million steps: a second or so of searching.
impl Default for Budget {
    fn default() -> Self {
        Self::new(5_000_000)
    }
}
