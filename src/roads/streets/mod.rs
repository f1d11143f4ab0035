//! Real streets, for a car, a bike or a walker.
//!
//! Each point of a line is a town, named `LAT,LON`, and the stretch to the next
//! point is a road. A map's roads are those open to one travel mode. It also
//! stores the closed ones, so that it can be converted to another mode.
//!
//! | module | job |
//! |---|---|
//! | `street` | who travels, and which ways a street runs for each |
//! | `tags`, `rules` | what OpenStreetMap says of a line, and who may then use it |
//! | `join` | joins lines that nearly meet |
//! | `network` | makes the map for a traveller |
//! | `pieces`, `ends` | the main network, and where on it a route starts and ends |
//! | `gaps` | says why there is no route |
//! | `flat` | kilometres east and north, for geometry near one place |

mod ends;
mod flat;
mod gaps;
mod join;
mod network;
pub(super) mod pieces;
mod rules;
pub(super) mod street;
mod tags;

pub(super) use join::Line;
pub use street::Travel;
pub(crate) use street::Way;
pub(super) use tags::Tags;
