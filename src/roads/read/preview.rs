//! A file's first rows and how they would be taken, for the page to show.

use super::columns::Columns;
use super::source::Source;
use super::table::{self, Table};
use super::{Format, ReadOptions, announced};

const ROWS: usize = 6;

#[derive(Default)]
pub(crate) struct Preview {
    /// Each one's line and cells. A file that is no table has none.
    pub rows: Vec<(usize, Vec<String>)>,
    /// If it is a list, or may be one, the roles that were found.
    pub columns: Option<Columns>,
    pub header: Option<usize>,
}

impl ReadOptions {
    pub(crate) fn preview(&self, bytes: &[u8]) -> Preview {
        let mut preview = Preview::default();
        let Ok(source) = Source::of_bytes(bytes, self.encoding) else {
            return preview;
        };
        if let Some(
            Format::Geojson | Format::Json | Format::Dimacs | Format::Tsplib,
        ) = self.format.or_else(|| announced(&source.text))
        {
            return preview;
        }
        table::with_rows(&source, |rows| {
            for row in rows.peek_at(ROWS) {
                let cells = row.cells.into_iter().map(|cell| cell.into_owned());
                preview.rows.push((row.line, cells.collect()));
            }
            match table::find(rows, self) {
                Ok((Table::List(list), _)) => {
                    preview.header = list.header.map(|row| row.line);
                    preview.columns = Some(list.columns);
                }
                Ok(_) => {}
                Err(_) => {
                    preview.columns =
                        Some(Columns::new(Format::Roads, Vec::new()))
                }
            }
        });
        preview
    }
}
