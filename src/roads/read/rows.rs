//! Text as rows of cells.
//!
//! The csv crate's parser finds each cell. We use it a cell at a time, so as to
//! skip the spaces before a quote, and to notice a quote that is never closed.

use super::numerals::is_numeral;
use crate::error::refuse;
use crate::words::{brief, quantity, series_by};
use crate::{ErrorKind, Result};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

/// How many rows, and at most how many bytes, choose a separator.
const SAMPLE: usize = 200;
const SAMPLE_BYTES: usize = 1_000_000;
const MAX_CELLS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Sign(u8),
    /// Any run of spaces and tabs.
    Spaces,
    /// A run with a tab or two spaces in it, so a name may hold one space.
    Gaps,
}

pub(super) const COMMA: Separator = Separator::Sign(b',');

/// In the order that settles a tie. A comma comes last, since it may also be
/// a decimal point or part of a name.
const SEPARATORS: [Separator; 6] = [
    Separator::Sign(b'\t'),
    Separator::Sign(b';'),
    Separator::Sign(b'|'),
    Separator::Gaps,
    Separator::Spaces,
    COMMA,
];

impl Separator {
    /// The one that makes the best table of a text.
    pub fn of(text: &str) -> Self {
        let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let score =
            |it: &Self| Rows::with_margin(&it.tidy(start), *it, 0).score();
        SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(COMMA)
    }

    pub fn is_spaced(self) -> bool {
        !matches!(self, Self::Sign(_))
    }

    fn delimiter(self) -> u8 {
        match self {
            Self::Sign(sign) => sign,
            Self::Spaces => b' ',
            Self::Gaps => b'\t',
        }
    }

    /// The text with each run that parts two cells begun by the delimiter.
    pub fn tidy(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Sign(_) => text.into(),
            Self::Spaces => text.replace('\t', " ").into(),
            // The space that is left keeps "# " the start of a remark.
            Self::Gaps => text.replace("  ", " \t").into(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// Trimmed, and with no empty cell at the end. Only those that were in
    /// quotes are owned.
    pub cells: Vec<Cow<'a, str>>,
    /// How many there were with the empty ones.
    pub width: usize,
}

impl Row<'_> {
    /// A cell, which is empty if the row stops short of it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn is_quoted(&self, column: usize) -> bool {
        matches!(self.cells.get(column), Some(Cow::Owned(_)))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// Its cells, for a sentence.
    pub fn excerpt(&self) -> String {
        series_by(&self.cells, 12, |cell| format!("{:?}", brief(cell)))
    }

    fn indent(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }
}

/// The rows that have something in them. A clone starts from the same place.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    pub separator: Separator,
    /// How many empty columns stand to the left of the table.
    margin: usize,
    /// It is reset for each cell, so clones can share it.
    parser: Rc<RefCell<Reader>>,
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || ['\u{feff}', '\u{200b}'].contains(&letter)
}

