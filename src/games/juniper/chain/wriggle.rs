//! A chain that wriggles, and so grows.
//!
//! The chain's head picks a number that it is linked to. If that is unused,
//! the chain grows. If it is the number just behind, the chain may shrink.
//! Otherwise the head joins on there, the link just past that place is cut,
//! and the loose end is the new head.
//!
//! Shrinking lets the chain back out of poor choices. It is allowed often at
//! first and then less and less, as in simulated annealing.

use super::shares::Shares;
use crate::games::juniper::Board;
use crate::games::juniper::Progress;
use crate::games::juniper::per_number::PerNumber;
use fastrand::Rng;

const UNUSED: u32 = u32::MAX;
/// The chance of shrinking when that is picked, at the start and at the end.
const HOT: f64 = 0.4;
const COLD: f64 = 0.015;
/// How many moves are made between reports.
const BATCH: u64 = 500;

pub(super) struct Wriggler {
    /// What the head picks from, at each number.
    links: Vec<Vec<u32>>,
    chain: Vec<u32>,
    /// Where each number stands in the chain.
    places: PerNumber<u32>,
    best: Vec<u32>,
    random: Rng,
}

impl Wriggler {
    pub fn new(board: &Board, seed: u64) -> Self {
        let links: Vec<_> =
            (0..=board.size()).map(|n| board.followers(n)).collect();
        let places = PerNumber::new(board.size(), UNUSED);
        let random = Rng::with_seed(seed);
        let mut wriggler =
            Self { links, chain: Vec::new(), places, best: Vec::new(), random };
        wriggler.restart(1);
        wriggler.best = wriggler.chain.clone();
        wriggler
    }

    pub fn best(&self) -> &[u32] {
        &self.best
    }

    /// Takes a chain that was found in another way as the best, if it is.
    pub fn offer(&mut self, chain: Vec<u32>) {
        if chain.len() > self.best.len() {
            self.best = chain;
        }
    }

    /// From now on the head favours links with a large share or a small loss.
    /// Each stands in its list once for each chance of being picked.
    pub fn follow(&mut self, shares: &Shares) {
        let chances = |link: usize| {
            let loss = 1.0 - shares.profits[link].min(0.0);
            let hope = 9.0 / (loss * loss * loss * loss * loss);
            (30.0 * shares.values[link].sqrt().sqrt() + hope).round() as usize
        };
        for (own, all) in self.links.iter_mut().zip(&shares.links) {
            let real = all.iter().filter(|it| it.0 != 0);
            let copies = |&(other, link): &(u32, u32)| {
                vec![other; chances(link as usize)]
            };
            let favoured = Vec::from_iter(real.flat_map(copies));
            if !favoured.is_empty() {
                *own = favoured;
            }
        }
    }

    /// Makes about this many moves, from hot to cold, unless it reaches the
    /// `goal` first. Returns `false` if it was told to stop.
    pub fn cool(
        &mut self,
        moves: u64,
        goal: usize,
        mut go_on: impl FnMut(Progress) -> bool,
    ) -> bool {
        let batches = moves.div_ceil(BATCH);
        for batch in 0..batches {
            // Quickly at first, and then slowly.
            let progress = batch as f64 / batches as f64;
            let chance = 1.0
                / (1.0 / HOT + progress * progress * (1.0 / COLD - 1.0 / HOT));
            let steps = (0..BATCH).map(|_| self.wriggle(chance)).sum();
            self.remember();
            if !go_on(Progress { steps, best: self.best.len() }) {
                return false;
            }
            if self.best.len() >= goal {
                break;
            }
        }
        true
    }

    /// One move. Returns its cost in steps.
    fn wriggle(&mut self, chance_of_shrinking: f64) -> u64 {
        let length = self.chain.len();
        let links = &self.links[self.chain[length - 1] as usize];
        if links.is_empty() || self.random.u8(..64) == 0 {
            // Under a rule of the reader's, the graph may be in pieces.
            if length == 1 {
                let number = self.random.u32(1..self.links.len() as u32);
                self.restart(number);
            }
            return self.reverse_from(0);
        }
        let next = links[self.random.u32(..links.len() as u32) as usize];
        match self.places[next] {
            UNUSED => {
                self.places[next] = length as u32;
                self.chain.push(next);
            }
            place if place as usize + 2 < length => {
                return self.reverse_from(place + 1);
            }
            _ if self.random.f64() < chance_of_shrinking => {
                self.remember();
                self.places[self.chain[length - 1]] = UNUSED;
                self.chain.pop();
            }
            _ => {}
        }
        1
    }

    fn reverse_from(&mut self, start: u32) -> u64 {
        let tail = &mut self.chain[start as usize..];
        tail.reverse();
        for (place, &number) in (start..).zip(&*tail) {
            self.places[number] = place;
        }
        1 + tail.len() as u64 / 256
    }

    fn restart(&mut self, number: u32) {
        self.chain.drain(..).for_each(|old| self.places[old] = UNUSED);
        self.places[number] = 0;
        self.chain.push(number);
    }

    fn remember(&mut self) {
        if self.chain.len() > self.best.len() {
            self.best.clone_from(&self.chain);
        }
    }
}
