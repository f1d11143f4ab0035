//! How petgraph's graphs are shown: each draws itself.

use super::figures::graph as figures;
use super::figures::graph::labelled_graph;
use crate::show::{Output, Show};
use petgraph::EdgeType;
use petgraph::csr::{Csr, EdgeReference};
use petgraph::graph::{Graph, IndexType, NodeIndex};
use petgraph::graphmap::{GraphMap, NodeTrait};
use petgraph::matrix_graph::{MatrixGraph, Nullable};
use petgraph::stable_graph::StableGraph;
use petgraph::visit::{EdgeFiltered, EdgeRef};
use serde_json::Value;
use std::any::TypeId;
use std::fmt::Debug;
use std::hash::BuildHasher;

/// Any weights will do. Numbers, text and pairs of numbers become labels. For
/// weights of another type, call [`figures::graph`], which asks for `Debug`.
impl<N, E, Ty: EdgeType, Ix: IndexType> Show for Graph<N, E, Ty, Ix> {
    fn show(&self) -> Output {
        let figure = labelled_graph(self, everyday, everyday);
        let nodes = self.node_weights().take(1).map(everyday);
        let mut weights =
            nodes.chain(self.edge_weights().take(1).map(everyday));
        if weights.all(|weight| weight.is_some()) {
            return figure.into();
        }
        Output::from(figure).then(Output::text(
            "For labels from weights of your own type, end on \
             perfect_play::figures::graph(&graph).",
        ))
    }
}

/// `value`, if it is of an everyday type.
///
/// The impl above must take weights that are not `Debug`, since programs rely
/// on that. `Any` could ask a weight its type, but not if it is borrowed text.
#[expect(unsafe_code)]
fn everyday<T>(value: &T) -> Option<&dyn Debug> {
    macro_rules! recognise {
        ($($kind:ty),+) => {$(
            if typeid::of::<T>() == TypeId::of::<$kind>() {
                // SAFETY: `T` is this type, but for the lifetime of a `&str`.
                // That outlives `value`, and so it outlives the result.
                return Some(unsafe { &*std::ptr::from_ref(value).cast::<$kind>() });
            }
        )+};
    }
    recognise!((), bool, char, &str, String, f32, f64);
    recognise!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    recognise!((u32, u32), (u64, u64), (usize, usize), (i32, i32), (i64, i64));
    None
}

impl<N: Debug, E: Debug, Ty: EdgeType, Ix: IndexType> Show
    for StableGraph<N, E, Ty, Ix>
{
    fn show(&self) -> Output {
        figures::graph(self).into()
    }
}

impl<N: Debug + NodeTrait, E: Debug, Ty: EdgeType, S: BuildHasher> Show
    for GraphMap<N, E, Ty, S>
{
    fn show(&self) -> Output {
        figures::graph(self).into()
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
        figures::graph(self).into()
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
        figures::graph(&EdgeFiltered::from_fn(self, once)).into()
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
