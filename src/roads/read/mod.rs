//! Reads maps from files, including untidy ones.
//!
//! A file's format is detected from its content, not its name. Three rules
//! hold.
//!
//! 1. If another interpretation would change the answer, the file is
//!    rejected, and the error names the option that selects each one.
//! 2. [`ReadOptions`] can override any guess.
//! 3. An error names the real cause, and its advice gives the right map.
//!
//! | module | job |
//! |---|---|
//! | `options`, `format`, `columns` | the caller's options |
//! | `refusal`, `foreign` | the errors, and what a file is if it cannot be read |
//! | `text`, `xlsx`, `archive` | make a `grid` of `row`s from a text or a workbook |
//! | `numerals` | parses the cells as numbers |
//! | `table` | finds out which kind of table the rows are |
//! | `headings`, `guess`, `shape` | find its columns, or its towns' names |
//! | `list`, `roads`, `places`, `matrix` | make the map of a table |
//! | `numbered`, `tsplib`, `geojson`, `saved` | read the other formats |

#[cfg(feature = "xlsx")]
mod archive;
pub(crate) mod columns;
mod foreign;
pub(super) mod format;
mod geojson;
mod grid;
mod guess;
mod headings;
mod list;
mod matrix;
mod numbered;
pub(crate) mod numerals;
mod options;
mod places;
mod refusal;
mod roads;
mod row;
pub(crate) mod saved;
mod shape;
mod table;
mod text;
mod tsplib;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use format::Format;
pub use options::{ReadOptions, Traffic};

use super::Map;
use crate::error::{Reading, refuse};
use crate::{Error, ErrorKind, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use columns::Columns;
use encoding_rs::{Encoding, UTF_8};
use grid::{Grid, Sheets};
use refusal::{ask, at_line, check_limit};
use row::Row;
use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use table::Table;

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
}

/// A table's first rows and how they were interpreted, even if reading failed.
#[derive(Default)]
#[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
pub(crate) struct Preview {
    pub rows: Vec<Row>,
    /// The roles that were found, unless it is a table of distances.
    pub columns: Option<Columns>,
    /// The header's line.
    pub header: Option<usize>,
    pub sheets: Sheets,
}

impl ReadOptions {
    /// Reads a map from text.
    pub fn parse(&self, text: &str) -> Result<Map> {
        check_limit(text.len(), Map::MAX_BYTES, "bytes")?;
        let map = self.read_text(text, &mut Preview::default());
        map.map_err(|error| foreign::explain(text.as_bytes()).unwrap_or(error))
    }

    /// Reads a map from bytes: text, or with the feature `xlsx` a workbook.
    pub fn read(&self, source: impl Read) -> Result<Map> {
        let (mut bytes, most) = (Vec::new(), Map::MAX_BYTES as u64 + 1);
        source.take(most).read_to_end(&mut bytes).map_err(unreadable)?;
        check_limit(bytes.len(), Map::MAX_BYTES, "bytes")?;
        self.read_bytes(&bytes, &mut Preview::default())
    }

    /// Reads a map from a file.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Map> {
        let load = || {
            let file = std::fs::File::open(&path).map_err(unreadable)?;
            let size = file.metadata().map_err(unreadable)?.len();
            let size = size.try_into().unwrap_or(usize::MAX);
            check_limit(size, Map::MAX_BYTES, "bytes")?;
            self.read(file)
        };
        // Replace control characters, since the error may go to a terminal.
        let name = path.as_ref().display().to_string();
        load().map_err(|error| {
            error.within(name.replace(char::is_control, "\u{fffd}"))
        })
    }

    pub(crate) fn read_bytes(
        &self,
        bytes: &[u8],
        preview: &mut Preview,
    ) -> Result<Map> {
        #[cfg(feature = "xlsx")]
        if bytes.starts_with(b"PK\x03\x04") {
            let grid = xlsx::read(bytes, self, &mut preview.sheets)?;
            return self.finish(self.read_grid(&grid, preview)?);
        }
        let encoding = self.encoding.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            // Detection is slow, so stop 100 KB after the first non-ASCII byte.
            let end = Encoding::ascii_valid_up_to(bytes) + 100_000;
            detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
            detector.guess(None, Utf8Detection::Allow)
        });
        let (text, encoding, is_faulty) = encoding.decode(bytes);
        let first_fault =
            || text.lines().position(|it| it.contains('\u{fffd}'));
        let read = match is_faulty.then(first_fault).flatten() {
            Some(index) => at_line(index + 1, || {
                let name = encoding.name();
                refuse!(BadInput, "This is not {name}. Give another encoding.")
            }),
            None => self.read_text(&text, preview),
        };
        let mut map =
            read.map_err(|it| foreign::explain(bytes).unwrap_or(it))?;
        let is_guessed =
            self.encoding.is_none() && encoding.output_encoding() != UTF_8;
        map.note(is_guessed.then(|| {
            format!("Its encoding was detected as {}.", encoding.name())
        }));
        Ok(map)
    }

    fn read_text(&self, text: &str, preview: &mut Preview) -> Result<Map> {
        // Old programs pad a file, or mark its end with Ctrl+Z.
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\0', '\u{1a}']);
        let text = &*match text.contains('\r') {
            true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
            false => Cow::from(text),
        };
        if text.contains('\0') {
            let wide = |it| Reading::new(format!("it is {it}"), "encoding", it);
            let question = "This is not plain text. Save the map as CSV.";
            return ask(question, ["utf-16le", "utf-16be"].map(wide));
        }
        self.finish(match self.format.or_else(|| announced(text)) {
            Some(it @ Format::Geojson) => (geojson::read(text, self)?, it),
            Some(Format::Json | Format::Dimacs | Format::Tsplib)
                if !self.choices.roles.is_empty() =>
            {
                refuse!(BadInput, "This format has no columns to choose from.")
            }
            Some(it @ Format::Json) => (saved::read(text)?, it),
            Some(it @ Format::Dimacs) => (numbered::dimacs(text, self)?, it),
            Some(it @ Format::Tsplib) => (tsplib::read(text, self)?, it),
            _ => self.read_grid(&Grid::of_text(text)?, preview)?,
        })
    }

    fn read_grid(
        &self,
        grid: &Grid,
        preview: &mut Preview,
    ) -> Result<(Map, Format)> {
        preview.rows = grid.top.iter().take(6).cloned().collect();
        preview.columns = Some(Columns::default());
        let table = table::find(grid, self)?;
        (preview.columns, preview.header) = match &table {
            Table::List(list) => {
                (Some(list.columns.clone()), list.header.map(|it| it.line))
            }
            _ => (None, None),
        };
        table.read(self)
    }

    fn finish(&self, (mut map, format): (Map, Format)) -> Result<Map> {
        if map.town_count() == 0 {
            refuse!(BadInput, "There are no towns here. {}", table::FORMS);
        }
        map.edit().format = Some(format);
        self.travel.map_or(Ok(map.clone()), |travel| map.by(travel))
    }
}

/// Detects the formats that are not tables, by their distinctive syntax.
fn announced(text: &str) -> Option<Format> {
    let start = text.chars().filter(|c| !c.is_whitespace()).take(2);
    if start.eq(['{', '"']) {
        Some(if saved::recognises(text) {
            Format::Json
        } else {
            Format::Geojson
        })
    } else if numbered::is_dimacs(text) {
        Some(Format::Dimacs)
    } else {
        tsplib::recognises(text).then_some(Format::Tsplib)
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Unreadable, format!("It cannot be read: {error}."))
}
