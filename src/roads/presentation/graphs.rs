//! How petgraph's graphs are shown: each draws itself.

use super::figures::graph::graph;
use crate::show::{Output, Show};
use petgraph::EdgeType;
use petgraph::csr::{Csr, EdgeReference};
use petgraph::graph::{Graph, IndexType, NodeIndex};
use petgraph::graphmap::{GraphMap, NodeTrait};
use petgraph::matrix_graph::{MatrixGraph, Nullable};
use petgraph::stable_graph::StableGraph;
use petgraph::visit::{EdgeFiltered, EdgeRef};
use serde_json::Value;
use std::fmt::Debug;
use std::hash::BuildHasher;

impl<N: Debug, E: Debug, Ty: EdgeType, Ix: IndexType> Show
    for Graph<N, E, Ty, Ix>
{
    fn show(&self) -> Output {
        graph(self).into()
    }
}

impl<N: Debug, E: Debug, Ty: EdgeType, Ix: IndexType> Show
    for StableGraph<N, E, Ty, Ix>
{
    fn show(&self) -> Output {
        graph(self).into()
    }
}

impl<N: Debug + NodeTrait, E: Debug, Ty: EdgeType, S: BuildHasher> Show
    for GraphMap<N, E, Ty, S>
{
    fn show(&self) -> Output {
        graph(self).into()
    }
}

impl<N: Debug, E: Debug, S, Ty, Null, Ix> Show
    for MatrixGraph<N, E, S, Ty, Null, Ix>
where
    S: BuildHasher,
    Ty: EdgeType,
    Null: Nullable<Wrapped = E>,
    Ix: IndexType,
{
    fn show(&self) -> Output {
        graph(self).into()
    }
}

impl<N: Debug, E: Debug, Ty: EdgeType, Ix: IndexType> Show
    for Csr<N, E, Ty, Ix>
{
    fn show(&self) -> Output {
        // An undirected one lists each edge from both ends.
        let once = |edge: EdgeReference<E, Ty, Ix>| {
            Ty::is_directed() || edge.source() <= edge.target()
        };
        graph(&EdgeFiltered::from_fn(self, once)).into()
    }
}

impl<Ix: IndexType> Show for NodeIndex<Ix> {
    fn show(&self) -> Output {
        self.index().show()
    }

    fn show_as_data(&self) -> Value {
        self.index().into()
    }
}
