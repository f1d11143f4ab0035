//! Text as rows of cells.
//!
//! This is not the csv crate's job, because cells may be parted by runs of
//! spaces, a quote may follow a space, and a quote that is never closed must
//! be an error and not swallow the rest of the file.

use super::numerals::is_numeral;
use crate::Result;
use crate::error::refuse;
use std::borrow::Cow;

/// How many rows are looked at to choose a separator.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Sign(char),
    /// Any run of spaces and tabs.
    Spaces,
    /// A run with a tab or two spaces in it, so a name may hold one space.
    Gaps,
}

/// In the order that settles a tie. A comma comes last, since it may also be
/// a decimal point or part of a name.
const SEPARATORS: [Separator; 6] = [
    Separator::Sign('\t'),
    Separator::Sign(';'),
    Separator::Sign('|'),
    Separator::Gaps,
    Separator::Spaces,
    Separator::Sign(','),
];

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// Trimmed, and with no empty cell at the end.
    pub cells: Vec<Cow<'a, str>>,
    /// The columns whose cells were in quotes, ascending.
    quoted: Vec<usize>,
    /// How many there were with the empty ones.
    width: usize,
}

impl Row<'_> {
    /// A cell, which is empty if the row stops short of it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn is_quoted(&self, column: usize) -> bool {
        self.quoted.binary_search(&column).is_ok()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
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
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || ['\u{feff}', '\u{200b}'].contains(&letter)
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let with =
            |separator| Self { rest: text, line: 0, separator, margin: 0 };
        let options = SEPARATORS.into_iter().rev().map(with);
        let mut rows =
            options.max_by_key(Self::score).unwrap_or(with(Separator::Spaces));
        let sample: Vec<_> =
            rows.sample().filter(|row| row.filled().count() > 1).collect();
        let indent =
            |row: &Row| row.cells.iter().take_while(|c| c.is_empty()).count();
        rows.margin = sample.iter().map(indent).min().unwrap_or(0);
        rows
    }

    fn sample(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        self.clone().take(SAMPLE).flatten()
    }

    /// How many rows look like data when split this way, how many of those
    /// are of one width, and then whether a header is of that width too.
    fn score(&self) -> [usize; 3] {
        let is_spaced = !matches!(self.separator, Separator::Sign(_));
        let is_whole = |row: &Row| {
            let is_torn = |(column, cell): (usize, &Cow<str>)| {
                let is_bare = !row.is_quoted(column) && !is_numeral(cell);
                is_bare
                    && (cell.ends_with([',', ';'])
                        || is_spaced && cell.contains([',', ';']))
            };
            !row.cells.iter().enumerate().any(is_torn)
        };
        let rows: Vec<_> = self.sample().filter(is_whole).collect();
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
            Separator::Sign(',') => 0,
            Separator::Sign(_) => SAMPLE,
            _ => wide(usual[0]),
        };
        [widths.len(), usual.len(), with_header]
    }

    /// Where the next separator starts and ends, in a line.
    fn gap(&self, line: &str) -> Option<(usize, usize)> {
        let is_space = |letter: char| letter == ' ' || letter == '\t';
        let start = match self.separator {
            Separator::Sign(sign) => {
                return line.find(sign).map(|at| (at, at + 1));
            }
            Separator::Spaces => line.find(is_space)?,
            Separator::Gaps => line.as_bytes().windows(2).position(|pair| {
                pair[0] == b'\t' || pair[0] == b' ' && is_space(pair[1].into())
            })?,
        };
        Some((
            start,
            line.len() - line[start..].trim_start_matches(is_space).len(),
        ))
    }

    /// Moves a cell to `row` from the front of `rest`, of which `left` bytes
    /// are on this line. Says whether another follows it.
    fn cell(&mut self, row: &mut Row<'a>, left: &mut usize) -> Result<bool> {
        let is_separator = |letter| self.separator == Separator::Sign(letter);
        let line = self.rest[..*left]
            .trim_start_matches(|c| is_padding(c) && !is_separator(c));
        self.skip(*left - line.len(), left);
        let quoted =
            line.starts_with('"').then(|| self.quoted(left)).transpose()?;
        let line = &self.rest[..*left];
        let gap = self.gap(line);
        let (end, next) = gap.unwrap_or((line.len(), line.len()));
        let bare = line[..end].trim_matches(is_padding);
        self.skip(next, left);
        match quoted {
            Some(_) if !bare.is_empty() => refuse!(
                BadInput,
                "On line {}: There is text after a closing quote. Write a \
                 quote inside quotes as \"\".",
                self.line,
            ),
            Some(text) => {
                row.quoted.push(row.cells.len());
                row.cells.push(text.into());
            }
            None => row.cells.push(bare.into()),
        }
        Ok(gap.is_some())
    }

    fn skip(&mut self, bytes: usize, left: &mut usize) {
        self.rest = &self.rest[bytes..];
        *left -= bytes;
    }

    /// Takes a quoted cell, which may run over a few lines.
    fn quoted(&mut self, left: &mut usize) -> Result<String> {
        let mut end = 1;
        loop {
            let Some(quote) =
                self.rest[end..].find('"').filter(|&at| end + at < 10_000)
            else {
                refuse!(
                    BadInput,
                    "On line {}: A quote is never closed.",
                    self.line
                );
            };
            end += quote + 1;
            if !self.rest[end..].starts_with('"') {
                break;
            }
            end += 1;
        }
        let inside = &self.rest[1..end - 1];
        self.rest = &self.rest[end..];
        if end > *left {
            self.line += inside.matches('\n').count();
            *left = self.rest.find('\n').unwrap_or(self.rest.len());
        } else {
            *left -= end;
        }
        Ok(inside
            .trim_matches(is_padding)
            .replace("\"\"", "\"")
            .replace(['\n', '\t'], " "))
    }

    /// The next line's cells, or none if it is a comment.
    fn row(&mut self) -> Result<Row<'a>> {
        self.line += 1;
        let mut row = Row {
            line: self.line,
            cells: Vec::with_capacity(4),
            quoted: Vec::new(),
            width: 0,
        };
        let mut left = self.rest.find('\n').unwrap_or(self.rest.len());
        let start = self.rest[..left].trim_start_matches(is_padding);
        let is_rule =
            start.contains("---") && start.chars().all(|c| "-|+: ".contains(c));
        let mut has_more =
            !is_rule && !["# ", "// "].iter().any(|s| start.starts_with(s));
        let mut fault = None;
        while has_more {
            match self.cell(&mut row, &mut left) {
                Ok(more) => has_more = more,
                Err(error) => (fault, has_more) = (Some(error), false),
            }
        }
        self.rest = self.rest.get(left + 1..).unwrap_or("");
        row.width = row.cells.len();
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !matches!(self.separator, Separator::Sign(_)) {
            row.width = row.cells.len();
        }
        let indent =
            row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let margin = indent.min(self.margin);
        row.cells.drain(..margin);
        row.quoted.retain(|&column| column >= margin);
        row.quoted.iter_mut().for_each(|column| *column -= margin);
        fault.map_or(Ok(row), Err)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.row() {
                Ok(row) if row.cells.is_empty() => {}
                other => return Some(other),
            }
        }
        None
    }
}
