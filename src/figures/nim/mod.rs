//! Pictures of Nim.
//!
//! | to see | use |
//! |---|---|
//! | the rows | [`matches()`] |
//! | the winning moves | [`solution`] |
//! | a game, move by move | [`frames`] |
//! | the rows in binary, with their nim-sum | [`columns`] |
//! | the lost positions of three rows | [`triples`] |

mod columns;
mod rows;
mod triples;

pub use columns::columns;
pub use rows::{frames, matches, solution};
pub use triples::triples;

use super::legend::Legend;
use crate::words::count;

/// A table with more rows shows only these.
const MAX_ROWS: usize = 12;

fn note_hidden_rows(legend: &mut Legend, rows: usize) {
    if rows > MAX_ROWS {
        legend.note(&format!(
            "Not shown: {}.",
            count(rows - MAX_ROWS, "more row")
        ));
    }
}
