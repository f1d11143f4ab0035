//! Edmonds' search, tuned for factors and multiples.
//!
//! The [plain search](super::blossom) grows one tree at a time. On a large
//! board its last few hundred trees each cover most of the board before they
//! find a single number. Here three things are different.
//!
//! - **Every single number has a tree, and the smallest tree grows first.**
//!   Two trees that grow towards each other meet while both are small.
//! - **When two meet, only those two are felled.** The others keep what they
//!   have learnt, and adopt the *orphans* that they had had to pass over.
//! - **No link is stored.** They come from the [`Sieve`].
//!
//! One invariant holds it together. If a link offers an even number
//! something (an unreached pair, a blossom or another tree), then one of its
//! ends is on the [`BucketQueue`]. So an empty queue means that no tree can grow.
//!
//! Nothing in that depends on how the forest came to be. To add a number or
//! take one away, we mend the invariant and [carry on](carry).

mod carry;
mod queue;
mod visit;

use super::Position;
use super::per_number::PerNumber;
use super::sieve::{Sieve, multiples};
use super::trees::{Label, Trees};
use crate::games::juniper::Progress;
use queue::BucketQueue;

/// Looking along this many links costs about as much as regrowing one pair.
const LINKS_IN_A_PAIR: u32 = 8;
/// How many visits are made between reports.
const VISITS_IN_A_REPORT: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Forest {
    pub trees: Trees,
    size: u32,
    pair_count: usize,
    /// For a number that is in a tree, the tree's index in `members`.
    tree_of: PerNumber<u32>,
    /// Whether one tree has passed over the number because another held it.
    /// No other number needs a second look when its tree is felled.
    is_wanted: PerNumber<bool>,
    /// For each tree, its root, and then the number by which each of its
    /// pairs was attached.
    members: Vec<Vec<u32>>,
    /// The indices of felled trees, to be used again.
    vacancies: Vec<u32>,
    queue: BucketQueue,
}

impl Forest {
    /// A quick first matching, with a seedling on each number it leaves out.
    pub fn new(position: &Position) -> Self {
        let size = position.board().size();
        let mut forest = Self {
            trees: Trees::new(size, position.moves()),
            size,
            pair_count: 0,
            tree_of: PerNumber::new(size, 0),
            is_wanted: PerNumber::new(size, false),
            members: Vec::new(),
            vacancies: Vec::new(),
            queue: BucketQueue::default(),
        };
        // Large numbers have few multiples, so they choose first. This comes
        // within 3% of the maximum.
        let mut is_used = PerNumber::new(size, false);
        position.moves().iter().for_each(|&number| is_used[number] = true);
        for number in (1..=size / 2).rev() {
            if !is_used[number]
                && let Some(other) =
                    multiples(number, size).rfind(|&n| !is_used[n])
            {
                (is_used[number], is_used[other]) = (true, true);
                forest.trees.set_partner(number, other);
                forest.trees.set_partner(other, number);
                forest.pair_count += 1;
            }
        }
        (1..=size).filter(|&n| !is_used[n]).for_each(|n| forest.add_tree(n));
        forest
    }

    /// Grows the trees until none can grow, and returns `true`. Now and then
    /// it tells `go_on` of the visits since last time and the pairs so far,
    /// and gives up if the answer is `false`.
    pub fn grow(
        &mut self,
        sieve: &Sieve,
        mut go_on: impl FnMut(Progress) -> bool,
    ) -> bool {
        let mut linked = Vec::new();
        while let Some(batch) = self.queue.next_batch() {
            for numbers in batch.numbers.chunks(VISITS_IN_A_REPORT) {
                for &number in numbers {
                    self.visit(number, batch.cost_limit, sieve, &mut linked);
                }
                let (steps, best) = (numbers.len() as u64, self.pair_count);
                if !go_on(Progress { steps, best }) {
                    return false;
                }
            }
        }
        true
    }

    fn add_tree(&mut self, root: u32) {
        let tree = self.vacancies.pop().unwrap_or_else(|| {
            self.members.push(Vec::new());
            self.members.len() as u32 - 1
        });
        self.members[tree as usize] = vec![root];
        self.tree_of[root] = tree;
        self.trees.set_label(root, Label::Even);
        self.schedule(root);
    }

    fn attach(&mut self, even: u32, odd: u32) {
        let (tree, partner) =
            (self.tree_of[even], self.trees.attach(even, odd));
        (self.tree_of[odd], self.tree_of[partner]) = (tree, tree);
        self.members[tree as usize].push(odd);
        self.schedule(partner);
    }

    /// Clears a tree away, and returns its root.
    fn remove_tree(&mut self, tree: u32) -> u32 {
        let members = std::mem::take(&mut self.members[tree as usize]);
        self.vacancies.push(tree);
        self.trees.set_label(members[0], Label::Unreached);
        for &odd in &members[1..] {
            self.trees.set_label(odd, Label::Unreached);
            self.trees.set_label(self.trees.partner(odd), Label::Unreached);
            if self.is_wanted[odd] {
                self.queue.add_orphan(odd);
            }
        }
        members[0]
    }

    fn tree_size(&self, member: u32) -> usize {
        self.members[self.tree_of[member] as usize].len()
    }

    fn schedule(&mut self, even: u32) {
        self.queue.add(even, cost(even, self.tree_size(even), self.size));
    }
}

/// What a visit to an even number puts at stake: its links, and the pairs
/// that will be felled if it meets another tree.
fn cost(even: u32, pairs: usize, size: u32) -> usize {
    pairs + (size / even / LINKS_IN_A_PAIR) as usize
}
