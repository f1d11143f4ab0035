//! The connected components (*pieces*) of a street map, and the core of each.
//!
//! An export cuts streets off at its edge. That leaves islands, and one-way
//! stubs that can be entered but not left. A piece's *core* is its strongly
//! connected component with the most road length. The *main network* is the
//! core of the longest piece.

use crate::roads::road::{Road, Town};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;

#[derive(Clone)]
pub(crate) struct Pieces {
    /// Each town's piece, identified by the index of one of the piece's towns.
    pieces: Vec<usize>,
    /// The total road length of each piece, indexed by its identifier.
    lengths: Vec<f64>,
    is_in_core: Vec<bool>,
    pub main: usize,
}

impl Pieces {
    pub fn new(town_count: usize, roads: &[Road]) -> Self {
        let (mut groups, mut graph) =
            (UnionFind::new(town_count), DiGraph::<(), ()>::new());
        for road in roads {
            groups.union(road.from.index(), road.to.index());
            let back = (!road.one_way).then_some((road.to.0, road.from.0));
            graph.extend_with_edges(
                [(road.from.0, road.to.0)].into_iter().chain(back),
            );
        }
        let pieces = groups.into_labeling();
        // Label the strongly connected components in the same way.
        let mut sets = Vec::from_iter(0..town_count);
        for set in kosaraju_scc(&graph) {
            set.iter().for_each(|town| sets[town.index()] = set[0].index());
        }
        let [lengths, set_lengths] = [&pieces, &sets].map(|parts| {
            let mut lengths = vec![0.0; town_count];
            for road in roads
                .iter()
                .filter(|it| parts[it.from.index()] == parts[it.to.index()])
            {
                lengths[parts[road.from.index()]] += road.length.approximate();
            }
            lengths
        });
        let mut cores = Vec::from_iter(0..town_count);
        for set in 0..town_count {
            if set_lengths[set] > set_lengths[cores[pieces[set]]] {
                cores[pieces[set]] = set;
            }
        }
        // If the core has at most half of a piece's length, use the whole
        // piece.
        let is_in_core = |town: usize| {
            let core = cores[pieces[town]];
            sets[town] == core
                || 2.0 * set_lengths[core] <= lengths[pieces[town]]
        };
        let is_in_core = (0..town_count).map(is_in_core).collect();
        let main = (0..town_count)
            .rev()
            .max_by(|&a, &b| lengths[a].total_cmp(&lengths[b]));
        Self { main: main.unwrap_or(0), pieces, lengths, is_in_core }
    }

    pub fn of(&self, town: Town) -> usize {
        self.pieces[town.index()]
    }

    pub fn count(&self) -> usize {
        self.pieces
            .iter()
            .enumerate()
            .filter(|(town, piece)| town == *piece)
            .count()
    }

    pub fn is_in_core(&self, town: Town, piece: usize) -> bool {
        self.of(town) == piece && self.is_in_core[town.index()]
    }

    /// Whether a piece is a tenth as long as the main one, or more.
    pub fn is_large(&self, piece: usize) -> bool {
        10.0 * self.lengths[piece] >= self.lengths[self.main]
    }
}
