//! Pictures of petgraph's graphs.

use crate::support::{assert_has, between};
use perfect_play::figures::{self, Figure};
use perfect_play::games::juniper::Board;
use perfect_play::prelude::*;
use petgraph::prelude::*;

fn random(nodes: u32, edges: u32, name: &str) -> DiGraph<String, u32> {
    let (mut graph, mut random) = (DiGraph::new(), fastrand::Rng::with_seed(1));
    let add = |n| graph.add_node(format!("{name}{n}"));
    let all = Vec::from_iter((0..nodes).map(add));
    for weight in 0..edges {
        let [from, to] = [(); 2].map(|()| all[random.usize(..all.len())]);
        graph.add_edge(from, to, weight);
    }
    graph
}

pub fn gallery() -> Vec<Figure> {
    let sizes = [
        (0, 0),
        (1, 3),
        (2, 9),
        (9, 9),
        (12, 90),
        (40, 60),
        (41, 130),
        (61, 60),
        (3000, 9000),
        (20_001, 0),
    ];
    let pair = |(nodes, edges)| {
        let (short, long) = (
            random(nodes, edges, ""),
            random(nodes, edges, "A long name, at that: "),
        );
        let marked = short
            .edge_references()
            .step_by(3)
            .map(|e| (e.source(), e.target()));
        [
            figures::marked_graph(&short, short.node_indices().take(3), marked),
            figures::graph(&long),
        ]
    };
    sizes.into_iter().flat_map(pair).collect()
}

/// The labels in a value's picture, sorted.
fn labels(value: &dyn Show) -> Vec<String> {
    let html = value.show().to_page_html();
    let inside = |text: &str| text.split_once('>').unwrap().1.to_owned();
    let mut all = Vec::from_iter(
        between(&html, "<text", "</text>").into_iter().map(inside),
    );
    all.sort();
    all
}

#[test]
fn every_kind_of_graph_draws_itself_with_its_labels() {
    let borrowed = String::from("<a> \"b\"");
    let mut graph = DiGraph::new();
    let [a, b] = [&*borrowed, "c"].map(|name| graph.add_node(name));
    graph.extend_with_edges([
        (a, b, 1.5),
        (a, b, 2.0),
        (b, a, 1.0 / 3.0),
        (b, b, 4.0),
    ]);
    let all = ["&lt;a&gt; \"b\"", "1.5, 2.0", "4.0", "c", "~0.3333"];
    assert_eq!(labels(&graph), all);
    let mut stable = StableGraph::from(graph);
    assert_eq!(labels(&stable), all);
    stable.remove_node(a);
    assert_eq!(labels(&stable), ["4.0", "c"]);

    assert_eq!(
        labels(&UnGraphMap::<_, ()>::from_edges([('x', 'y')])),
        ["x", "y"]
    );
    assert_eq!(
        labels(&UnGraph::<u8, ()>::from_edges([(0, 1), (1, 0)])),
        ["0", "1", "×2"]
    );
    let matrix =
        petgraph::matrix_graph::UnMatrix::<(), u8>::from_edges([(0, 1, 7)]);
    assert_eq!(labels(&matrix), ["0", "1", "7"]);
    let mut csr = petgraph::csr::Csr::<(), u8, Undirected>::with_nodes(2);
    csr.add_edge(0, 1, 7);
    assert_eq!(labels(&csr), ["0", "1", "7"]);
    assert_eq!(labels(&Board::new(40).unwrap().graph()).len(), 40);
}

#[test]
fn only_a_directed_graph_has_arrows() {
    let heads = |value: &dyn Show| {
        value.show().to_page_html().matches("fill:var(--ink-quiet").count()
    };
    assert!(heads(&DiGraph::<(), ()>::from_edges([(0, 1)])) > 0);
    assert_eq!(heads(&UnGraph::<(), ()>::from_edges([(0, 1)])), 0);
}

#[test]
fn weights_of_a_readers_own_type_are_labels_too() {
    #[derive(Debug)]
    struct Town;
    let mut graph = Graph::<Town, ()>::new();
    graph.add_node(Town);
    assert_eq!(labels(&graph), ["Town"]);
}

#[test]
fn marks_fall_on_the_chosen_nodes_and_edges_and_strays_are_counted() {
    let graph = DiGraphMap::<_, ()>::from_edges([("a", "b"), ("b", "c")]);
    let figure =
        figures::marked_graph(&graph, ["c", "z"], [("a", "b"), ("c", "b")]);
    let svg = figure.to_svg();
    assert_has(figure.description(), "1 node and 1 edge are marked");
    assert!(
        between(&svg, "<g style=\"fill:var(--ink-paper", "</g>")[0]
            .ends_with(">c</text>")
    );
    assert_eq!(svg.matches("stroke:var(--ink-chosen").count(), 1);
    assert_has(&svg, "no place for 2 marks");
}
