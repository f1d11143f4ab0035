//! Pictures of any petgraph graph.

use super::diagram::Diagram;
use crate::draw::Figure;
use petgraph::visit::{
    GraphProp, IntoEdgeReferences, IntoNodeReferences, NodeIndexable, NodeRef,
};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

/// Any graph of petgraph's, with its weights as labels, as `Debug` writes them.
///
/// Up to 60 nodes are named, and up to 130 edges get arrows and labels. Past
/// 20,000 nodes or 200,000 edges, a note takes the place of the picture.
///
/// ```
/// use perfect_play::figures;
/// use petgraph::graphmap::DiGraphMap;
///
/// let hands = [("rock", "scissors"), ("scissors", "paper")];
/// let beats = DiGraphMap::<_, ()>::from_edges(hands);
/// assert!(figures::graph(&beats).to_svg().contains(">paper<"));
/// ```
#[doc(alias = "network", alias = "networkx")]
pub fn graph<G>(graph: G) -> Figure
where
    G: IntoNodeReferences + IntoEdgeReferences + NodeIndexable + GraphProp,
    G::NodeId: Eq + Hash,
    G::NodeWeight: Debug,
    G::EdgeWeight: Debug,
{
    marked_graph(graph, [], [])
}

/// The same as [`graph`], with some nodes and edges picked out. An edge is
/// given by its two ends.
///
/// ```
/// use perfect_play::{figures, games::juniper::Board};
///
/// let graph = Board::new(12)?.graph()?;
/// let pairs = petgraph::algo::maximum_matching(&graph);
/// let figure = figures::marked_graph(&graph, pairs.nodes(), pairs.edges());
/// assert!(figure.description().contains("10 nodes and 5 edges are marked"));
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn marked_graph<G>(
    graph: G,
    nodes: impl IntoIterator<Item = G::NodeId>,
    edges: impl IntoIterator<Item = (G::NodeId, G::NodeId)>,
) -> Figure
where
    G: IntoNodeReferences + IntoEdgeReferences + NodeIndexable + GraphProp,
    G::NodeId: Eq + Hash,
    G::NodeWeight: Debug,
    G::EdgeWeight: Debug,
{
    let labels = (|n: &G::NodeWeight| label(n), |e: &G::EdgeWeight| label(e));
    let mut diagram = Diagram::new(graph, labels);
    if diagram.is_too_large() {
        return diagram.figure();
    }
    // A `GraphMap` panics if it is asked for the index of a stranger.
    let ids = graph.node_references().map(|node| node.id());
    let places: HashMap<_, usize> = ids.zip(0..).collect();
    let place = |id| places.get(&id).copied();
    nodes.into_iter().for_each(|id| diagram.mark_node(place(id)));
    for (from, to) in edges {
        diagram.mark_edge(place(from).zip(place(to)));
    }
    diagram.figure()
}

/// What `Debug` writes, less the quotation marks round a string. A long
/// decimal is rounded, and a tilde owns up to that.
fn label(weight: &dyn Debug) -> String {
    let text = format!("{weight:?}");
    if let Ok(decimal) = text.parse::<f64>()
        && text.contains('.')
        && let Ok(rounded) = format!("{decimal:.3e}").parse::<f64>()
        && rounded != decimal
        && text.len() > 7
    {
        return format!("~{rounded:?}");
    }
    match serde_json::from_str(&text) {
        Ok(unquoted) => unquoted,
        _ if text == "()" => String::new(),
        _ => text.trim_matches(['"', '\'']).to_owned(),
    }
}
