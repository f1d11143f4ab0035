//! Files that are not read: what each is, and how to convert it.

use crate::{Error, ErrorKind, Result};

/// How a file starts that is not text.
const SIGNATURES: [(&[u8], &str); 4] = [
    (
        b"\x1f\x8b",
        "This is compressed with gzip. Unpack it first, with gunzip.",
    ),
    (
        b"PK\x03\x04",
        "This is a spreadsheet or an archive. Save the map as CSV. The page and \
         the command read .xlsx, and so does the library with its feature xlsx.",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "This is an old or a locked spreadsheet. Save it as .xlsx or CSV.",
    ),
    (
        b"\0\0\0\x0d\x0a\x09OSMHeader",
        "This is OpenStreetMap's PBF. Convert it with: osmium export FILE -o \
         map.geojson",
    ),
];

/// What the first lines of a text hold, once their spaces are gone.
const MARKS: [(&[&str], &str); 7] = [
    (
        &["<osm"],
        "This is OpenStreetMap's XML. Convert it with: osmium export FILE -o \
         map.geojson",
    ),
    (
        &["\"osm3s\":", "\"elements\":["],
        "This is Overpass's own JSON. In overpass turbo, choose Export and then \
         GeoJSON.",
    ),
    (
        &["<?xml", "<graphml", "<kml", "<gpx", "<html"],
        "This is XML or a web page. Export the map as CSV or as GeoJSON.",
    ),
    (
        &["graph["],
        "This is GML. Convert it in Python, with networkx as nx: \
         nx.to_pandas_edgelist(nx.read_gml(FILE, label='id')).to_csv('map.csv', \
         index=False). If it is directed, then add --one-way.",
    ),
    (
        &["{'weight':", "{'length':"],
        "This is a networkx edge list, with a Python dict on each line. Save it \
         with write_weighted_edgelist, or delete all but the number in each.",
    ),
    (
        &["pauxspco"],
        "This is a DIMACS .co file, which has coordinates but no roads. Open \
         the .gr file that goes with it.",
    ),
    (
        &["\n[{", "\n[["],
        "This is a JSON list, and not GeoJSON. Save the map as CSV, with rows \
         of from,to,length.",
    ),
];

const DOT: &str = "This is Graphviz's DOT. Convert it with: gvpr 'E{print(\
    tail.name, \",\", head.name, \",\", aget($, \"weight\"))}' FILE > map.csv. \
    If it is a digraph, then add --one-way.";

const ADJACENCY: &str = "This is an adjacency list, with several roads on a \
    line. Give each a line of its own, as from,to,length.";

pub(super) fn check_signature(bytes: &[u8]) -> Result<()> {
    match SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some(&(_, what)) => Err(Error::new(ErrorKind::BadInput, what)),
        None => Ok(()),
    }
}

/// A truer cause than the reader's, for a text that it has refused.
pub(super) fn explain(text: &str) -> Option<Error> {
    let start = &text[..text.floor_char_boundary(1000)];
    let packed = format!("\n{}", start.split_whitespace().collect::<String>());
    let has = |marks: &[&str]| marks.iter().any(|mark| packed.contains(mark));
    let is_dot = has(&["graph"]) && has(&["{"]) && has(&["--", "->"]);
    // A town, and then two or more of "neighbour,length".
    let has_pairs = |line: &str| {
        let is_pair = |word: &&str| {
            word.split_once(',').is_some_and(|(town, length)| {
                super::is_count(town) && super::is_count(length)
            })
        };
        let words = Vec::from_iter(line.split_whitespace());
        words.len() > 2
            && super::is_count(words[0])
            && words[1..].iter().all(is_pair)
    };
    let marked = MARKS.iter().find(|(marks, _)| has(marks)).map(|it| it.1);
    let what = marked.or(is_dot.then_some(DOT)).or(start
        .lines()
        .next()
        .is_some_and(has_pairs)
        .then_some(ADJACENCY))?;
    Some(Error::new(ErrorKind::BadInput, what))
}
