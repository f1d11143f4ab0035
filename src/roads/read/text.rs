//! Text as rows of cells. The csv crate splits and unquotes them.
//!
//! The separator is detected here, since a sniffer such as csv-nose takes most
//! short space-separated files to be comma-separated.

use super::numerals::is_numeral;
use super::row::{Kind, Row};
use crate::Result;
use crate::error::refuse;
use csv::{ReaderBuilder, StringRecord};
use std::borrow::Cow;

/// How many rows, and at most how many bytes, are sampled to choose a
/// separator.
const SAMPLE: usize = 200;
const SAMPLE_BYTES: usize = 1_000_000;
/// The prefixes that mark a comment line.
const REMARKS: [&str; 3] = ["# ", "% ", "// "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Sign(char),
    /// Any run of spaces and tabs.
    Spaces,
    /// A run with a tab or two spaces in it, so a name may hold one space.
    Gaps,
}
use Separator::{Gaps, Sign, Spaces};

/// In the order that settles a tie. A comma comes last, since it may also be
/// a decimal point or part of a name.
const SEPARATORS: [Separator; 6] =
    [Sign('\t'), Sign(';'), Sign('|'), Gaps, Spaces, Sign(',')];

pub(super) struct Text<'a> {
    /// The text with comment lines blanked, and with a delimiter between cells.
    text: Cow<'a, str>,
    pub separator: Separator,
}

impl<'a> Text<'a> {
    /// Splits `text` with the separator that scores best.
    pub fn new(text: &'a str) -> Self {
        let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let score = |&it: &Separator| Text::parted(start, it).score();
        let best = SEPARATORS.into_iter().rev().max_by_key(score);
        Self::parted(text, best.unwrap_or(Sign(',')))
    }

    /// The last of the leading comment lines, where some programs put the
    /// header.
    pub fn last_remark(&self, text: &str) -> Option<Row> {
        let remarks = text.lines().map_while(remark);
        let (line, last) = (1..).zip(remarks).last()?;
        let mut row =
            Text::parted(last, self.separator).rows(0).next()?.ok()?;
        row.line = line;
        Some(row)
    }

    fn parted(text: &'a str, separator: Separator) -> Self {
        let mut text = Cow::Borrowed(text);
        let is_blank = |line: &str| {
            let is_rule = line.chars().all(|c| "-|+: \t".contains(c));
            remark(line).is_some() || is_rule && line.contains("---")
        };
        if REMARKS.iter().chain(&["---"]).any(|mark| text.contains(mark)) {
            let lines =
                text.lines().map(|it| if is_blank(it) { "" } else { it });
            text = String::from_iter(lines.flat_map(|it| [it, "\n"])).into();
        }
        match separator {
            Spaces => text = text.replace('\t', " ").into(),
            Gaps => text = text.replace("  ", " \t").into(),
            Sign(_) => {}
        }
        let mut parted = Self { text, separator };
        parted.close_up_quotes();
        parted
    }

    fn delimiter(&self) -> char {
        match self.separator {
            Sign(sign) => sign,
            Spaces => ' ',
            Gaps => '\t',
        }
    }

    /// Removes spaces before opening quotes, which the csv crate would
    /// otherwise miss.
    fn close_up_quotes(&mut self) {
        if self.separator == Spaces || !self.text.contains(" \"") {
            return;
        }
        let mut closed = String::with_capacity(self.text.len());
        let mut parts = self.text.split('"').peekable();
        while let Some(part) = parts.next() {
            let trimmed = part.trim_end_matches(' ');
            let starts_cell = trimmed.ends_with([self.delimiter(), '\n']);
            // Two quotes together are one quote inside a cell.
            let opens = parts.peek().is_some_and(|next| !next.is_empty());
            closed += if starts_cell && opens { trimmed } else { part };
            closed.extend(parts.peek().map(|_| '"'));
        }
        self.text = closed.into();
    }

