//! What a caller may say of a file, where a guess would fail.

use super::columns::Choices;
use super::source::Source;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::{brief, list, quantity};
use crate::{Error, ErrorKind, Result};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::path::Path;

/// The kinds of file that hold a map. As text, each has its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A road to a row: `from,to,length`.
    Roads,
    /// A table of distances, from each row's town to each column's.
    Distances,
    /// A town to a row: `name,x,y`.
    Places,
    /// The count of towns, the count of roads, and then the roads.
    Algs4,
    /// A DIMACS `.gr` file, whose roads are one-way.
    Dimacs,
    /// TSPLIB's coordinates, or its tables.
    Tsplib,
    /// A town to a row: `name,lat,lon`.
    Degrees,
    /// GeoJSON lines, which are streets, or else its points, which are towns.
    Geojson,
    /// A [`Map`]'s own JSON, as the editor in the page saves it.
    Json,
}

impl Format {
    pub(crate) const NAMES: [(&str, Self); 9] = [
        ("roads", Self::Roads),
        ("distances", Self::Distances),
        ("places", Self::Places),
        ("degrees", Self::Degrees),
        ("geojson", Self::Geojson),
        ("algs4", Self::Algs4),
        ("dimacs", Self::Dimacs),
        ("tsplib", Self::Tsplib),
        ("json", Self::Json),
    ];
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        look_up(&Self::NAMES, name, "format")
    }
}

/// What a word stands for in a list. If nothing, the error gives the list.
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

/// How to read a map's file. Whatever is left unsaid is guessed.
///
/// Errors and warnings call these options by the command's names for them:
/// `--format`, `--columns` and `--encoding`.
///
/// ```
/// use perfect_play::roads::ReadOptions;
///
/// let options = ReadOptions::new().columns("length=miles")?;
/// let map = options.parse("from,to,km,miles \n A,B,8,5")?;
/// assert_eq!(map.length().to_string(), "5");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) format: Option<Format>,
    pub(crate) choices: Choices,
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) traffic: Traffic,
}

impl ReadOptions {
    /// Options that guess everything, as [`Map::load`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says which kind of file it is.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Says which columns hold what, as in `from=u,to=v,length=3`.
    ///
    /// A column is given by its heading, by its number from 1, or as `none`.
    /// The roles are `from`, `to`, `length`, `back` (the length the other way),
    /// `oneway`, `twoway`, `unit`, `name`, `x`, `y`, `lat`, `lon` and `skip`.
    /// `header` takes the number of the line that has the headings, or `none`.
    /// In GeoJSON, `name` and `oneway` take the name of a property.
    pub fn columns(self, columns: &str) -> Result<Self> {
        Ok(Self { choices: Choices::parse(columns)?, ..self })
    }

    /// Says how letters are stored, by a label such as `windows-1250` from the
    /// [Encoding Standard](https://encoding.spec.whatwg.org/#names-and-labels).
    pub fn encoding(self, label: &str) -> Result<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        if encoding.is_none() {
            refuse!(
                BadInput,
                "{:?} is no encoding. Some that are: utf-8, utf-16le, \
                 windows-1250, iso-8859-2, macintosh and shift_jis.",
                brief(label),
            );
        }
        Ok(Self { encoding, ..self })
    }

    /// Says which ways a road runs, where the file does not.
    pub fn traffic(self, traffic: Traffic) -> Self {
        Self { traffic, ..self }
    }

    /// Reads a map from text.
    pub fn parse(&self, text: &str) -> Result<Map> {
        check_size(text.len() as u64)?;
        super::read(&Source::of_text(text.into())?, self)
    }

    /// Reads a map from bytes: text, or with the feature `xlsx` a workbook.
    pub fn read(&self, source: impl Read) -> Result<Map> {
        let mut bytes = Vec::new();
        let most = Map::MAX_BYTES as u64 + 1;
        source.take(most).read_to_end(&mut bytes).map_err(unreadable)?;
        check_size(bytes.len() as u64)?;
        super::read(&Source::of_bytes(&bytes, self.encoding)?, self)
    }

    /// Reads a map from a file.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Map> {
        let path = path.as_ref();
        let load = || {
            let file = std::fs::File::open(path).map_err(unreadable)?;
            check_size(file.metadata().map_err(unreadable)?.len())?;
            self.read(file)
        };
        load().map_err(|error| {
            // The error may be printed, and a terminal obeys control codes.
            let name = path.display().to_string();
            let name = name.replace(char::is_control, "\u{fffd}");
            Error::new(error.kind(), format!("{name}: {error}"))
        })
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Unreadable, format!("It cannot be read: {error}."))
}

pub(super) fn check_size(bytes: u64) -> Result<()> {
    if bytes > Map::MAX_BYTES as u64 {
        let most = quantity(Map::MAX_BYTES);
        refuse!(TooLarge, "The limit for a file is {most} bytes.");
    }
    Ok(())
}
