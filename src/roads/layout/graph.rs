//! What a layout is worked out from.

use petgraph::graph::UnGraph;

/// A connected part of a map, whose usual road has a length of 1.
pub(super) type Piece = UnGraph<usize, f64>;

/// A town, and its distance by road from every town.
pub(super) type Landmark = (usize, Vec<f64>);
