//! Callbacks that the program running a reader's cells gives to the checkers.
//! This is for the book's own use, and is not stable.
//!
//! A checker cannot interrupt a function that never returns. But the checkers
//! always try the same cases in the same order. So the host records which
//! attempt hung, and runs the cell again with [`Host::stuck_attempt`] set. The
//! checker then reports that case as a failure.

use std::panic::PanicHookInfo;
use std::sync::OnceLock;

pub struct Host {
    /// Runs the attempt with the given number. In a browser, where a panic does
    /// not unwind, it also catches the resulting trap.
    pub attempt: fn(u32, &mut dyn FnMut()),
    /// Called on a panic in an attempt. May return a location, such as "line
    /// 3".
    pub on_panic: fn(&PanicHookInfo) -> Option<String>,
    /// From this attempt on, the reader's function is not called.
    pub stuck_attempt: Option<u32>,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Installs the host. Later calls are ignored.
pub fn install(host: Host) {
    HOST.set(host).ok();
}

pub(crate) fn installed() -> Option<&'static Host> {
    HOST.get()
}
