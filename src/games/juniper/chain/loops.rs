//! Finds the sets of numbers in which shares have made a loop of their own.
//!
//! From any number on a chain, two ways lead to 0. So, with each link a pipe as
//! wide as its share, a flow of twice the number's share must get through. If
//! it cannot, the numbers that the flow does reach are a set that needs a rule.
//! The flow is Ford and Fulkerson's.

use super::shares::{Rule, Shares, Term};
use std::collections::BTreeSet;

/// No rule is added once they have this many terms, which take 8 bytes each.
const MAX_TERMS: usize = 20_000_000;

/// Adds a rule for each number that falls short by more than `slack`. Returns
/// how many, or `None` if `spend` said to stop.
pub(super) fn forbid(
    shares: &mut Shares,
    slack: f64,
    mut spend: impl FnMut(u64) -> bool,
) -> Option<usize> {
    let mut pipes = Pipes::new(shares);
    // The fullest go first. Each can then stand in for 0 for all the rest.
    let mut numbers = Vec::from_iter(1..shares.links.len());
    numbers.sort_by_key(|&it| -(shares.values[it] * 100.0).round() as i32);
    let mut room = MAX_TERMS
        .saturating_sub(shares.rules.iter().map(|it| it.terms.len()).sum());
    let old = shares.rules[shares.links.len()..].iter();
    let known = BTreeSet::from_iter(old.map(|rule| &rule.terms));
    let mut fresh = Vec::new();
    for number in numbers {
        let set = pipes.trap(number, 2.0 * shares.values[number] - slack);
        if let Some(set) = set.filter(|_| room > 0) {
            let terms = rule_for(shares, &set, number as u32);
            room = room.saturating_sub(terms.len());
            pipes.visits += terms.len() as u64;
            fresh.extend((!known.contains(&terms)).then_some(terms));
        }
        if !spend(std::mem::take(&mut pipes.visits) / 8) {
            return None;
        }
    }
    let count = fresh.len();
    shares.rules.extend(fresh.into_iter().map(Rule::new));
    Some(count)
}

/// If `number` is used, two links leave its set. That is to say that the links
/// inside are no more than its other numbers, which may take fewer terms.
fn rule_for(shares: &Shares, set: &[u32], number: u32) -> Vec<Term> {
    let (mut leaving, mut inside) = (vec![(number, 2)], Vec::new());
    for &member in set {
        inside.extend((member != number).then_some((member, -2)));
        for &(other, link) in &shares.links[member as usize] {
            if set.binary_search(&other).is_err() {
                leaving.push((link, -1));
            } else if other < member {
                inside.push((link, 2));
            }
        }
    }
    std::cmp::min_by_key(inside, leaving, Vec::len)
}

/// One way along a link. The pipe back is its neighbour, at `index ^ 1`.
#[derive(Clone, Copy)]
struct Pipe {
    to: usize,
    width: f64,
    room: f64,
}

struct Pipes {
    pipes: Vec<Pipe>,
    /// For each number, the pipes from it.
    exits: Vec<Vec<usize>>,
    is_drain: Vec<bool>,
    /// The pipe by which the present search came to each number.
    came_by: Vec<Option<usize>>,
    visits: u64,
}

impl Pipes {
    fn new(shares: &Shares) -> Self {
        let count = shares.links.len();
        let (mut pipes, mut exits) = (Vec::new(), vec![Vec::new(); count]);
        for (a, own) in shares.links.iter().enumerate() {
            for &(b, link) in own.iter().filter(|it| (it.0 as usize) < a) {
                let width = shares.values[link as usize];
                for (from, to) in [(a, b as usize), (b as usize, a)] {
                    if width > 1e-4 {
                        exits[from].push(pipes.len());
                        pipes.push(Pipe { to, width, room: width });
                    }
                }
            }
        }
        let is_drain = (0..count).map(|number| number == 0).collect();
        Self { pipes, exits, is_drain, came_by: vec![None; count], visits: 0 }
    }

    /// The set that traps this much flow from a number, sorted, if any does.
    /// Afterwards the number is a drain.
    fn trap(&mut self, number: usize, mut flow: f64) -> Option<Vec<u32>> {
        let (mut used, mut set) = (Vec::new(), None);
        while flow > 0.0 && set.is_none() {
            match self.path_from(number) {
                Ok(path) => {
                    let rooms = path.iter().map(|&pipe| self.pipes[pipe].room);
                    let least = rooms.fold(f64::MAX, f64::min);
                    for &pipe in &path {
                        self.pipes[pipe].room -= least;
                        self.pipes[pipe ^ 1].room += least;
                    }
                    flow -= least;
                    used.extend(path);
                }
                Err(reached) => set = Some(reached),
            }
        }
        for pipe in used.into_iter().flat_map(|pipe| [pipe, pipe ^ 1]) {
            self.pipes[pipe].room = self.pipes[pipe].width;
        }
        self.is_drain[number] = true;
        set
    }

    /// The fewest pipes with room that lead to a drain, or else all that is reached.
    fn path_from(&mut self, start: usize) -> Result<Vec<usize>, Vec<u32>> {
        let (mut reached, mut done, mut drain) = (vec![start], 0, None);
        while let (Some(&number), None) = (reached.get(done), drain) {
            for &pipe in &self.exits[number] {
                let Pipe { to, room, .. } = self.pipes[pipe];
                if room > 1e-6 && to != start && self.came_by[to].is_none() {
                    self.came_by[to] = Some(pipe);
                    reached.push(to);
                    drain = drain.or(self.is_drain[to].then_some(to));
                }
            }
            self.visits += self.exits[number].len() as u64;
            done += 1;
        }
        let before = |&pipe: &usize| self.came_by[self.pipes[pipe ^ 1].to];
        let path = drain.map(|it| {
            std::iter::successors(self.came_by[it], before).collect()
        });
        reached.iter().for_each(|&number| self.came_by[number] = None);
        path.ok_or_else(|| {
            reached.sort_unstable();
            reached.into_iter().map(|number| number as u32).collect()
        })
    }
}