impl<'a> Rows<'a> {
    /// The text must have been [tidied](Separator::tidy).
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let sample =
            Self::with_margin(text, separator, 0).take(SAMPLE).flatten();
        let wide = sample.filter(|row| row.filled().count() > 1);
        let margin = wide.map(|row| row.indent()).min().unwrap_or(0);
        Self::with_margin(text, separator, margin)
    }

    fn with_margin(rest: &'a str, separator: Separator, margin: usize) -> Self {
        let parser =
            ReaderBuilder::new().delimiter(separator.delimiter()).build();
        Self {
            rest,
            line: 0,
            separator,
            margin,
            parser: Rc::new(parser.into()),
        }
    }

    /// The next few rows, but for any that are faulty.
    pub fn peek_at(&self, count: usize) -> Vec<Row<'a>> {
        self.clone().take(count).flatten().collect()
    }

    /// How many rows look like data when split this way, how many of those
    /// are of one width, and then whether a header is of that width too.
    fn score(&self) -> [usize; 3] {
        let is_whole = |row: &Row| {
            let is_torn = |(column, cell): (usize, &Cow<str>)| {
                let is_bare = !row.is_quoted(column) && !is_numeral(cell);
                is_bare
                    && (cell.ends_with([',', ';'])
                        || self.separator.is_spaced()
                            && cell.contains([',', ';']))
            };
            !row.cells.iter().enumerate().any(is_torn)
        };
        let mut rows = self.peek_at(SAMPLE);
        let is_vast = |row: Result<Row>| {
            row.is_err_and(|e| e.kind() == ErrorKind::TooLarge)
        };
        if rows.is_empty() && self.clone().take(1).any(is_vast) {
            return [0, 0, 1]; // So that it is refused for its size.
        }
        rows.retain(is_whole);
        let is_data = |row: &&Row| {
            row.filled().count() > 2 && row.filled().any(is_numeral)
        };
        let mut widths: Vec<_> =
            rows.iter().filter(is_data).map(|row| row.width).collect();
        widths.sort_unstable();
        let wide = |width| rows.iter().filter(|row| row.width == width).count();
        let Some(usual) =
            widths.chunk_by(|a, b| a == b).max_by_key(|run| run.len())
        else {
            return [0, wide(3), wide(2)];
        };
        let with_header = match self.separator {
            COMMA => 0,
            Separator::Sign(_) => SAMPLE,
            _ => wide(usual[0]),
        };
        [widths.len(), usual.len(), with_header]
    }

    /// The next cell, and whether it ends its row.
    fn cell(&mut self) -> Result<(Cow<'a, str>, bool)> {
        let separator = self.separator;
        let rest = self.rest.trim_start_matches(|letter| {
            let is_sign =
                u8::try_from(letter).map(Separator::Sign) == Ok(separator);
            is_padding(letter) && letter != '\n' && !is_sign
        });
        if rest.is_empty() || rest.starts_with('\n') {
            self.rest = rest.get(1..).unwrap_or("");
            return Ok(("".into(), true));
        }
        let mut parser = self.parser.borrow_mut();
        parser.reset();
        let (mut used, mut buffer) = (0, [0; 64]);
        let (end, is_last) = loop {
            let input = &rest.as_bytes()[used..];
            let (result, read, _) = parser.read_field(input, &mut buffer);
            used += read;
            match result {
                ReadFieldResult::Field { record_end } if read > 0 => {
                    break (used - 1, record_end);
                }
                ReadFieldResult::Field { .. } | ReadFieldResult::End => {
                    break (used, true);
                }
                _ => {}
            }
        };
        let cell = rest[..end].trim_end_matches(is_padding);
        let Some(quoted) = cell.strip_prefix('"') else {
            self.rest = &rest[used..];
            return Ok((cell.into(), is_last));
        };
        let is_alone =
            |inside: &&str| !inside.replace("\"\"", "").contains('"');
        let Some(inside) = quoted.strip_suffix('"').filter(is_alone) else {
            let line = quoted.lines().next().unwrap_or("");
            let fault = match line.contains('"') {
                true => "There is text after a closing quote",
                false => "A quote is never closed",
            };
            refuse!(BadInput, "{fault}. Write a quote inside quotes as \"\".");
        };
        self.rest = &rest[used..];
        self.line += inside.matches('\n').count();
        let text = inside.trim_matches(is_padding).replace("\"\"", "\"");
        Ok((text.replace(['\n', '\t'], " ").into(), is_last))
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
    }

    /// The next line's cells, or none if it is a remark or a rule.
    fn row(&mut self) -> Result<Row<'a>> {
        let mut row = Row { line: self.line, ..Row::default() };
        let line = self.rest.split('\n').next().unwrap_or("");
        let line = line.trim_start_matches(is_padding);
        let is_rule =
            line.chars().all(|c| "-|+: \t".contains(c)) && line.contains("---");
        if is_rule || ["# ", "// "].iter().any(|s| line.starts_with(s)) {
            self.skip_line();
            return Ok(row);
        }
        loop {
            let (cell, is_last) = self.cell()?;
            row.cells.push(cell);
            if is_last {
                break;
            }
            if row.cells.len() == MAX_CELLS {
                let most = quantity(MAX_CELLS);
                refuse!(TooLarge, "The limit is {most} cells to a line.");
            }
        }
        row.width = row.cells.len();
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if self.separator.is_spaced() {
            row.width = row.cells.len();
        }
        row.cells.drain(..row.indent().min(self.margin));
        Ok(row)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            self.line += 1;
            match super::at_line(self.line, || self.row()) {
                Ok(row) if row.cells.is_empty() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.skip_line();
                    return Some(Err(error));
                }
            }
        }
        None
    }
}
