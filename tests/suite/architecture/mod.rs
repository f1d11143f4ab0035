//! Imports run one way, as docs/architecture.md says.

mod imports;

use crate::support::{ROOT, assert_has, between, read};
use imports::{Graph, Module};
use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the top down. A module may use those in later rows.
const LIBRARY: &[&str] = &[
    "web",
    "query",
    "exercises versus",
    "show",
    "figures",
    "games roads",
    "numbers",
    "budget digits error grouping words",
];

const COMMAND: &[&str] = &[
    "doctor",
    "class init lab serve solve",
    "ticket",
    "http site",
    "manual notebook",
    "cells wasm",
    "chapter origin toolchain",
    "project",
    "bad_input files hash parallel process progress terminal",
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

/// Sets of files under `folder` that import each other.
fn circles(graph: &Graph, folder: &str) -> Vec<Vec<String>> {
    let modules: BTreeSet<_> = graph.iter().flat_map(|(a, b)| [a, b]).collect();
    let mut inside = DiGraph::<String, ()>::new();
    let nodes: BTreeMap<_, _> = (modules.into_iter())
        .filter(|module| module.join("/").starts_with(folder))
        .map(|module| (module, inside.add_node(module.join("/"))))
        .collect();
    let ends =
        |(a, b): &(Module, Module)| Some((*nodes.get(a)?, *nodes.get(b)?));
    inside.extend_with_edges(graph.iter().filter_map(ends));
    assert!(inside.edge_count() > 0, "{folder}");
    let circles = tarjan_scc(&inside).into_iter().filter(|set| set.len() > 1);
    circles
        .map(|set| set.iter().map(|&n| inside[n].clone()).collect())
        .collect()
}

#[test]
fn imports_run_down_the_layers() {
    assert_eq!(wrong_way(&library(), LIBRARY), [""; 0]);
    assert_eq!(wrong_way(&command(), COMMAND), [""; 0]);
}

#[test]
fn no_files_of_the_command_the_reader_or_the_drawings_import_each_other() {
    let library = library();
    for (graph, folder) in [
        (&command(), ""),
        (&library, "figures/roads"),
        (&library, "roads/layout"),
        (&library, "roads/read"),
    ] {
        assert_eq!(circles(graph, folder), [[""; 0]; 0]);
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
        assert_eq!(circles(&graph, "").len(), 1, "{code}");
    }
}

#[test]
fn the_table_of_topics_names_files_that_exist() {
    let page = read(format!("{ROOT}/docs/architecture.md"));
    let table = between(&page, "\n| topic |", "\n\n")[0];
    let mut rows =
        table.lines().map(|row| row.trim_matches(['|', ' ']).split('|'));
    let folders: Vec<_> = rows.next().unwrap().collect();
    let mut checked = 0;
    for row in rows.skip(1) {
        for (folder, entry) in folders.iter().zip(row.skip(1)) {
            let folder = folder.split('`').nth(1).unwrap_or("");
            for name in entry.split('`').skip(1).step_by(2) {
                let path = Path::new(ROOT).join("src").join(folder).join(name);
                assert!(
                    path.exists() || path.with_extension("rs").exists(),
                    "{path:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 40);
}
