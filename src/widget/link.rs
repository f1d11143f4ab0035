//! Encodes a widget's state as a URL fragment.
//!
//! The form is `play=VERSION.WIDGET.STATE`, where the state is JSON in
//! URL-safe base64. Links that people have shared must keep opening. So a
//! state may gain a field that has a default, and any other change needs a
//! new version, with a migration in [`read`].
//!
//! A chapter may have a widget twice. So `WIDGET` ends with any settings that
//! the chapter gives it, as in `drive?towns=4`, by which the page finds it.

use crate::Result;
use crate::error::refuse;
use crate::words::quantity;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};

const VERSION: u32 = 1;
/// Browsers accept longer links, but mail and chat programs do not.
const MAX_LENGTH: usize = 30_000;

pub(crate) fn write(
    widget: &str,
    settings: &str,
    state: &str,
) -> Result<String> {
    // Any other character would break the link's format, or get
    // percent-encoded.
    let is_plain =
        |it: char| it.is_ascii_alphanumeric() || "=&,+-".contains(it);
    let name = match !settings.is_empty() && settings.chars().all(is_plain) {
        true => format!("{widget}?{settings}"),
        false => widget.to_owned(),
    };
    let link = format!("play={VERSION}.{name}.{}", BASE64.encode(state));
    if link.len() > MAX_LENGTH {
        refuse!(
            TooLarge,
            "This is too large for a link, which holds {} characters. Save \
             it as a file, and share that.",
            quantity(MAX_LENGTH),
        );
    }
    Ok(link)
}

/// The state in a link to `widget`.
pub(crate) fn read(link: &str, widget: &str) -> Result<String> {
    if link.len() > MAX_LENGTH {
        refuse!(TooLarge, "It is longer than any that this book makes.");
    }
    let parts: Vec<_> = link.trim_start_matches("play=").split('.').collect();
    if parts[0].parse().is_ok_and(|version: u32| version > VERSION) {
        refuse!(BadInput, "It was made by a later edition of the book.");
    }
    let state = match parts[..] {
        [version, name, state] if version.parse() == Ok(VERSION) => {
            if name.split('?').next() != Some(widget) {
                refuse!(BadInput, "It belongs to something on another page.");
            }
            BASE64.decode(state).ok().and_then(|b| String::from_utf8(b).ok())
        }
        _ => None,
    };
    match state {
        Some(state) => Ok(state),
        None => refuse!(BadInput, "It is damaged. Was all of it copied?"),
    }
}
