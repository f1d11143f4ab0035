//! Calls a reader's function, and turns a panic into words.
//!
//! A panic first goes to the process's one hook, which prints it. A strategy
//! might panic on each of a thousand boards, so we put a hook in front that
//! keeps quiet during an attempt, and passes every other panic on.

use super::host::{self, Fault};
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) };
    static ATTEMPT_COUNT: Cell<u32> = const { Cell::new(0) };
    /// Where the last panic was, if the host could tell.
    static PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The function's answer, or else the end of a sentence about its fault.
pub(super) fn attempt<T>(yours: impl FnOnce() -> T) -> Result<T, String> {
    add_quiet_hook();
    ATTEMPT_COUNT.set(ATTEMPT_COUNT.get().wrapping_add(1));
    if let Some(fault) = reason_to_give_up() {
        return Err(fault.words());
    }
    let tell_host = host::installed().map_or(drop as fn(_), |h| h.on_attempt);
    tell_host(Some(ATTEMPT_COUNT.get()));
    let was_attempting = IS_ATTEMPTING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(yours));
    IS_ATTEMPTING.set(was_attempting);
    tell_host(None);
    result.map_err(|cause| {
        let formatted = cause.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(cause.downcast_ref::<&str>().copied());
        let cause = cause.unwrap_or("no message").to_owned();
        Fault::Panic { cause, place: PLACE.take() }.words()
    })
}

/// Once there is one, the reader's function will not be called again.
pub(super) fn reason_to_give_up() -> Option<&'static Fault> {
    let (first, fault) = host::installed()?.give_up.as_ref()?;
    (ATTEMPT_COUNT.get() >= *first).then_some(fault)
}

fn add_quiet_hook() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_ATTEMPTING.get() {
                usual(panic);
            } else if let Some(host) = host::installed() {
                PLACE.set((host.on_panic)(panic));
            }
        }));
    });
}
