//! The exercises of *The shortest path* and *Kruskal's algorithm*.
//!
//! Each is tried on every map of up to four towns with roads of length 1, 2 or
//! 3, by the number of towns and then of roads. Then come invented countries
//! of 5 to 30 towns. All the roads are two-way, and every town can be reached.

mod maps;
mod routes;
mod trees;

pub use routes::{cyclist, shortest_route};
pub use trees::{closes_loop, spanning_tree};
