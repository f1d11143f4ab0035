//! Imports run one way, as docs/architecture.md says.

mod imports;

use crate::support::{ROOT, assert_has};
use imports::{Graph, Module};
use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The shared folders, which know no topic.
const TOOLKITS: [&str; 4] = ["check", "draw", "show", "widget"];

/// From the top down. A module may use those in later rows.
const COMMAND: &[&str] = &[
    "doctor",
    "class init lab serve solve",
    "ticket",
    "http site",
    "manual notebook playground",
    "cells wasm",
    "chapter origin toolchain",
    "project",
    "analysis bad_input files harness hash parallel process progress terminal",
];

fn library() -> Graph {
    imports::of_crate(&Path::new(ROOT).join("src/lib.rs"))
}

fn command() -> Graph {
    imports::of_crate(&Path::new(ROOT).join("src/bin/perfect-play/main.rs"))
}

/// Imports that go up, or sideways in any row but the last.
fn wrong_way(graph: &Graph, layers: &[&str]) -> Vec<String> {
    let layer = |name: &String| {
        let has = |row: &&str| row.split(' ').any(|other| other == name);
        layers
            .iter()
            .position(has)
            .unwrap_or_else(|| panic!("{name} has no layer"))
    };
    let is_wrong =
        |(from, to): &&(Module, Module)| match (from.first(), to.first()) {
            (Some(from), Some(to)) if from != to => {
                layer(to) <= layer(from) && layer(to) + 1 < layers.len()
            }
            (Some(_), None) => true,
            _ => false,
        };
    let name = |(from, to): &(Module, Module)| {
        format!("{} -> {}", from.join("/"), to.join("/"))
    };
    graph.iter().filter(is_wrong).map(name).collect()
}

/// Sets of files that import each other.
fn circles(graph: &Graph) -> Vec<Vec<String>> {
    let modules: BTreeSet<_> = graph.iter().flat_map(|(a, b)| [a, b]).collect();
    let mut inside = DiGraph::<String, ()>::new();
    let nodes: BTreeMap<_, _> = (modules.into_iter())
        .map(|module| (module, inside.add_node(module.join("/"))))
        .collect();
    let ends =
        |(a, b): &(Module, Module)| Some((*nodes.get(a)?, *nodes.get(b)?));
    inside.extend_with_edges(graph.iter().filter_map(ends));
    let circles = tarjan_scc(&inside).into_iter().filter(|set| set.len() > 1);
    circles
        .map(|set| set.iter().map(|&n| inside[n].clone()).collect())
        .collect()
}

fn is_presentation(module: &Module) -> bool {
    module.iter().any(|name| name == "presentation")
}

/// The imports, as text, that `is_wrong` picks out.
fn imports(is_wrong: impl Fn(&Module, &Module) -> bool) -> Vec<String> {
    let wrong = library().into_iter().filter(|(from, to)| is_wrong(from, to));
    wrong.map(|(a, b)| format!("{} -> {}", a.join("/"), b.join("/"))).collect()
}

/// The folders that have a `presentation` in them.
fn topics() -> BTreeSet<Module> {
    let modules = library().into_iter().map(|it| it.0).filter(is_presentation);
    let folder = |it: Module| {
        it.into_iter().take_while(|it| it != "presentation").collect()
    };
    let topics = BTreeSet::from_iter(modules.map(folder));
    assert!(topics.len() >= 8, "{topics:?}");
    topics
}

fn is_toolkit(module: &Module) -> bool {
    module.first().is_some_and(|it| TOOLKITS.contains(&it.as_str()))
        || module == &["games", "contest"]
        || module == &["games", "playable"]
}

#[test]
fn the_mathematics_imports_no_presentation() {
    let is_mathematics = |it: &Module| {
        it.len() > 1
            && ["games", "numbers", "roads"].contains(&&*it[0])
            && !is_presentation(it)
            && !is_toolkit(it)
    };
    // A topic's `mod.rs` may re-export its own figures.
    let is_own = |from: &Module, to: &Module| {
        to.starts_with(from)
            && to.get(from.len()).is_some_and(|it| it == "presentation")
    };
    let wrong = imports(|from, to| {
        is_mathematics(from)
            && (is_presentation(to) || is_toolkit(to))
            && !is_own(from, to)
    });
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn a_toolkit_imports_no_topic() {
    let topics = topics();
    let is_topic =
        |it: &Module| topics.iter().any(|topic| it.starts_with(topic));
    assert_eq!(imports(|from, to| is_toolkit(from) && is_topic(to)), [""; 0]);
}

#[test]
fn the_commands_imports_run_down_its_layers() {
    assert_eq!(wrong_way(&command(), COMMAND), [""; 0]);
}

#[test]
fn no_files_import_each_other() {
    for graph in [command(), library()] {
        assert_eq!(circles(&graph), [[""; 0]; 0]);
    }
}

#[test]
fn a_wrong_import_is_seen_however_it_is_written() {
    let dir = crate::support::fresh("wrong imports");
    let write = |name: &str, code| crate::support::write(dir.join(name), code);
    write("lib.rs", "mod high; mod low; pub use high::Thing;");
    write("high/mod.rs", "mod inner; pub use inner::Thing;");
    write("high/inner.rs", "use crate::low; pub struct Thing;");
    for code in [
        "use crate::{high::{self, Thing as Other}};",
        "use crate::Thing;",
        "fn f() { vec![super::high::Thing]; }",
    ] {
        write("low.rs", code);
        let graph = imports::of_crate(&dir.join("lib.rs"));
        assert_has(
            &wrong_way(&graph, &["high", "low"]).concat(),
            "low -> high/inner",
        );
        assert_eq!(circles(&graph).len(), 1, "{code}");
    }
}
