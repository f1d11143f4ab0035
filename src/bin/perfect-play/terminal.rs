//! What the command tells a person, on standard error.

use indicatif::MultiProgress;
use std::io::Write;
use std::sync::LazyLock;

/// The spinners of the steps in progress, which stay below other output.
pub static SPINNERS: LazyLock<MultiProgress> =
    LazyLock::new(MultiProgress::new);

/// Like `eprintln!`, but it is [`printable`], and never panics: a message
/// that cannot be written is no reason to lose an answer.
macro_rules! note {
    ($($message:tt)+) => {
        $crate::terminal::write_line(&format!($($message)+))
    };
}
pub(crate) use note;

pub fn write_line(text: &str) {
    SPINNERS
        .suspend(|| writeln!(std::io::stderr(), "{}", printable(text)).ok());
}

/// `text`, with each control character that a terminal would obey written as
/// an escape. That is JSON's kind of escape, so JSON keeps its meaning.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && !['\n', '\t'].contains(&letter) {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}
