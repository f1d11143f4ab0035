//! What a reader is told when a cell ends early, on a computer or in a browser.

use super::limits::{Limits, MAX_VALUE_BYTES};
use serde_json::{Value, json};

pub const CANCELLED: &str = "You stopped this cell.";
pub const STACK: &str = "This cell has overflowed its stack. Does a function \
    call itself without end, or hold a huge array?";
pub const MEMORY: &str = "This cell asked for more memory than there is.";
pub const EXIT: &str = "This cell ended the program.";

/// `why` names the limit that the cell exceeded.
pub fn stopped(why: &str) -> String {
    format!(
        "This cell was stopped {why}. Is a number too large, or does a loop never end?"
    )
}

pub fn out_of_time(limits: Limits) -> String {
    stopped(&format!("after {} s", limits.time.as_secs()))
}

pub fn too_large() -> String {
    let megabytes = MAX_VALUE_BYTES / 1_000_000;
    format!(
        "This cell's value comes to more than {megabytes} MB. Show a part of it."
    )
}

/// The messages, keyed by the `end` values that book/cells/explain.js looks up.
pub fn for_page(limits: Limits) -> Value {
    json!({
        "stop": CANCELLED,
        "time": out_of_time(limits),
        "flood": stopped(&limits.for_printing()),
        "size": too_large(),
        "stack": STACK,
        "memory": MEMORY,
        "exit": EXIT,
        "foreign": "This cell called something that a browser does not have.",
    })
}
