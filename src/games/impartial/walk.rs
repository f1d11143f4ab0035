//! Lists every position that a game can reach, endings first.
//!
//! The walk is depth first, on a stack of its own, so a game may be as long
//! as memory allows. A position is numbered when all its options have been.
//! So each move leads to a smaller number, and any fact that follows from a
//! position's options can be worked out in one pass.

use super::Game;
use crate::Result;
use crate::error::refuse;
use crate::words::{quantity, series_by};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::HashMap;

/// The most positions that a game may reach. It may grow.
const MAX_POSITIONS: usize = 2_000_000;
/// The most moves between them, each counted by the
/// [weight](Game::weight) of where it leads. It may grow.
const MAX_MOVES: usize = 10_000_000;

pub(super) struct Walk<G> {
    pub graph: DiGraph<G, ()>,
    /// A position that is still on the stack has no number yet.
    pub numbers: HashMap<G, Option<NodeIndex>>,
    /// The moves listed so far, each by the weight of where it leads.
    weight: usize,
}

/// A position, part of the way through its options.
struct Visit<G> {
    position: G,
    waiting: std::vec::IntoIter<G>,
    done: Vec<NodeIndex>,
}

impl<G: Game> Walk<G> {
    pub fn from(start: &G) -> Result<Self> {
        let mut walk =
            Self { graph: DiGraph::new(), numbers: HashMap::new(), weight: 0 };
        let mut stack = vec![walk.open(start.clone())?];
        while let Some(mut visit) = stack.pop() {
            let Some(next) = visit.waiting.next() else {
                let number = walk.close(visit);
                if let Some(parent) = stack.last_mut() {
                    parent.done.push(number);
                }
                continue;
            };
            let seen = walk.numbers.get(&next).copied();
            visit.done.extend(seen.flatten());
            stack.push(visit);
            match seen {
                None => stack.push(walk.open(next)?),
                Some(None) => return cycle(&stack, &next),
                Some(Some(_)) => {}
            }
        }
        Ok(walk)
    }

    fn open(&mut self, position: G) -> Result<Visit<G>> {
        if self.numbers.len() >= MAX_POSITIONS {
            return too_large(MAX_POSITIONS, "positions");
        }
        // Counted as they come, since there may be no end to them.
        let mut options = Vec::new();
        for option in position.options() {
            self.weight += option.weight().max(1);
            if self.weight > MAX_MOVES {
                return too_large(
                    MAX_MOVES,
                    "moves, counting a bulky one as several",
                );
            }
            options.push(option);
        }
        self.numbers.insert(position.clone(), None);
        Ok(Visit { position, waiting: options.into_iter(), done: Vec::new() })
    }

    fn close(&mut self, mut visit: Visit<G>) -> NodeIndex {
        let number = self.graph.add_node(visit.position.clone());
        self.numbers.insert(visit.position, Some(number));
        // Two moves that lead to one position are one option.
        visit.done.sort_unstable();
        visit.done.dedup();
        for option in visit.done {
            self.graph.add_edge(number, option, ());
        }
        number
    }
}

fn too_large<T>(limit: usize, things: &str) -> Result<T> {
    refuse!(
        TooLarge,
        "This game has more than {} {things}. Start from a smaller position, \
         and make sure that the game must end.",
        quantity(limit)
    )
}

fn cycle<G: Game, T>(stack: &[Visit<G>], again: &G) -> Result<T> {
    let path = stack.iter().map(|visit| &visit.position);
    let round: Vec<_> =
        path.skip_while(|&p| p != again).chain([again]).collect();
    refuse!(
        BadInput,
        "This game can go round in a cycle for ever: {}. Every game must end.",
        series_by(&round, 8, |position| format!("({})", position.label()))
    )
}
