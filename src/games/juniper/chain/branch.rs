//! Makes a chain of the shares, or shows that the ceiling cannot be reached.
//!
//! Fix a few of the largest shares at 1, let the rest settle, and go on until
//! all are whole. If the ceiling falls below the target, take back the last
//! choice and fix it at 0 instead. If no choice is left to take back, no chain
//! is that long. This is *branch and cut*.

use super::loops;
use super::shares::Shares;
use crate::games::juniper::Board;
use fastrand::Rng;

/// How many turns the shares get before they are looked at.
const TURNS: u32 = 100;
/// The most shares that are fixed at once.
const MAX_BATCH: usize = 8;

struct Choice {
    share: usize,
    is_taken_back: bool,
}

pub(super) struct Brancher {
    pub shares: Shares,
    /// No chain is longer. It is also the target.
    pub at_most: usize,
    choices: Vec<Choice>,
    /// How many rounds have passed since anything was fixed.
    rounds: u32,
    /// How many more to fix at once. It starts afresh after a dead end.
    batch: usize,
    /// An early choice may be the poor one, so after `patience` dead ends it
    /// starts again, with more patience.
    dead_ends: u32,
    patience: u32,
    random: Rng,
}

impl Brancher {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self {
            shares: Shares::new(board),
            at_most: board.size() as usize,
            choices: Vec::new(),
            rounds: 0,
            batch: 1,
            dead_ends: 0,
            patience: 20,
            random: Rng::with_seed(seed),
        }
    }

    /// One round of work. Returns `None` if `spend` said to stop, and otherwise
    /// the chain that the shares come nearest to.
    pub fn work(
        &mut self,
        mut spend: impl FnMut(u64) -> bool,
    ) -> Option<Vec<u32>> {
        // The ceiling that holds for every chain deserves more care.
        let (turns, slack, most) = match self.choices.is_empty() {
            true => (3 * TURNS, 0.02, 60),
            false => (TURNS * (1 + self.rounds / 3), 0.08, 10),
        };
        self.shares.improve(turns, &mut spend).then_some(())?;
        self.rounds += 1;
        let (ceiling, chain) = (self.shares.ceiling(), self.nearest_chain());
        if self.choices.is_empty() {
            self.at_most = self.at_most.min(ceiling as usize).max(1);
        } else if ceiling < self.at_most as f64 {
            self.take_back();
            return Some(chain);
        }
        let is_whole = loops::forbid(&mut self.shares, slack, spend)? == 0;
        if is_whole && (ceiling - self.shares.length()).abs() < slack
            || self.rounds > most
        {
            self.choose();
        }
        Some(chain)
    }

    /// Whether the shares are for all chains, and have had time to mean something.
    pub fn is_good_guide(&self) -> bool {
        self.choices.is_empty() && self.rounds >= 3
    }

    pub fn has_chosen(&self) -> bool {
        !self.choices.is_empty()
    }

    /// From 0, it follows the largest share that leads somewhere new.
    fn nearest_chain(&self) -> Vec<u32> {
        let Shares { links, values, fixed, .. } = &self.shares;
        let (mut chain, mut is_used) = (Vec::new(), vec![false; links.len()]);
        let mut last = 0;
        loop {
            is_used[last] = true;
            let size = |link: u32| {
                fixed[link as usize].map_or(values[link as usize], f64::from)
            };
            let open = links[last].iter().filter(|it| !is_used[it.0 as usize]);
            let Some(&(next, _)) =
                open.max_by(|a, b| size(a.1).total_cmp(&size(b.1)))
            else {
                return chain;
            };
            chain.push(next);
            last = next as usize;
        }
    }

    /// Fixes some shares that are far apart. Numbers come before links, and
    /// shares that are whole already come last.
    fn choose(&mut self) {
        let Shares { links, values, fixed, .. } = &mut self.shares;
        let mut ranked = Vec::new();
        for (a, own) in (0..).zip(links.iter()) {
            for &(b, share) in own.iter().filter(|it| it.0 < a).chain([&(a, a)])
            {
                let value = values[share as usize];
                let rank = match (0.02..0.9).contains(&value) {
                    true => {
                        1.0 + value
                            + f64::from(a == b)
                            + 0.1 * self.random.f64()
                    }
                    false => value,
                };
                ranked.extend(fixed[share as usize].is_none().then_some((
                    rank,
                    share as usize,
                    [a, b],
                )));
            }
        }
        if ranked.is_empty() {
            // All is decided, and the chain that it makes has been seen.
            return self.take_back();
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut is_near, before) =
            (vec![false; links.len()], self.choices.len());
        for (rank, share, ends) in ranked {
            let count = self.choices.len() - before;
            if count == self.batch || count > 0 && rank < 1.4 {
                break;
            }
            if count == 0
                || values[share] > 0.4
                    && ends.iter().all(|&it| !is_near[it as usize])
            {
                for &(other, link) in
                    ends.iter().flat_map(|&it| &links[it as usize])
                {
                    is_near[other as usize] |= values[link as usize] > 0.05;
                }
                ends.iter().for_each(|&it| is_near[it as usize] = true);
                fixed[share] = Some(true);
                self.choices.push(Choice { share, is_taken_back: false });
            }
        }
        (self.rounds, self.batch) = (0, MAX_BATCH.min(self.batch + 1));
    }

    fn take_back(&mut self) {
        (self.rounds, self.batch) = (0, 1);
        self.dead_ends += 1;
        let is_afresh = self.dead_ends > self.patience;
        while let Some(Choice { share, is_taken_back }) = self.choices.pop() {
            self.shares.fixed[share] = None;
            if !is_taken_back && !is_afresh {
                self.shares.fixed[share] = Some(false);
                return self
                    .choices
                    .push(Choice { share, is_taken_back: true });
            }
        }
        if is_afresh {
            self.patience += self.patience / 2;
        } else {
            self.at_most -= 1;
        }
        self.dead_ends = 0;
    }
}
