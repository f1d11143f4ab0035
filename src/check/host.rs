//! What the program around a reader's cells can do for the checkers. It is for
//! the book's own use, and is not stable.
//!
//! A checker cannot outlast a function that never returns. But the checkers
//! always try the same cases in the same order. So the host notes which attempt
//! it was, and runs the cell again with [`Host::stuck_attempt`] set. The
//! checker then reports that case as usual.

use std::panic::PanicHookInfo;
use std::sync::OnceLock;

pub struct Host {
    /// Makes the attempt of this number. In a browser, where a panic does not
    /// unwind, it also stops one from going further.
    pub attempt: fn(u32, &mut dyn FnMut()),
    /// Told of a panic in an attempt. It may answer with a place: "line 3".
    pub on_panic: fn(&PanicHookInfo) -> Option<String>,
    /// From this attempt on, the reader's function is not called.
    pub stuck_attempt: Option<u32>,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Only the first call counts.
pub fn install(host: Host) {
    HOST.set(host).ok();
}

pub(crate) fn installed() -> Option<&'static Host> {
    HOST.get()
}
