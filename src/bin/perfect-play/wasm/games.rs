//! The games' module, a crate of three functions. A request and its reply pass
//! through one buffer, as UTF-8. With `--cfg import`, it is the
//! module that reads a reader's files.

// The lint counts choosing a symbol's name as unsafe. Nothing else here is.
#![allow(unsafe_code)]

#[cfg(import)]
use perfect_play::web::import as answer;
#[cfg(not(import))]
use perfect_play::web::reply as answer;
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
    BUFFER.set(reply.into_bytes());
    length
}
