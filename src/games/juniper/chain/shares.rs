//! A ceiling on the length of a chain, from links that may be used in part.
//!
//! Add an imaginary number, 0, that is linked to all. A chain then closes into
//! a loop through 0. Give each number and each link a *share*: 1 if it is on
//! the loop, and 0 if not. Every chain keeps two kinds of *rule*. A number's
//! links have twice its share. And a set of numbers without 0 holds no loop of
//! its own, so links must lead out of it.
//!
//! Now put a *price* on each rule, and charge it to the shares in that rule.
//! A chain that keeps the rules pays nothing, or gains. So its length is at
//! most what could be had by taking just the shares that show a profit. That
//! holds for any prices at all, and [`Shares::ceiling`] adds it up exactly.
//!
//! Good prices are found by letting shares lie between 0 and 1, which makes a
//! linear program. Shares creep towards profit, and prices rise on the rules
//! that are broken. That is the primal–dual hybrid gradient method, with
//! Halpern's pull towards the starting point.

use crate::games::juniper::Board;

/// Prices are whole numbers of this part of a unit, when they are added up.
const UNIT: i64 = 1 << 20;
/// No price goes past this, so no sum overflows.
const DEAREST: f64 = 1e4;
/// A link with no share, that loses more than this, sits out a round.
const HOPELESS: f64 = 0.2;
/// A rule against a loop is dropped after so many rounds with no price.
const MAX_IDLE: u8 = 5;
/// About this many terms take as long as one step of a `Budget`.
pub(super) const TERMS_TO_A_STEP: usize = 40;

/// A share, and how many times it counts.
pub(super) type Term = (u32, i8);

/// Its terms add up to 0 at most.
pub(super) struct Rule {
    pub terms: Vec<Term>,
    price: f64,
    idle: u8,
}

impl Rule {
    pub fn new(terms: Vec<Term>) -> Self {
        Self { terms, price: 0.0, idle: 0 }
    }
}

/// The numbers from 0 come first in each list, and then the links.
pub(super) struct Shares {
    /// For each number, those that it is linked to, and where each link is.
    pub links: Vec<Vec<(u32, u32)>>,
    pub values: Vec<f64>,
    /// What each would gain at the latest prices.
    pub profits: Vec<f64>,
    /// Those that have been decided, one way or the other.
    pub fixed: Vec<Option<bool>>,
    /// First one for each number, which must add up to exactly 0.
    pub rules: Vec<Rule>,
}

impl Shares {
    pub fn new(board: &Board) -> Self {
        let mut links = vec![Vec::new(); board.size() as usize + 1];
        let mut count = links.len();
        for a in 1..=board.size() {
            for b in board.links_upwards(a).chain([0]) {
                links[a as usize].push((b, count as u32));
                links[b as usize].push((a, count as u32));
                count += 1;
            }
        }
        // Doubled, it weighs about as much as a rule against a loop.
        let rule = |(number, own): (u32, &Vec<(u32, u32)>)| {
            let terms = own.iter().map(|&(_, link)| (link, 2));
            Rule::new(terms.chain([(number, -4)]).collect())
        };
        let mut fixed = vec![None; count];
        fixed[0] = Some(true);
        Self {
            rules: (0..).zip(&links).map(rule).collect(),
            links,
            values: vec![0.0; count],
            profits: vec![0.0; count],
            fixed,
        }
    }

    /// A real number adds 1 to the length, and nothing else adds anything.
    fn worth(&self, share: usize) -> u8 {
        u8::from((1..self.links.len()).contains(&share))
    }

    /// The length that the shares add up to.
    pub fn length(&self) -> f64 {
        self.values[1..self.links.len()].iter().sum()
    }

    /// No chain of two or more that agrees with what is fixed is longer. The
    /// division at the end is exact too.
    pub fn ceiling(&mut self) -> f64 {
        let all = 0..self.values.len();
        let mut profits =
            Vec::from_iter(all.map(|it| i64::from(self.worth(it)) * UNIT));
        for rule in &self.rules {
            let price = (rule.price * UNIT as f64) as i64;
            for &(share, times) in &rule.terms {
                profits[share as usize] -= i64::from(times) * price;
            }
        }
        let taken = profits.iter().zip(&self.fixed);
        let taken =
            taken.filter(|&(&profit, fixed)| fixed.unwrap_or(profit > 0));
        let total: i64 = taken.map(|it| it.0).sum();
        self.profits =
            profits.iter().map(|&it| it as f64 / UNIT as f64).collect();
        total as f64 / UNIT as f64
    }

