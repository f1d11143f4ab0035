//! Maps from files, as people really save them.
//!
//! A file is known by what is in it, and not by its name. Where it has two
//! honest readings it is refused, with the line and the way to settle it.
//!
//! | module | job |
//! |---|---|
//! | `rows` | splits text into rows and cells |
//! | `numerals` | reads a cell as a number, in the file's own style |
//! | `table` | finds out which kind of table the rows are |
//! | `header`, `guess` | find the columns, with a header and without |
//! | `list`, `matrix`, `dimacs`, `tsplib` | read one kind each |

mod dimacs;
mod guess;
mod header;
mod list;
mod matrix;
mod numerals;
mod rows;
mod table;
mod tsplib;

use super::Map;
use crate::error::refuse;
use crate::text::decode;
use crate::words::quantity;
use crate::{Error, ErrorKind, Result};
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::path::Path;

/// The kinds of file that hold a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A road to a row: `from,to,length`.
    Roads,
    /// A table of distances, with names along its top and down its side.
    Distances,
    /// A town to a row: `name,x,y`.
    Places,
    /// The count of towns, the count of roads, and then the roads.
    Algs4,
    /// A DIMACS `.gr` file, whose roads are one-way.
    Dimacs,
    /// TSPLIB coordinates, in the metric `EUC_2D`, `CEIL_2D` or `ATT`.
    Tsplib,
}

/// How to take a road whose file does not say which ways it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Traffic {
    /// In both directions.
    #[default]
    TwoWay,
    /// Only from the first town to the second, or from row to column.
    OneWay,
}

impl Map {
    /// The largest file that is read, in bytes.
    pub const MAX_BYTES: usize = 1_000_000_000;

    /// Reads a map in any [`Format`] from text.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), Traffic::TwoWay)
    }

    /// Reads a map in any [`Format`] from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::load_with(path, Traffic::TwoWay)
    }

    /// The same, with a choice of how its roads run.
    pub fn load_with(path: impl AsRef<Path>, traffic: Traffic) -> Result<Self> {
        let path = path.as_ref();
        let load = || {
            let file = std::fs::File::open(path).map_err(unreadable)?;
            check_size(file.metadata().map_err(unreadable)?.len())?;
            Self::read(file, traffic)
        };
        load().map_err(|e| {
            // The error may be printed, and a terminal obeys control codes.
            let name = path
                .display()
                .to_string()
                .replace(char::is_control, "\u{fffd}");
            Error::new(e.kind(), format!("{name}: {e}"))
        })
    }

    /// Reads a map from bytes in UTF-8, UTF-16 or Windows-1252.
    pub fn read(source: impl Read, traffic: Traffic) -> Result<Self> {
        let mut bytes = Vec::new();
        let most = Self::MAX_BYTES as u64 + 1;
        source.take(most).read_to_end(&mut bytes).map_err(unreadable)?;
        check_size(bytes.len() as u64)?;
        let mut text = decode(&bytes);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        // Old programs pad a file, or mark its end with Ctrl+Z.
        let text = text.trim_end_matches(['\0', '\u{1a}']);
        check_is_a_map(text)?;
        let (mut map, format) = if dimacs::recognises(text) {
            (dimacs::read(text)?, Format::Dimacs)
        } else if tsplib::recognises(text) {
            (tsplib::read(text)?, Format::Tsplib)
        } else {
            table::read(text, traffic)?
        };
        if map.town_count() == 0 {
            refuse!(BadInput, "There are no towns here. {FORMS}");
        }
        map.edit().format = Some(format);
        Ok(map)
    }
}

const FORMS: &str = "Give rows of from,to,length or of name,x,y, or a table \
                     of distances with names along its top and side.";

fn unreadable(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Unreadable, format!("It cannot be read: {error}."))
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > Map::MAX_BYTES as u64 {
        refuse!(
            TooLarge,
            "The limit for a file is {} bytes.",
            quantity(Map::MAX_BYTES)
        );
    }
    Ok(())
}

fn check_is_a_map(text: &str) -> Result<()> {
    let start: String =
        text.chars().take(200).filter(|c| !c.is_whitespace()).collect();
    let kind = if text.starts_with("PK\u{3}\u{4}")
        || text.starts_with("ÐÏ\u{11}à")
    {
        "a spreadsheet or an archive"
    } else if text.contains('\0') {
        "not text"
    } else if ["{\"", "[{", "[[", "<?xml"].iter().any(|s| start.starts_with(s))
    {
        "JSON or XML"
    } else {
        return Ok(());
    };
    refuse!(BadInput, "This is {kind}. Save the map as CSV. {FORMS}")
}

/// Runs `work`, and puts the line's number on any error.
fn at_line<T>(line: usize, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().map_err(|e| Error::new(e.kind(), format!("On line {line}: {e}")))
}

/// Reads a count that a file gives of its own towns or roads.
fn declared_count(text: &str, what: &str, most: usize) -> Result<usize> {
    let name = crate::words::brief(text);
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        refuse!(BadInput, "{name:?} is not a count of {what}.");
    }
    let Some(count) = text.parse().ok().filter(|&count| count <= most) else {
        refuse!(
            TooLarge,
            "{name} {what} are past the limit of {}.",
            quantity(most)
        );
    };
    Ok(count)
}

fn check_count(declared_count: usize, found: usize, what: &str) -> Result<()> {
    if declared_count != found {
        refuse!(
            BadInput,
            "The file says that it has {declared_count} {what}, but it has {found}. \
             If nothing is missing, correct the count."
        );
    }
    Ok(())
}

/// A map of `count` towns, which are named by numbers from `first` on.
struct Numbered {
    map: Map,
    first: usize,
}

impl Numbered {
    fn new(first: usize, count: usize) -> Result<Self> {
        let mut map = Map::new();
        for number in first..first + count {
            map.add_town(&number.to_string())?;
        }
        Ok(Self { map, first })
    }

    fn add(
        &mut self,
        ends: [&str; 2],
        length: super::Length,
        one_way: bool,
    ) -> Result<()> {
        let (first, count) = (self.first, self.map.town_count());
        let town = |name: &str| match name
            .parse::<usize>()
            .map(|n| n.checked_sub(first))
        {
            Ok(Some(index)) if index < count => Ok(super::Town(index as u32)),
            _ => refuse!(
                BadInput,
                "There is no town {:?}: the file has {count}, numbered from \
                 {first}.",
                crate::words::brief(name),
            ),
        };
        let (from, to) = (town(ends[0])?, town(ends[1])?);
        self.map.link(super::Road { from, to, length, one_way })
    }
}