    /// How many lines have a letter or a digit, without splitting any.
    pub fn row_count(&self) -> usize {
        count_parts(&self.text, b'\n', u8::is_ascii_alphanumeric)
    }

    /// How many cells have a digit, without parsing any row.
    pub fn number_count(&self) -> usize {
        count_parts(&self.text, self.delimiter() as u8, u8::is_ascii_digit)
    }

    pub fn rows(&self, margin: usize) -> impl Iterator<Item = Result<Row>> {
        let mut reader =
            (ReaderBuilder::new().has_headers(false).flexible(true))
                .delimiter(self.delimiter() as u8)
                .from_reader(self.text.as_bytes());
        let mut record = StringRecord::new();
        std::iter::from_fn(move || {
            let start = reader.position().clone();
            let has_more = reader.read_record(&mut record);
            if !has_more.expect("text is UTF-8, and a row may have any width") {
                return None;
            }
            let end = reader.position().byte() as usize;
            let whole = &self.text[start.byte() as usize..end];
            let raw = whole.trim_start_matches('\n');
            let line = start.line() as usize + whole.len() - raw.len();
            Some(self.row(&record, raw, line, margin))
        })
    }

    fn row(
        &self,
        record: &StringRecord,
        raw: &str,
        line: usize,
        margin: usize,
    ) -> Result<Row> {
        // The csv crate lets an unclosed quote swallow the rows after it.
        let quoted = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
        let is_open = |cell: &str| {
            cell.contains('\n')
                && !raw.contains(&quoted(cell.trim_end_matches(' ')))
        };
        if record.iter().any(is_open) {
            refuse!(
                BadInput,
                "On line {line}: A quote is never closed. Write a quote inside \
                 quotes as \"\"."
            );
        }
        let is_cell = |it: &&str| {
            matches!(self.separator, Sign(_)) || !it.trim().is_empty()
        };
        let cells = record.iter().filter(is_cell).map(|it| (it, Kind::Text));
        let mut row = Row::new(line, cells, margin);
        row.is_quoted =
            raw.trim_start_matches([' ', self.delimiter()]).starts_with('"');
        Ok(row)
    }

    /// How many rows look like data when split this way, how many of those
    /// are of one width, and then whether a header is of that width too.
    fn score(&self) -> [usize; 3] {
        let hides_signs =
            !matches!(self.separator, Sign(_)) && !self.text.contains('"');
        let is_sign = |c| ",;".contains(c) && c != self.delimiter();
        let is_torn = |cell: &str| {
            (cell.ends_with(is_sign) || hides_signs && cell.contains(is_sign))
                && !is_numeral(cell)
        };
        let mut rows = Vec::from_iter(self.rows(0).take(SAMPLE).flatten());
        rows.retain(|row| !row.cells().any(is_torn));
        let is_data = |row: &&Row| {
            row.filled().count() > 2 && row.filled().any(is_numeral)
        };
        let mut widths =
            Vec::from_iter(rows.iter().filter(is_data).map(|row| row.width));
        widths.sort_unstable();
        let wide = |width| rows.iter().filter(|row| row.width == width).count();
        let runs = widths.chunk_by(|a, b| a == b);
        let Some(usual) = runs.max_by_key(|run| run.len()) else {
            return [0, wide(3), wide(2)];
        };
        let with_header = match self.separator {
            Sign(',') => 0,
            Sign(_) => SAMPLE,
            _ => wide(usual[0]),
        };
        [widths.len(), usual.len(), with_header]
    }
}

fn remark(line: &str) -> Option<&str> {
    REMARKS.iter().find_map(|mark| line.trim_start().strip_prefix(mark))
}

fn count_parts(text: &str, end: u8, is_wanted: impl Fn(&u8) -> bool) -> usize {
    let parts = text.as_bytes().split(|&byte| byte == end || byte == b'\n');
    parts.filter(|part| part.iter().any(&is_wanted)).count()
}
