//! The shortest route, by Dijkstra's algorithm and by A*.
//!
//! Give each town that has been reached a *label*: the length of the best
//! route to it so far. No road is negative, so the smallest label that is
//! still waiting cannot be beaten. *Settle* that town, and see whether its
//! roads improve its neighbours' labels.
//!
//! ```
//! use perfect_play::roads::{Map, shortest_path::dijkstra};
//!
//! let map = Map::parse("A B 3 \n B D 4 \n A C 5 \n C D 1")?;
//! let search = dijkstra(&map, "A", "D")?;
//! assert_eq!(search.route().unwrap().names(), ["A", "C", "D"]);
//! search.verify()?;
//! # Ok::<(), perfect_play::Error>(())
//! ```

mod a_star;
mod check;
mod compass;
mod dijkstra;
mod search;

pub use a_star::a_star;
pub use check::SearchReport;
pub use compass::Compass;
pub use dijkstra::dijkstra;
pub use search::{Search, Step};

use super::ruler::Metric;
use super::{Map, Route};
use crate::Result;

/// The shortest route, or `None` if there is none.
///
/// This is [`dijkstra()`], except that a complete map needs no search: no way
/// round beats a straight road. TSPLIB's rounding to the nearest whole number
/// spoils that, and such a map is searched.
pub fn shortest_route(
    map: &Map,
    from: &str,
    to: &str,
) -> Result<Option<Route>> {
    let map = &map.with_ends(from, Some(to))?;
    if map.town(from)? == map.town(to)? {
        return Route::through(map, [from]).map(Some);
    }
    match map.0.ruler {
        Some(ruler) if ruler.metric != Metric::Nearest => {
            Route::through(map, [from, to]).map(Some)
        }
        _ => Ok(dijkstra(map, from, to)?.route()),
    }
}
