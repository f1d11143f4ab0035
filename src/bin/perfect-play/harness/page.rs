//! What every module for a browser needs: messages to and from
//! book/cells/worker.js, and checked casts.

#![allow(unsafe_code, reason = "the page is reached through imports")]

use super::shared;
use std::borrow::Cow;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn send(name: *const u8, size: usize, text: *const u8, length: usize);
    /// Copies the input of this name, if it fits. Returns its length, or -1.
    fn receive(name: *const u8, size: usize, to: *mut u8, room: usize)
    -> isize;
}

pub fn report(name: &str, text: &str) {
    let text = &*as_written(text);
    // SAFETY: the page only reads these two strings.
    unsafe { send(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }
}

pub fn input(name: &str) -> Option<String> {
    let fill = |bytes: &mut [u8]| {
        // SAFETY: the page reads the name, and writes only within `bytes`.
        unsafe {
            receive(name.as_ptr(), name.len(), bytes.as_mut_ptr(), bytes.len())
        }
    };
    let mut bytes = vec![0; usize::try_from(fill(&mut [])).ok()?];
    fill(&mut bytes);
    String::from_utf8(bytes).ok()
}

/// What casts.rs puts in place of a cast: `__usize(x as __usize)`.
macro_rules! checked_cast {
    ($name:ident, $narrow:ident, $wide:ident, $range:literal) => {
        #[allow(non_camel_case_types)]
        pub type $name = $wide;

        #[track_caller]
        pub const fn $name(wide: $wide) -> $narrow {
            let narrow = wide as $narrow;
            assert!(
                narrow as $wide == wide,
                concat!(
                    "`as ",
                    stringify!($narrow),
                    "` would give another number here than on a computer. In a \
                     browser that type has 32 bits, and holds ",
                    $range,
                    "."
                )
            );
            narrow
        }
    };
}
checked_cast!(__usize, usize, u64, "0 to 4,294,967,295");
checked_cast!(__isize, isize, i64, "-2,147,483,648 to 2,147,483,647");

/// Undoes the rewriting of casts in code that `dbg!` or `assert!` quotes.
fn as_written(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    for size in ["usize", "isize"] {
        let name = format!("crate::page::__{size}");
        if text.contains(&name) {
            let unwrapped = text.replace(&format!("{name}("), "");
            text = unwrapped.replace(&format!("{name})"), size).into();
        }
    }
    text
}

pub fn begin(cell: usize) {
    shared::enter(cell);
    report("begin", &cell.to_string());
}
