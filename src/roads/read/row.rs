//! A row of cells, from a text or from a workbook.

use crate::Result;
use crate::error::refuse;
use crate::words::{brief, series_by};
use csv::StringRecord;

/// A spreadsheet's values for a failed formula. They also appear in its CSV.
const ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
pub(super) enum Kind {
    Text,
    /// A workbook stored it as a number, so its point is a decimal point.
    Number,
    Date,
    /// A formula whose value was not stored.
    Formula,
}

pub(super) type Cell<'a> = (&'a str, Kind);

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub line: usize,
    /// Trimmed, and with no empty cell at the end.
    cells: StringRecord,
    /// Each cell's kind. Empty for a row from a text file.
    kinds: Vec<Kind>,
    /// How many empty columns to the left were dropped.
    margin: usize,
    /// The number of cells, including trailing empty ones.
    pub(super) width: usize,
    /// Its first cell was in quotes.
    pub(super) is_quoted: bool,
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || ['\u{feff}', '\u{200b}'].contains(&letter)
}

impl Row {
    /// Drops up to `margin` empty cells from the left.
    pub(super) fn new<'a>(
        line: usize,
        cells: impl Iterator<Item = Cell<'a>>,
        margin: usize,
    ) -> Self {
        let cells_room = StringRecord::with_capacity(64, 4);
        let (mut row, mut end) =
            (Self { line, cells: cells_room, ..Self::default() }, 0);
        for (text, kind) in cells {
            let text = text.trim_matches(is_padding);
            if text.is_empty() && row.cells.is_empty() && row.margin < margin {
                row.margin += 1;
                continue;
            }
            if kind != Kind::Text {
                row.kinds.resize(row.cells.len(), Kind::Text);
                row.kinds.push(kind);
            }
            match text.contains(['\n', '\r', '\t']) {
                true => {
                    row.cells.push_field(&text.replace(['\n', '\r', '\t'], " "))
                }
                false => row.cells.push_field(text),
            }
            end = if text.is_empty() { end } else { row.cells.len() };
        }
        row.width = row.cells.len();
        row.cells.truncate(end);
        row
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// A cell's text, which is empty if the row stops short of it.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }

    /// A cell for use in the map. Fails on a date, a spreadsheet error, or a
    /// formula with no stored value.
    pub(super) fn value(&self, column: usize) -> Result<Cell<'_>> {
        let text = self.cell(column);
        let kind = self.kinds.get(column).copied().unwrap_or(Kind::Text);
        let fault = match kind {
            Kind::Date => {
                "holds a date or a time. Make it a plain number, such \
                as minutes, which are a time multiplied by 1440"
            }
            Kind::Formula => {
                "holds a formula, but not its value. Open the \
                workbook in a spreadsheet program, and save it again"
            }
            _ if ERRORS.contains(&text) => &format!(
                "shows the error {text}. Correct it, or delete its row"
            ),
            _ => return Ok((text, kind)),
        };
        let letters = column_letters(self.margin + column);
        refuse!(BadInput, "Cell {letters}{} {fault}.", self.line);
    }

    /// The row's cells, quoted and abridged for an error message.
    pub(super) fn excerpt(&self) -> String {
        let cells = Vec::from_iter(self.cells());
        series_by(&cells, 12, |cell| format!("{:?}", brief(cell)))
    }
}

/// A, B, … Z, AA, AB, as a spreadsheet calls its columns.
pub(super) fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters);
    format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(b'A' + (column % 26) as u8)
    )
}
