//! The cells of one sheet of an Excel workbook.

use super::archive::{Looks, damaged, inspect};
use super::grid::{Grid, SheetRow, Sheets};
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{ask, check_limit};
use super::row::{Kind, column_letters};
use crate::Result;
use crate::error::{Reading, refuse};
use crate::words::{brief, series_by};
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use std::collections::HashSet;
use std::io::Cursor;

/// The most cells in a sheet, counting empty ones to the left of a filled one.
const MAX_CELLS: usize = 10_000_000;
/// The most text in a sheet. A shared string counts once for each cell using
/// it.
const MAX_TEXT_BYTES: usize = 100_000_000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    seen: &mut Sheets,
) -> Result<Grid<'static>> {
    let mut looks = inspect(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    seen.names = workbook.sheet_names();
    let name = choose_sheet(&mut workbook, options.sheet.as_deref())?;
    let mut rows = rows(&mut workbook, &name, usize::MAX)?;
    let Looks { hidden, mut units } = looks.remove(&name).unwrap_or_default();
    // Append units to numbers only in columns that mix several units.
    units.retain(|_, cells| HashSet::<_>::from_iter(cells.values()).len() > 1);
    for (line, cells) in rows.iter_mut().filter(|_| !units.is_empty()) {
        for (column, text, _) in
            cells.iter_mut().filter(|it| it.2 == Kind::Number)
        {
            let unit =
                units.get(&column_letters(*column)).and_then(|it| it.get(line));
            text.extend(unit.map(|unit| format!(" {unit}")));
        }
    }
    seen.chosen = Some(name);
    let first = rows.iter().find(|row| hidden.contains(&row.0));
    match (first, options.assumed(Ambiguity::HiddenRows)) {
        (Some((line, cells)), None) => ask(
            format!(
                "Row {line} of the sheet is hidden, or filtered out. It starts with {:?}.",
                brief(&cells[0].1)
            ),
            Ambiguity::HiddenRows
                .readings(["hidden rows count", "hidden rows do not count"]),
        )?,
        (_, Some(false)) => rows.retain(|row| !hidden.contains(&row.0)),
        _ => {}
    }
    Grid::of_sheet(rows)
}

/// The requested sheet, or else the only one with a table, preferring visible
/// sheets.
fn choose_sheet(
    workbook: &mut Workbook,
    wanted: Option<&str>,
) -> Result<String> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let quoted = |name: &str| format!("{:?}", brief(name));
    if let Some(wanted) = wanted.map(str::trim) {
        let small = wanted.to_lowercase();
        let named = sheets.iter().find(|it| it.name.to_lowercase() == small);
        let index = wanted.parse().ok().and_then(|n: usize| n.checked_sub(1));
        let Some(sheet) = named.or(index.and_then(|it| sheets.get(it))) else {
            let all = series_by(&sheets, 20, |sheet| quoted(&sheet.name));
            refuse!(
                BadInput,
                "There is no sheet {}, only {all}.",
                quoted(wanted)
            );
        };
        return Ok(sheet.name.clone());
    }
    let mut ranked = Vec::new();
    for (number, sheet) in (1..).zip(&sheets) {
        let top = rows(workbook, &sheet.name, 50)?;
        let is_table = top.iter().any(|row| row.1.len() > 1);
        let is_shown = sheet.visible == SheetVisible::Visible;
        ranked.push((
            [is_table, !top.is_empty(), is_shown],
            number,
            &sheet.name,
        ));
    }
    let best = ranked.iter().map(|it| it.0).max().unwrap_or_default();
    ranked.retain(|it| it.0 == best);
    // Refer to a sheet by number, unless that number is some sheet's name.
    let reading = |&(_, number, name): &(_, usize, &String)| {
        let is_taken = sheets.iter().any(|it| it.name == number.to_string());
        let value = if is_taken { name.clone() } else { number.to_string() };
        Reading::new(format!("the map is on {}", quoted(name)), "sheet", value)
    };
    match ranked[..] {
        [] => Err(damaged("it has no sheet")),
        [([true, ..], ..), _, ..] => ask(
            "Several sheets hold a table.",
            ranked.iter().take(20).map(reading),
        ),
        [(_, _, name), ..] => Ok(name.clone()),
    }
}

/// Reads up to `most` rows. Cells are streamed, since calamine's whole-sheet
/// range would allocate every empty cell up to the farthest filled one.
fn rows(
    workbook: &mut Workbook,
    name: &str,
    most: usize,
) -> Result<Vec<SheetRow>> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = Vec::<SheetRow>::new();
    let (mut next, mut cell_count, mut byte_count) = ((0, 0), 0, 0);
    while let Some(cell) =
        cells.next_cell_with_formula_metadata().map_err(damaged)?
        && rows.len() < most
    {
        let (text, kind) = match Data::from(cell.value) {
            Data::Empty if cell.formula.is_none() => continue,
            Data::Empty => ("(formula)".into(), Kind::Formula),
            // Excel turns 1.5 or 3/4 into a date, and the original text is
            // lost.
            Data::DateTime(_) | Data::DateTimeIso(_) => {
                ("(date)".into(), Kind::Date)
            }
            Data::Float(number) => (number.to_string(), Kind::Number),
            other => (other.to_string(), Kind::Text),
        };
        let (line, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        if (line, column) < next {
            return Err(damaged("a cell is out of place"));
        }
        if line > next.0 {
            rows.push((line, Vec::new()));
            next.1 = 0;
        }
        (cell_count, byte_count) =
            (cell_count + column + 1 - next.1, byte_count + text.len());
        check_limit(cell_count, MAX_CELLS, "cells in a sheet")?;
        check_limit(byte_count, MAX_TEXT_BYTES, "bytes of text in a sheet")?;
        next = (line, column + 1);
        rows.last_mut()
            .expect("one was just added")
            .1
            .push((column, text, kind));
    }
    Ok(rows)
}
