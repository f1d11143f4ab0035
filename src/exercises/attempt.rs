//! Calls a reader's function, and turns a panic into words.
//!
//! A panic first goes to the process's one hook, which prints it. A strategy
//! might panic on each of a thousand boards, so we put a hook in front that
//! keeps quiet during an attempt, and passes every other panic on.

use crate::words::brief_by;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) };
}

/// The function's answer, or else the end of a sentence about its panic.
pub(super) fn attempt<T>(yours: impl FnOnce() -> T) -> Result<T, String> {
    add_quiet_hook();
    let was_attempting = IS_ATTEMPTING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(yours));
    IS_ATTEMPTING.set(was_attempting);
    result.map_err(|cause| {
        let formatted = cause.downcast_ref::<String>().map(String::as_str);
        let words = formatted.or(cause.downcast_ref::<&str>().copied());
        let words = words.unwrap_or("no message").trim_end_matches('.');
        format!("your function panics: {}.", brief_by(words, 300))
    })
}

fn add_quiet_hook() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_ATTEMPTING.get() {
                usual(panic);
            }
        }));
    });
}
