//! The first sheet of an Excel workbook that has anything in it, as CSV.

use super::options::check_size;
use super::source::Source;
use crate::words::{brief, brief_by};
use crate::{Error, ErrorKind, Result};
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use std::io::Cursor;

/// The size of a sheet, in Excel.
const ROWS: u32 = 1 << 20;
const COLUMNS: u32 = 1 << 14;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn unreadable(error: impl std::fmt::Display) -> Error {
    let message = format!(
        "This is an archive, but no .xlsx spreadsheet that can be read ({}). \
         Unpack it, or save the map as CSV.",
        brief_by(error, 80),
    );
    Error::new(ErrorKind::BadInput, message)
}

pub(super) fn read(bytes: &[u8]) -> Result<Source<'static>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let (mut text, mut doubt) = (String::new(), None);
    for (index, sheet) in sheets.iter().enumerate() {
        text = to_csv(&mut workbook, &sheet.name)?;
        if !text.is_empty() {
            doubt = sheets.get(index + 1).map(|next| {
                let [read, next] = [sheet, next].map(|it| brief(&it.name));
                format!(
                    "Only the sheet {read:?} is read, and not {next:?}. For \
                     another, move it to the front."
                )
            });
            break;
        }
    }
    Ok(Source { is_sheet: true, doubt, ..Source::of_text(text.into())? })
}

/// A row of the sheet is a line. The cells come one by one, since calamine's
/// whole sheet would take room for every empty cell up to the farthest.
fn to_csv(workbook: &mut Workbook, name: &str) -> Result<String> {
    let mut cells =
        workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let (mut text, mut line, mut commas) = (String::new(), 0, 0);
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let value = match Data::from(cell.get_value().clone()) {
            Data::Empty => continue,
            // Excel makes a date of 1.5 or 3/4, and keeps only a count of days.
            Data::DateTime(_) | Data::DateTimeIso(_) => {
                "(a date or time)".into()
            }
            value => value.to_string().replace(['\n', '\r'], " "),
        };
        if (row, column) < (line, commas) || row >= ROWS || column >= COLUMNS {
            return Err(unreadable("a cell is out of place"));
        }
        if row > line {
            text += &"\n".repeat((row - line) as usize);
            (line, commas) = (row, 0);
        }
        text += &",".repeat((column - commas) as usize);
        commas = column;
        text += &match value.contains([',', '"']) {
            true => format!("\"{}\"", value.replace('"', "\"\"")),
            false => value,
        };
        check_size(text.len() as u64)?;
    }
    Ok(text)
}
