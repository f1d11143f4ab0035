//! `{{#include FILE:ANCHOR}}`, which puts the library's own code in a cell.
//!
//! mdBook has the same syntax, but it silently ignores a wrong anchor, and does
//! not record where each line came from.

use super::cell::{Line, Place};
use crate::files;
use anyhow::{Context, Result, bail};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

/// One line of a cell: itself, or the lines that it includes.
pub fn expand(text: &str, place: &Place, root: &Path) -> Result<Vec<Line>> {
    let line = |text: &str, included_from| Line {
        text: text.to_owned(),
        place: place.clone(),
        included_from,
    };
    let Some(directive) = text.trim().strip_prefix("{{#") else {
        return Ok(vec![line(text, None)]);
    };
    let Some((path, anchor)) = (directive.strip_prefix("include "))
        .and_then(|rest| rest.strip_suffix("}}")?.trim().rsplit_once(':'))
    else {
        bail!("{place}: Write an include as {{{{#include FILE:ANCHOR}}}}.");
    };
    let file = beside(&place.file, path);
    let source =
        files::read_text(&root.join(&file)).context(place.to_string())?;

    let is_marker = |text: &str, marker: &str| {
        text.split_once(marker).is_some_and(|(_, name)| name.trim() == anchor)
    };
    let all: Vec<_> = (1..).zip(source.lines()).collect();
    let find =
        |marker| all.iter().position(|(_, text)| is_marker(text, marker));
    let inside = match (find("ANCHOR:"), find("ANCHOR_END:")) {
        (Some(start), Some(end)) if start + 1 < end => &all[start + 1..end],
        _ => bail!(
            "{place}: {file} has no code between `ANCHOR: {anchor}` and \
             `ANCHOR_END: {anchor}`."
        ),
    };
    let origin = |line| Some(Place { file: file.clone(), line });
    let code = inside.iter().filter(|(_, text)| !text.contains("// ANCHOR"));
    Ok(code.map(|&(number, text)| line(text, origin(number))).collect())
}

/// Resolves `path` against the folder of `file`. The result is relative to the
/// book's root, and uses forward slashes on every system.
fn beside(file: &str, path: &str) -> String {
    let mut whole = PathBuf::new();
    for step in Path::new(file).with_file_name(path).components() {
        if step == Component::ParentDir && whole.file_name().is_some() {
            whole.pop();
        } else {
            whole.push(step);
        }
    }
    whole.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