    /// Brings shares and prices nearer to their best. Returns `false` if `spend`
    /// said to stop, and then nothing has changed.
    pub fn improve(
        &mut self,
        turns: u32,
        mut spend: impl FnMut(u64) -> bool,
    ) -> bool {
        let mut round = Round::new(self);
        let terms: usize = round.rules.iter().map(Vec::len).sum();
        let steps = (1 + (terms + round.shares.len()) / TERMS_TO_A_STEP) as u64;
        for turn in 0..turns {
            round.turn(1.0 / f64::from(turn + 2));
            if !spend(steps) {
                return false;
            }
        }
        self.values.fill(0.0);
        for (&share, value) in round.players.iter().zip(&round.shares) {
            self.values[share] = value.best;
        }
        for (index, (rule, price)) in
            self.rules.iter_mut().zip(&round.prices).enumerate()
        {
            let is_idle = index >= self.links.len() && price.best < 1e-6;
            (rule.price, rule.idle) =
                (price.best, if is_idle { rule.idle + 1 } else { 0 });
        }
        self.rules.retain(|rule| rule.idle < MAX_IDLE);
        true
    }
}

/// A share or a price, on the move.
struct Mover {
    start: f64,
    now: f64,
    /// Its latest value within its limits. `now` overshoots that.
    best: f64,
    limits: (f64, f64),
    /// One that is in many sums must move in small strides.
    stride: f64,
}

impl Mover {
    fn new(start: f64, limits: (f64, f64), weight: u32) -> Self {
        let stride = 1.0 / f64::from(weight.max(1));
        Self { start, now: start, best: start, limits, stride }
    }

    /// Goes up a slope, and a little back to its start. Returns where twice the
    /// stride would have led.
    fn go(&mut self, slope: f64, pull: f64) -> f64 {
        self.best = (self.now + self.stride * slope)
            .clamp(self.limits.0, self.limits.1);
        let beyond = 2.0 * self.best - self.now;
        self.now = beyond + pull * (self.start - beyond);
        beyond
    }
}

/// The program for only those shares that have a chance.
struct Round {
    /// Where each of them is in the whole list.
    players: Vec<usize>,
    worths: Vec<f64>,
    slopes: Vec<f64>,
    rules: Vec<Vec<(u32, f32)>>,
    shares: Vec<Mover>,
    prices: Vec<Mover>,
}

impl Round {
    fn new(all: &Shares) -> Self {
        let has_chance = |&share: &usize| {
            let is_hopeful =
                all.profits[share] > -HOPELESS || all.values[share] > 1e-4;
            all.fixed[share].unwrap_or(is_hopeful || share < all.links.len())
        };
        let players = Vec::from_iter((0..all.values.len()).filter(has_chance));
        let mut seats = vec![None; all.values.len()];
        (0..)
            .zip(&players)
            .for_each(|(seat, &share)| seats[share] = Some(seat));
        let mut weights = vec![0; players.len()];
        let (mut rules, mut prices) = (Vec::new(), Vec::new());
        for (index, rule) in all.rules.iter().enumerate() {
            let (mut terms, mut weight) = (Vec::new(), 0);
            for &(share, times) in &rule.terms {
                let Some(seat) = seats[share as usize] else { continue };
                terms.push((seat, f32::from(times)));
                weights[seat as usize] += u32::from(times.unsigned_abs());
                weight += u32::from(times.unsigned_abs());
            }
            let least = if index < all.links.len() { -DEAREST } else { 0.0 };
            prices.push(Mover::new(rule.price, (least, DEAREST), weight));
            rules.push(terms);
        }
        let mover = |(&share, weight): (&usize, u32)| {
            let least = f64::from(all.fixed[share] == Some(true));
            Mover::new(all.values[share].max(least), (least, 1.0), weight)
        };
        let shares = players.iter().zip(weights).map(mover).collect();
        let worths =
            Vec::from_iter(players.iter().map(|&it| all.worth(it).into()));
        Self { players, slopes: worths.clone(), worths, rules, shares, prices }
    }

    fn turn(&mut self, pull: f64) {
        self.slopes.copy_from_slice(&self.worths);
        for (terms, price) in self.rules.iter().zip(&self.prices) {
            for &(seat, times) in terms {
                self.slopes[seat as usize] -= f64::from(times) * price.now;
            }
        }
        let ahead = &mut self.slopes;
        for (share, slot) in self.shares.iter_mut().zip(ahead.iter_mut()) {
            *slot = share.go(*slot, pull);
        }
        for (terms, price) in self.rules.iter().zip(&mut self.prices) {
            let term = |&(seat, times): &(u32, f32)| {
                f64::from(times) * ahead[seat as usize]
            };
            price.go(terms.iter().map(term).sum(), pull);
        }
    }
}
