//! Towns and roads, as a map hands them out.

use super::length::Length;
use petgraph::graph::NodeIndex;

/// Where a town is: x grows to the east, and y to the north. On a map
/// [in degrees](super::Map::is_in_degrees) they are its longitude and latitude.
pub type Place = (f64, f64);

/// A town of some map. It stands for a place in that map's list, like an
/// index. Given to another map it means whichever town has that place, and if
/// none has, then a method that cannot return an error panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Town(pub(super) u32);

impl Town {
    /// Its place in the map's list of towns, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn node(self) -> NodeIndex {
        self.0.into()
    }
}

/// A road, as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Road {
    /// Where it starts.
    pub from: Town,
    /// Where it leads.
    pub to: Town,
    /// How long it is.
    pub length: Length,
    /// Whether it may only be driven in this direction.
    pub one_way: bool,
    /// Its number in the map's list of streets, from 1, or 0 if it has none.
    /// It is negative if the road runs against that street.
    pub(super) street: i32,
}

impl Road {
    pub(crate) fn new(
        from: Town,
        to: Town,
        length: Length,
        one_way: bool,
    ) -> Self {
        Self { from, to, length, one_way, street: 0 }
    }

    /// The same road, as it is to those who build it.
    pub(crate) fn two_way(self) -> Self {
        Self { one_way: false, ..self }
    }

    /// Its two towns, whichever way it runs.
    pub(crate) fn ends(&self) -> (Town, Town) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, street: -self.street, ..self }
    }
}
