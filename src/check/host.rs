//! Callbacks that the program running a reader's cells gives to the checkers.
//! This is for the book's own use, and is not stable.
//!
//! A checker cannot interrupt a function that never returns, or survive one
//! that overflows the stack. But the checkers always try the same cases in the
//! same order. So the host records which attempt never finished, and runs the
//! cell again with [`Host::stuck`] set. The checker then reports that case as a
//! failure.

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
    pub stuck: Option<Stuck>,
}

/// An attempt that never finished in an earlier run.
#[derive(Clone, Copy)]
pub struct Stuck {
    pub(crate) attempt: u32,
    /// The end of a sentence that names its case.
    pub(crate) reason: &'static str,
}

impl Stuck {
    /// Parses the attempt's number and how the run ended, as in `12 time`.
    pub fn parse(text: &str) -> Option<Self> {
        let (attempt, ending) = text.split_once(' ')?;
        let reason = match ending {
            "time" => {
                "your function had not finished when time ran out. Does it \
                 have a loop that never ends?"
            }
            "stop" => {
                "your function had not finished when you stopped it. Does it \
                 have a loop that never ends?"
            }
            "stack" => {
                "your function overflowed its stack. Does it call itself \
                 without end, or hold a huge array?"
            }
            "memory" => {
                "your function asked for more memory than there is. Does a \
                 list grow without end?"
            }
            _ => return None,
        };
        Some(Self { attempt: attempt.parse().ok()?, reason })
    }
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Installs the host. Later calls are ignored.
pub fn install(host: Host) {
    HOST.set(host).ok();
}

pub(crate) fn installed() -> Option<&'static Host> {
    HOST.get()
}
