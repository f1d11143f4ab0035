//! What the program around a reader's cells can do for the checkers. It is for
//! the book's own use, and is not stable.
//!
//! A checker cannot outlast a function that never returns, or in a browser one
//! that panics. But the checkers always try the same cases in the same order.
//! So the host notes which attempt it was, and runs the cell again with
//! [`Host::give_up`] set. The checker then reports that case as usual.

use crate::words::brief_by;
use std::panic::PanicHookInfo;
use std::sync::OnceLock;

pub struct Host {
    /// Told the number of each attempt as it starts, and `None` as it ends.
    pub on_attempt: fn(Option<u32>),
    /// Told of a panic in an attempt. It may answer with a place: "line 3".
    pub on_panic: fn(&PanicHookInfo) -> Option<String>,
    /// From this attempt on, the reader's function is not called.
    pub give_up: Option<(u32, Fault)>,
}

pub enum Fault {
    Panic { cause: String, place: Option<String> },
    OutOfTime,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Only the first call counts.
pub fn install(host: Host) {
    HOST.set(host).ok();
}

pub(super) fn installed() -> Option<&'static Host> {
    HOST.get()
}

impl Fault {
    /// The end of a sentence that starts with the case.
    pub(super) fn words(&self) -> String {
        let Self::Panic { cause, place } = self else {
            return "your function had not finished when time ran out. Does \
                    it have a loop that never ends?"
                .to_owned();
        };
        let cause = brief_by(cause.trim_end_matches('.'), 300);
        let place = place.as_ref().map(|at| format!(" That was at {at}."));
        format!("your function panics: {cause}.{}", place.unwrap_or_default())
    }
}
