//! The harness of a crate that the Playground compiles. It has no library.

#![allow(unsafe_code, reason = "the page is reached through imports")]

use super::page::report;
use super::shared::{self, Failure, Origins};
use std::fmt::Debug;

// These are the exports of slots.rs, in the chapter's module.
#[link(wasm_import_module = "chapter")]
unsafe extern "C" {
    pub safe fn push(word: u64);
    pub safe fn pop() -> u64;
}

/// Runs the statements that are not items.
pub fn run(cells: fn() -> Result<(), Failure>, origins: Origins) {
    shared::install(shared::Host {
        report,
        origins,
        call_stack: Vec::new,
        typed_line: |_, line| line,
    });
    if cells().is_ok() {
        report("finished", "");
    }
}

/// A cell's value, which is shown by `Debug` if it can be.
pub struct Value<'a, T: ?Sized>(pub &'a T);

pub trait Plain {
    fn __emit(self);
}

impl<T: Debug + ?Sized> Plain for &&Value<'_, T> {
    fn __emit(self) {
        if std::any::type_name::<T>() != "()" {
            shared::emit("text", &format!("{:?}", self.0));
        }
    }
}

pub trait Unshowable {
    fn __emit(self);
}

impl<T: ?Sized> Unshowable for &Value<'_, T> {
    fn __emit(self) {
        shared::emit("text", shared::UNSHOWABLE);
    }
}
