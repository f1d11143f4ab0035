//! Backward induction: everything about a game, from its endings upwards.
//!
//! A position is won if some option is lost, and lost if every option is
//! won. Normal and misère play differ only at an ending. The Grundy value
//! comes from the same pass: it is the least number that is not the value
//! of any option.

use super::walk::Walk;
use super::{Game, Play};
use crate::Result;
use crate::error::refuse;
use crate::games::Player;
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::HashMap;

/// Every position that can be reached from a start, solved.
///
/// See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Analysis<G> {
    graph: DiGraph<G, ()>,
    numbers: HashMap<G, Option<NodeIndex>>,
    facts: Vec<Facts>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    /// How long perfect play lasts under each kind of play, if the winner
    /// hurries and the loser delays. Whether it is odd tells who wins.
    normal_length: u32,
    misere_length: u32,
    pub grundy: u32,
    /// The longest that any game from here can last.
    pub height: u32,
}

impl Facts {
    fn length(self, play: Play) -> u32 {
        match play {
            Play::Normal => self.normal_length,
            Play::Misere => self.misere_length,
        }
    }

    pub fn mover_wins(self, play: Play) -> bool {
        let moves_last = self.length(play) % 2 == 1;
        moves_last == (play == Play::Normal)
    }

    /// How well a move to this position suits the player who makes it: a
    /// quick win is best, and a quick loss worst.
    fn score(self, play: Play) -> i64 {
        let haste = i64::from(u32::MAX - self.length(play));
        if self.mover_wins(play) { -haste } else { haste }
    }

    fn from_options(options: &[Self]) -> Self {
        let length = |play| {
            let best = options.iter().max_by_key(|next| next.score(play));
            best.map_or(0, |next| next.length(play) + 1)
        };
        let mut values: Vec<_> = options.iter().map(|o| o.grundy).collect();
        values.sort_unstable();
        let skip = |least, &value| least + u32::from(value == least);
        Self {
            normal_length: length(Play::Normal),
            misere_length: length(Play::Misere),
            grundy: values.iter().fold(0, skip),
            height: options.iter().map(|o| o.height + 1).max().unwrap_or(0),
        }
    }
}

impl<G: Game> Analysis<G> {
    /// Solves every position that can be reached from `start`, in time
    /// proportional to the number of moves between them.
    ///
    /// A game with a cycle is refused, and so is one past the limits.
    pub fn of(start: &G) -> Result<Self> {
        let Walk { graph, numbers, .. } = Walk::from(start)?;
        let mut facts: Vec<Facts> = Vec::with_capacity(graph.node_count());
        for node in graph.node_indices() {
            let options = graph.neighbors(node).map(|n| facts[n.index()]);
            facts.push(Facts::from_options(&options.collect::<Vec<_>>()));
        }
        Ok(Self { graph, numbers, facts })
    }

    /// The position that the analysis started from.
    pub fn start(&self) -> G {
        self.graph[NodeIndex::new(self.facts.len() - 1)].clone()
    }

    /// Every position, each after all of its options. The start is last.
    pub fn positions(&self) -> Vec<G> {
        self.graph.node_weights().cloned().collect()
    }

    /// The positions that are lost for the player to move: the P-positions.
    /// They are in the order of the numbers in their [labels](Game::label).
    #[doc(alias = "P-positions")]
    pub fn losing_positions(&self, play: Play) -> Vec<G> {
        let mut nodes = self.reading_order();
        nodes.retain(|&node| !self.facts(node).mover_wins(play));
        nodes.into_iter().map(|node| self.graph[node].clone()).collect()
    }

    /// Every position with its [Grundy value](Self::grundy), in the order of the
    /// numbers in their [labels](Game::label).
    #[doc(alias = "nimber", alias = "Sprague-Grundy")]
    pub fn grundy_values(&self) -> Vec<(G, u32)> {
        let pair = |node: NodeIndex| {
            (self.graph[node].clone(), self.facts(node).grundy)
        };
        self.reading_order().into_iter().map(pair).collect()
    }

    /// Who wins from the start.
    pub fn winner(&self, play: Play) -> Player {
        Player::winning(self.facts[self.facts.len() - 1].mover_wins(play))
    }

    /// Whether the player to move in `position` can force a win.
    pub fn mover_wins(&self, position: &G, play: Play) -> Result<bool> {
        Ok(self.facts(self.find(position)?).mover_wins(play))
    }

    /// The size of the row of Nim that `position` is worth, in normal play.
    /// It is 0 exactly when the player to move loses.
    pub fn grundy(&self, position: &G) -> Result<u32> {
        Ok(self.facts(self.find(position)?).grundy)
    }

    /// How many moves are left, if the winner hurries and the loser delays.
    pub fn moves_left(&self, position: &G, play: Play) -> Result<u32> {
        Ok(self.facts(self.find(position)?).length(play))
    }

    /// The options of `position` that leave the opponent lost, in the order
    /// of [`positions`](Self::positions).
    pub fn winning_moves(&self, position: &G, play: Play) -> Result<Vec<G>> {
        let mut nodes: Vec<_> =
            self.graph.neighbors(self.find(position)?).collect();
        nodes.retain(|&node| !self.facts(node).mover_wins(play));
        nodes.sort_unstable();
        Ok(nodes.into_iter().map(|node| self.graph[node].clone()).collect())
    }

    /// The option that wins soonest, or else the one that resists longest.
    /// There is none if the game is over.
    pub fn best_move(&self, position: &G, play: Play) -> Result<Option<G>> {
        let options = self.graph.neighbors(self.find(position)?);
        let best = options.max_by_key(|&node| self.facts(node).score(play));
        Ok(best.map(|node| self.graph[node].clone()))
    }

    /// The game as a [petgraph] graph, with an edge for each option. Its
    /// nodes are in the order of [`positions`](Self::positions).
    pub fn graph(&self) -> DiGraph<G, ()> {
        self.graph.clone()
    }

    pub(crate) fn borrow_graph(&self) -> &DiGraph<G, ()> {
        &self.graph
    }

    /// So that piles read 0, 1, 2, … however the search came upon them.
    pub(crate) fn reading_order(&self) -> Vec<NodeIndex> {
        let mut nodes: Vec<_> = self.graph.node_indices().collect();
        nodes.sort_by_cached_key(|&node| {
            let label = self.graph[node].label();
            let numbers = label.split(|c: char| !c.is_ascii_digit());
            numbers.flat_map(str::parse).collect::<Vec<u64>>()
        });
        nodes
    }

    pub(crate) fn facts(&self, node: NodeIndex) -> Facts {
        self.facts[node.index()]
    }

    fn find(&self, position: &G) -> Result<NodeIndex> {
        match self.numbers.get(position) {
            Some(&Some(node)) => Ok(node),
            _ => refuse!(
                BadInput,
                "({}) is not among the positions that `options` leads to \
                 from ({}), where this analysis started.",
                position.label(),
                self.start().label(),
            ),
        }
    }
}
