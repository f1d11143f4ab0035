//! The three exports of a module that answers requests, such as the games'. A
//! request and its reply pass through one buffer. The crate's root supplies the
//! function `answer`.

// The lint counts choosing a symbol's name as unsafe. Nothing else here is.
#![allow(unsafe_code)]

use super::answer;
use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// The buffer's address. `reserve` and `reply` may both move it.
#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// Replaces the request by its reply, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn reply() -> usize {
    let reply = answer(&String::from_utf8_lossy(&BUFFER.take()));
    let length = reply.len();
    BUFFER.set(Vec::from(reply));
    length
}
