//! Maps of towns and roads, the shortest route across one, and the shortest
//! network that joins it up.
//!
//! ```
//! use perfect_play::roads::Map;
//! use perfect_play::roads::{shortest_path::dijkstra, spanning_tree::kruskal};
//!
//! let roads = [("A", "B", 0.1), ("B", "C", 0.2), ("A", "C", 1.0)];
//! let map = Map::from_roads(roads)?;
//! let route = dijkstra(&map, "A", "C")?.route().expect("C can be reached");
//! assert_eq!(route.names(), ["A", "B", "C"]);
//! assert_eq!(kruskal(&map).length().to_string(), "0.3");
//! # Ok::<(), perfect_play::Error>(())
//! ```
//!
//! | to make a [`Map`] from | use |
//! |---|---|
//! | a list of roads | [`Map::from_roads`] |
//! | towns with coordinates, all joined by straight roads | [`Map::from_places`] |
//! | the same, by latitude and longitude | [`Map::from_degrees`] |
//! | a file, or text | [`Map::load`], [`Map::parse`] |
//! | a file that needs explaining | [`ReadOptions`] |
//! | streets, for another traveller | [`Map::by`] |
//! | a petgraph graph | [`Map::from_graph`] |
//! | a seed | [`Map::countryside`] |

pub mod shortest_path;
pub mod spanning_tree;

pub(crate) mod presentation;

mod build;
#[cfg(feature = "web")]
mod change;
mod convert;
mod countryside;
mod exits;
pub(crate) mod globe;
mod json;
mod layout;
mod length;
pub(crate) mod map;
mod names;
mod plane;
pub(crate) mod read;
mod road;
mod route;
mod ruler;
mod straight;
mod streets;

pub use globe::HELSINKI;
pub use length::{Length, ToLength};
pub use map::Map;
pub use read::{Format, ReadOptions, Traffic};
pub use road::{Place, Road, Town};
pub use route::Route;
pub use streets::Travel;
