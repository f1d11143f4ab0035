//! How many rows a figure has room for.

use crate::draw::legend::Legend;
use crate::words::count;

/// A table with more rows shows only these.
pub(super) const MAX_ROWS: usize = 12;

pub(super) fn note_hidden_rows(legend: &mut Legend, rows: usize) {
    if rows > MAX_ROWS {
        legend.note(&format!(
            "Not shown: {}.",
            count(rows - MAX_ROWS, "more row")
        ));
    }
}
