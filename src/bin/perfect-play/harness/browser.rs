//! The harness of a module that links the library, for a browser. A cell's
//! literals become calls to [`value`] and [`list`], which return any edits.

#![allow(unsafe_code, reason = "the page is reached through imports")]

use super::page::{input, report};
use super::shared::{self, Failure, Origins};
use perfect_play::exercises::host as checkers;
use std::sync::OnceLock;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Calls [`attempt`], and returns even if that ends in a panic's trap.
    fn catch_trap(call: *mut ());
}

/// The callback for `catch_trap`, which passes its pointer back unchanged.
#[unsafe(no_mangle)]
extern "C" fn attempt(call: &mut &mut dyn FnMut()) {
    call();
}

fn make_attempt(number: u32, mut call: &mut dyn FnMut()) {
    report("attempt", &number.to_string());
    // SAFETY: `call` outlives this. After a trap, what it owned is only leaked.
    unsafe { catch_trap((&raw mut call).cast()) }
    report("attempt", "0");
}

/// For each edited slot, a flat list of its numbers, strings and booleans. Each
/// starts with a letter for its kind, as in `i40` or `sHome`.
static EDITS: OnceLock<Vec<Option<Vec<String>>>> = OnceLock::new();

pub fn run(cell: fn() -> Result<(), Failure>, origins: Origins, slots: usize) {
    let typed_line = |cell, line| {
        let moved = input(&format!("line {cell} {line}"));
        moved.and_then(|it| it.parse().ok()).unwrap_or(line)
    };
    shared::install(shared::Host {
        report,
        origins,
        call_stack: Vec::new,
        typed_line,
    });
    checkers::install(checkers::Host {
        attempt: make_attempt,
        on_panic: shared::report_panic,
        stuck: input("stuck").and_then(|text| checkers::Stuck::parse(&text)),
    });
    perfect_play::show::divert_files(|name, text| {
        shared::emit(&format!("file.{name}"), text);
        Some("is ready. Press Download to save it.")
    });
    let edit = |slot: usize| {
        let count: usize = input(&slot.to_string())?.parse().ok()?;
        (0..count).map(|item| input(&format!("{slot}.{item}"))).collect()
    };
    EDITS.set((0..slots).map(edit).collect()).ok();
    if cell().is_ok() {
        report("finished", "");
    }
}

/// A cursor over the items of one edited slot.
pub struct Items {
    slot: usize,
    all: &'static [String],
    read: usize,
}

impl Items {
    fn of(slot: usize) -> Option<Self> {
        Some(Self { slot, all: EDITS.get()?[slot].as_ref()?, read: 0 })
    }

    /// Parses the next item. Aborts if its kind is wrong or it does not fit.
    fn next<T>(
        &mut self,
        kind: char,
        parse: fn(&'static str) -> Option<T>,
        expected: fn() -> String,
    ) -> T {
        let Self { slot, all, read } = *self;
        self.read += 1;
        all[read].strip_prefix(kind).and_then(parse).unwrap_or_else(|| {
            report("misfit.place", &format!("{slot} {read}"));
            report("misfit", &expected());
            std::process::abort()
        })
    }
}

/// A type that a literal can have.
pub trait Literal: Sized {
    fn read(items: &mut Items) -> Self;
}

pub fn value<T: Literal>(slot: usize, original: T) -> T {
    Items::of(slot).map_or(original, |mut items| T::read(&mut items))
}

pub fn list<T: Literal>(slot: usize, original: Vec<T>) -> Vec<T> {
    let Some(mut items) = Items::of(slot) else { return original };
    let mut list = Vec::new();
    while items.read < items.all.len() {
        list.push(T::read(&mut items));
    }
    list
}

macro_rules! whole_numbers {
    ($($kind:ident)+) => {$(
        impl Literal for $kind {
            fn read(items: &mut Items) -> Self {
                items.next('i', |text| text.parse().ok(), || {
                    let (least, most) = (Self::MIN, Self::MAX);
                    let name = stringify!($kind);
                    format!("a whole number from {least} to {most} ({name})")
                })
            }
        }
    )+};
}
whole_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! decimals {
    ($($kind:ident)+) => {$(
        impl Literal for $kind {
            fn read(items: &mut Items) -> Self {
                let parse = |text: &str| text.parse().ok().filter(|n: &Self| n.is_finite());
                items.next('f', parse, || {
                    format!("a decimal with a point, like 2.0 ({})", stringify!($kind))
                })
            }
        }
    )+};
}
decimals!(f32 f64);

impl Literal for bool {
    fn read(items: &mut Items) -> Self {
        items.next('b', |text| text.parse().ok(), || "true or false".into())
    }
}

impl Literal for &str {
    fn read(items: &mut Items) -> Self {
        items.next('s', Some, || "some text in double quotes".into())
    }
}

macro_rules! tuples {
    ($(($($part:ident)+))+) => {$(
        impl<$($part: Literal),+> Literal for ($($part,)+) {
            fn read(items: &mut Items) -> Self {
                ($($part::read(items),)+)
            }
        }
    )+};
}
tuples!((A B) (A B C) (A B C D));
