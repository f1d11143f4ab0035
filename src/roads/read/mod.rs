//! Maps from files, as people really save them.
//!
//! A file is known by what is in it, and not by its name. Three rules hold.
//!
//! 1. Nothing that could change the answer is dropped in silence. Whatever is
//!    passed over is named in [`Map::warning`].
//! 2. There is always a way through: [`ReadOptions`] overrules any guess.
//! 3. A refusal names the true cause, and its advice gives the right map.
//!
//! | module | job |
//! |---|---|
//! | `options`, `columns` | what the caller says of a file |
//! | `source`, `xlsx` | make text of its bytes |
//! | `rows`, `numerals` | make cells of the text, and numbers of the cells |
//! | `table` | finds out which kind of table the rows are |
//! | `header`, `guess`, `shape` | find its columns, or its towns' names |
//! | `list`, `roads`, `places`, `matrix` | make the map of a table |
//! | `numbered`, `tsplib`, `geojson`, `saved` | make that of another format |
//! | `foreign` | says what a file is, if it cannot be read |

pub(crate) mod columns;
mod foreign;
mod geojson;
mod guess;
mod header;
mod list;
mod matrix;
mod numbered;
pub(crate) mod numerals;
mod options;
mod places;
#[cfg(feature = "web")]
pub(crate) mod preview;
mod roads;
mod rows;
pub(crate) mod saved;
mod shape;
mod source;
mod table;
mod tsplib;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use options::{Format, ReadOptions, Traffic};

use super::Map;
use crate::error::refuse;
use crate::words::{brief, quantity};
use crate::{Error, Result};
use source::Source;
use std::io::Read;
use std::path::Path;

const FORMS: &str = "Give rows of from,to,length or of name,x,y, or a table \
                     of distances with names along its top and side.";

impl Map {
    /// The largest file that is read, in bytes.
    pub const MAX_BYTES: usize = 1_000_000_000;

    /// Reads a map in any [`Format`] from text.
    pub fn parse(text: &str) -> Result<Self> {
        ReadOptions::new().parse(text)
    }

    /// Reads a map in any [`Format`] from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        ReadOptions::new().load(path)
    }

    /// The same, with a choice of how its roads run.
    pub fn load_with(path: impl AsRef<Path>, traffic: Traffic) -> Result<Self> {
        ReadOptions::new().traffic(traffic).load(path)
    }

    /// Reads a map from bytes in UTF-8, UTF-16 or Windows-1252.
    pub fn read(source: impl Read, traffic: Traffic) -> Result<Self> {
        ReadOptions::new().traffic(traffic).read(source)
    }
}

/// The format of a text that is no table, if it announces itself.
fn announced(text: &str) -> Option<Format> {
    let start = text.chars().filter(|c| !c.is_whitespace()).take(2);
    if start.eq(['{', '"']) {
        let is_ours = saved::recognises(text);
        Some(if is_ours { Format::Json } else { Format::Geojson })
    } else if numbered::is_dimacs(text) {
        Some(Format::Dimacs)
    } else {
        tsplib::recognises(text).then_some(Format::Tsplib)
    }
}

fn read(source: &Source, options: &ReadOptions) -> Result<Map> {
    let text = &*source.text;
    let as_format = |map: Result<Map>, format| Ok((map?, format));
    let (mut map, format) = match options.format.or_else(|| announced(text)) {
        Some(format @ Format::Geojson) => {
            as_format(geojson::read(text, options), format)
        }
        Some(Format::Json | Format::Dimacs | Format::Tsplib)
            if !options.choices.is_empty() =>
        {
            refuse!(BadInput, "This format has no columns to choose from.")
        }
        Some(format @ Format::Json) => as_format(saved::read(text), format),
        Some(format @ Format::Dimacs) => {
            as_format(numbered::dimacs(text), format)
        }
        Some(format @ Format::Tsplib) => as_format(tsplib::read(text), format),
        _ => table::read(source, options),
    }
    .map_err(|error| match &source.doubt {
        Some(sheet) if source.is_sheet => {
            Error::new(error.kind(), format!("{error} {sheet}"))
        }
        _ => foreign::explain(text).unwrap_or(error),
    })?;
    if map.town_count() == 0 {
        refuse!(BadInput, "There are no towns here. {FORMS}");
    }
    map.edit().doubts.extend(source.doubt.clone());
    map.edit().format = Some(format);
    Ok(map)
}

/// Runs `work`, and puts the line's number on any error.
fn at_line<T>(line: usize, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().map_err(|e| Error::new(e.kind(), format!("On line {line}: {e}")))
}

fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a count that a file gives of its own towns or roads.
fn declared_count(text: &str, what: &str, most: usize) -> Result<usize> {
    let name = brief(text);
    if !is_count(text) {
        refuse!(BadInput, "{name:?} is not a count of {what}.");
    }
    let Some(count) = text.parse().ok().filter(|&count| count <= most) else {
        let most = quantity(most);
        refuse!(TooLarge, "{name} {what} are past the limit of {most}.");
    };
    Ok(count)
}

fn check_count(declared: usize, found: usize, what: &str) -> Result<()> {
    if declared != found {
        refuse!(
            BadInput,
            "The file says that it has {declared} {what}, but it has {found}. \
             If nothing is missing, correct the count."
        );
    }
    Ok(())
}
