//! Recognises unsupported file formats, and says how to convert each.

use crate::{Error, ErrorKind};

const OSMIUM: &str = "OpenStreetMap's own format. Convert it with: osmium \
                      export FILE -o map.geojson";

/// Signatures to look for in a file's first bytes, with whitespace removed. A
/// leading `\n` anchors a signature to the start of the file.
#[rustfmt::skip]
const KINDS: [(&[&[u8]], &str); 11] = [
    (&[b"\n\x1f\x8b"], "compressed with gzip. Unpack it first"),
    (&[b"\nPK\x03\x04"], "a spreadsheet or an archive. Save the map as CSV, or \
        build the library with its feature xlsx"),
    (&[b"\n\xd0\xcf\x11\xe0"], "an old or a locked spreadsheet. Save it as .xlsx or CSV"),
    (&[b"OSMHeader", b"<osm"], OSMIUM),
    (&[b"\"osm3s\":"], "Overpass's own JSON. In overpass turbo, export GeoJSON"),
    (&[b"\n<"], "XML or a web page. Export the map as CSV or GeoJSON"),
    (&[b"graph["], "GML. Save its edges as rows of from,to,length"),
    (&[b"\ngraph", b"\ndigraph", b"\nstrict"], "Graphviz's DOT. Save its edges as rows of from,to,length"),
    (&[b"{'weight':", b"{'length':"], "a networkx edge list. Save it with write_weighted_edgelist"),
    (&[b"pauxspco"], "a DIMACS .co file, with no roads. Open the .gr file beside it"),
    (&[b"\n[{", b"\n[["], "a JSON list. Save the map as rows of from,to,length"),
];

/// A better error for a file that failed to parse, if its format is recognised.
pub(super) fn explain(bytes: &[u8]) -> Option<Error> {
    let start = bytes.iter().take(1000).filter(|it| !it.is_ascii_whitespace());
    let start = Vec::from_iter(b"\n".iter().chain(start).copied());
    let has = |mark: &&[u8]| start.windows(mark.len()).any(|it| it == *mark);
    let (_, kind) = KINDS.iter().find(|it| it.0.iter().any(has))?;
    Some(Error::new(ErrorKind::BadInput, format!("This is {kind}.")))
}
