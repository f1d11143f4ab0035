//! What happens when a number's turn comes.

use super::{Forest, cost};
use crate::games::juniper::sieve::{Sieve, multiples};
use crate::games::juniper::trees::Label;

/// How many trees an orphan compares before it joins the smallest.
const OFFERS: usize = 4;

impl Forest {
    /// `linked` is room to list the links.
    pub(super) fn visit(
        &mut self,
        number: u32,
        cost_limit: usize,
        sieve: &Sieve,
        linked: &mut Vec<u32>,
    ) {
        match self.trees.label(number) {
            Label::Absent | Label::Odd => {}
            Label::Unreached if !self.is_wanted[number] => {}
            Label::Unreached => {
                sieve.list_factors(number, linked);
                self.adopt(number, linked);
            }
            // An even orphan has been reached again, and has its own place
            // in the queue.
            Label::Even if cost_limit == 0 => {}
            // Its tree has grown while it waited.
            Label::Even if self.tree_size(number) >= cost_limit => {
                self.schedule(number);
            }
            Label::Even => {
                sieve.list_factors(number, linked);
                linked.extend(multiples(number, self.size));
                retain_branchless(
                    linked,
                    self.trees.outside_blossom_of(number),
                );
                self.pass_over_odd(number, linked);
                self.explore(number, linked);
            }
        }
    }

    /// Drops the odd numbers, and notes those that another tree holds.
    fn pass_over_odd(&mut self, even: u32, linked: &mut Vec<u32>) {
        let tree = self.tree_of[even];
        retain_branchless(linked, |other| {
            let is_odd = self.trees.is_odd(other);
            self.is_wanted[other] |= is_odd & (self.tree_of[other] != tree);
            !is_odd
        });
    }

    /// Takes up what the links of an even number offer.
    fn explore(&mut self, even: u32, linked: &[u32]) {
        let tree = self.tree_of[even];
        let strangers = linked.iter().copied().filter(|&other| {
            self.trees.label(other) == Label::Even
                && self.tree_of[other] != tree
        });
        if let Some(other) = strangers.min_by_key(|&n| self.tree_size(n)) {
            self.remove_tree(tree);
            self.remove_tree(self.tree_of[other]);
            if self.is_wanted[even] {
                self.queue.add_orphan(even);
            }
            self.trees.augment(even, other);
            self.pair_count += 1;
            return;
        }
        for &other in linked.iter().rev() {
            match self.trees.label(other) {
                Label::Absent | Label::Odd => {}
                Label::Unreached => self.attach(even, other),
                Label::Even => {
                    let pairs = self.members[tree as usize].len();
                    self.trees.close_blossom(even, other, |new| {
                        self.queue.add(new, cost(new, pairs, self.size));
                    });
                }
            }
        }
    }

    /// Hangs an unreached number from a tree, if one is in reach. A small
    /// tree has first claim: shut in by a large one, it would only get out
    /// when that had covered the board, and would then have it felled.
    fn adopt(&mut self, orphan: u32, factors: &[u32]) {
        let linked =
            multiples(orphan, self.size).rev().chain(factors.iter().copied());
        let offers = linked.filter(|&n| self.trees.label(n) == Label::Even);
        let best = offers.take(OFFERS).min_by_key(|&n| self.tree_size(n));
        match best {
            Some(even) => self.attach(even, orphan),
            None => self.is_wanted[orphan] = false,
        }
    }
}

/// `Vec::retain` without a branch, so that the processor can go on fetching
/// what `keep` needs for later numbers while it waits for earlier ones.
fn retain_branchless(
    numbers: &mut Vec<u32>,
    mut keep: impl FnMut(u32) -> bool,
) {
    let (slice, mut kept) = (&mut numbers[..], 0);
    for index in 0..slice.len() {
        let number = slice[index];
        slice[kept] = number;
        kept += usize::from(keep(number));
    }
    numbers.truncate(kept);
}
