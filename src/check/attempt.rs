//! Calls a reader's function, and turns a panic into a message.
//!
//! A panic first goes to the global panic hook, which prints it. A strategy
//! might panic on each of a thousand boards, so we install a hook that is
//! silent during an attempt, and forwards every other panic to the previous
//! hook.

use super::host;
use crate::words::brief_by;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

thread_local! {
    static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) };
    static ATTEMPT_COUNT: Cell<u32> = const { Cell::new(0) };
    /// The message for the last panic in an attempt.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Calls the reader's function. If it panics or never finished, the error is a
/// clause that says so, for the end of a sentence.
pub(crate) fn attempt<T>(yours: impl FnOnce() -> T) -> Result<T, String> {
    add_quiet_hook();
    ATTEMPT_COUNT.set(ATTEMPT_COUNT.get().wrapping_add(1));
    if let Some(stuck) = stuck() {
        return Err(stuck.reason.to_owned());
    }
    let (mut yours, mut answer) = (Some(yours), None);
    let mut call = || {
        let call = AssertUnwindSafe(|| yours.take().map(|yours| yours()));
        answer = panic::catch_unwind(call).ok().flatten();
    };
    let was_attempting = IS_ATTEMPTING.replace(true);
    match host::installed() {
        Some(host) => (host.attempt)(ATTEMPT_COUNT.get(), &mut call),
        None => call(),
    }
    IS_ATTEMPTING.set(was_attempting);
    let words = PANIC.take();
    answer.ok_or_else(|| words.unwrap_or("your function panics.".to_owned()))
}

/// The attempt that never finished, once it has been reached. From then on, the
/// reader's function is not called.
pub(crate) fn stuck() -> Option<host::Stuck> {
    let stuck = host::installed()?.stuck;
    stuck.filter(|first| ATTEMPT_COUNT.get() >= first.attempt)
}

fn describe(panic: &PanicHookInfo) -> String {
    let cause = panic.payload_as_str().unwrap_or("no message");
    let cause = brief_by(cause.trim_end_matches('.'), 300);
    let place = host::installed().and_then(|host| (host.on_panic)(panic));
    let place = place.map(|at| format!(" That was at {at}."));
    format!("your function panics: {cause}.{}", place.unwrap_or_default())
}

fn add_quiet_hook() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if IS_ATTEMPTING.get() {
                PANIC.set(Some(describe(panic)));
            } else {
                usual(panic);
            }
        }));
    });
}
