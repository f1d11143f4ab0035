//! Error helpers that all the file readers share.

use crate::error::{Reading, refuse};
use crate::words::{brief, list, quantity};
use crate::{Error, ErrorKind, Result};
use std::fmt::Display;

/// The error for an ambiguous file, with the option for each interpretation.
pub(super) fn ask<T>(
    question: impl Into<String>,
    readings: impl IntoIterator<Item = Reading>,
) -> Result<T> {
    Err(Error::new(ErrorKind::BadInput, question).offering(readings))
}

/// An interpretation that is selected with `--columns`.
pub(super) fn by_columns(
    meaning: impl Display,
    value: impl Display,
) -> Reading {
    Reading::new(meaning, "columns", value)
}

/// The interpretation that ignores a column, counted from 0.
pub(super) fn skipping(column: usize) -> Reading {
    by_columns("the column does not matter", format!("skip={}", column + 1))
}

/// Runs `work`, and puts the line's number on any error.
pub(super) fn at_line<T>(
    line: usize,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    work().map_err(|error| error.within(format!("On line {line}")))
}

/// Looks up `name`, ignoring case. The error lists the valid names.
pub(super) fn look_up<T: Copy>(
    names: &[(&str, T)],
    name: &str,
    what: &str,
) -> Result<T> {
    let is_it = |entry: &&(&str, T)| entry.0.eq_ignore_ascii_case(name.trim());
    let Some(&(_, found)) = names.iter().find(is_it) else {
        let all = list(&Vec::from_iter(names.iter().map(|it| it.0)), "and");
        refuse!(BadInput, "{:?} is no {what}. They are {all}.", brief(name));
    };
    Ok(found)
}

pub(super) fn check_limit(count: usize, most: usize, what: &str) -> Result<()> {
    if count > most {
        let most = quantity(most);
        refuse!(TooLarge, "This is past the limit of {most} {what}.");
    }
    Ok(())
}
