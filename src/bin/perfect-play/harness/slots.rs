//! Lets a chapter's module call a reader's version of a plain function, which is
//! in a module from the Playground. book/cells/worker.js connects the two.

#![allow(unsafe_code, reason = "the page is reached through imports")]

use super::page::input;
use super::shared;
use super::words::Take;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::LazyLock;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Calls a function of this cell. Returns false if it panicked.
    safe fn call_rewritten(cell: usize, function: usize) -> bool;
}

thread_local! {
    /// The arguments of a call, and then its result.
    static QUEUE: RefCell<VecDeque<u64>> = const { RefCell::new(VecDeque::new()) };
}

#[unsafe(no_mangle)]
pub extern "C" fn push(word: u64) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(word));
}

#[unsafe(no_mangle)]
pub extern "C" fn pop() -> u64 {
    QUEUE.with_borrow_mut(VecDeque::pop_front).expect("a value is missing")
}

pub fn is_rewritten(cell: usize) -> bool {
    static CELLS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let list = input("rewritten").unwrap_or_default();
        list.split(' ').flat_map(str::parse).collect()
    });
    CELLS.contains(&cell)
}

/// Calls the reader's function, whose arguments have been given already. Its
/// panic becomes a panic here, so that a checker reports it as usual.
pub fn call<T: Take>(cell: usize, function: usize) -> T {
    if !call_rewritten(cell, function) {
        QUEUE.take();
        let (message, place) = (input("failure"), input("failure.place"));
        shared::repeat_panic(
            &message.unwrap_or_default(),
            &place.unwrap_or_default(),
        );
    }
    T::take()
}
