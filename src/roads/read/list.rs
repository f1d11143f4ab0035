//! A list with a road on each row, or a town.

use super::header::Columns;
use super::numerals::{Numerals, decimal_signs, is_numeral, is_unit};
use super::rows::{Row, Rows, Separator};
use super::{Format, Numbered, Traffic, at_line, check_count, declared_count};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::roads::straight::Metric;
use crate::words::brief;

pub(super) struct List<'a> {
    pub columns: Columns,
    pub header: Option<&'a Row<'a>>,
    pub rows: Rows<'a>,
}

/// A reader for the numbers in some columns of a table.
pub(super) fn numerals<'a>(
    rows: &Rows<'a>,
    is_numeric: impl Fn(usize) -> bool + 'a,
) -> Numerals<'a> {
    let (rows, doubts_points) =
        (rows.clone(), rows.separator == Separator::Sign(';'));
    let signs = move || {
        let cells =
            rows.flatten().flat_map(|row| row.cells.into_iter().enumerate());
        decimal_signs(
            cells
                .filter(|(column, _)| is_numeric(*column))
                .map(|(_, cell)| cell),
        )
    };
    Numerals::new(signs, doubts_points)
}

impl List<'_> {
    pub fn read(&self, traffic: Traffic) -> Result<(Map, Format)> {
        let mut map = Map::new();
        match self.columns {
            Columns::Roads { from, to, length, one_way } => {
                let mut numerals =
                    numerals(&self.rows, move |column| column == length);
                self.for_each(length, from.max(to), |row| {
                    let said = one_way
                        .map(|column| row.cell(column))
                        .filter(|c| !c.is_empty());
                    let one_way =
                        said.map_or(Ok(traffic == Traffic::OneWay), yes_or_no)?;
                    // A unit may stand in a cell of its own.
                    let length = match (row.cell(length), row.cell(length + 1))
                    {
                        (number, unit)
                            if is_unit(unit) && from.max(to) < length =>
                        {
                            numerals.length(&format!("{number} {unit}"))?
                        }
                        (cell, _) => numerals.length(cell)?,
                    };
                    map.add_named(row.cell(from), row.cell(to), length, one_way)
                })?;
                Ok((map, Format::Roads))
            }
            Columns::Places { name, x, y } => {
                let mut numerals = numerals(&self.rows, move |column| {
                    column == x || column == y
                });
                self.for_each(x.max(y), name.unwrap_or(0), |row| {
                    let place = (
                        numerals.coordinate(row.cell(x))?,
                        numerals.coordinate(row.cell(y))?,
                    );
                    match name {
                        Some(name) => map.add_placed(row.cell(name), place),
                        None => map.add_placed(
                            &(map.town_count() + 1).to_string(),
                            place,
                        ),
                    }
                })?;
                Ok((map.joined(Metric::Plain)?, Format::Places))
            }
        }
    }

    /// Visits each row of data, given its last column of numbers and of names.
    fn for_each(
        &self,
        number: usize,
        name: usize,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let width = self.header.map_or(3, |header| header.cells.len());
        for row in self.rows.clone() {
            let row = row?;
            // Files that were joined end to end repeat their header.
            if self.header.is_some_and(|header| header.cells == row.cells) {
                continue;
            }
            at_line(row.line, || {
                self.check(&row, row.cells.len() > width, number, name)?;
                visit(&row)
            })?;
        }
        Ok(())
    }

    /// Refuses a row whose cells may not be where they seem.
    fn check(
        &self,
        row: &Row,
        is_wide: bool,
        number: usize,
        name: usize,
    ) -> Result<()> {
        let (first, is_bare) = (row.cell(0), !row.is_quoted(0));
        if let [alone] = &row.cells[..] {
            refuse!(
                BadInput,
                "{:?} stands alone. Start a remark with \"# \", and write a \
                 town with no roads as A,A,0.",
                brief(alone),
            );
        }
        if first.starts_with('#')
            && first[1..].starts_with(char::is_alphabetic)
            && is_bare
        {
            refuse!(
                BadInput,
                "{:?} could be a town or a remark. Put a town in quotes, and a \
                 space after the # of a remark.",
                brief(first),
            );
        }
        if is_bare
            && ["total", "totals", "sum", "average"]
                .iter()
                .any(|word| first.eq_ignore_ascii_case(word))
        {
            refuse!(
                BadInput,
                "{first:?} could be a town or a row of totals. Put a town in \
                 quotes, or delete the row."
            );
        }
        let says_one_way = |cell: &str| {
            ["oneway", "one-way", "one way"]
                .iter()
                .any(|w| cell.eq_ignore_ascii_case(w))
        };
        if matches!(self.columns, Columns::Roads { one_way: None, .. })
            && row.filled().skip(3).any(says_one_way)
        {
            refuse!(
                BadInput,
                "To mark one-way roads, use a column called oneway, with yes \
                 or no."
            );
        }
        let splits_numbers = matches!(
            self.rows.separator,
            Separator::Sign(',') | Separator::Spaces
        );
        let is_unnamed_place = self.header.is_none()
            && matches!(self.columns, Columns::Places { .. });
        let is_all_numbers =
            self.header.is_none() && row.filled().all(is_numeral);
        let spills = is_numeral(row.cell(number + 1))
            && (splits_numbers || is_unnamed_place || is_all_numbers);
        if is_wide && (spills || name > number) {
            refuse!(
                BadInput,
                "This row is ambiguous, since {:?} has no heading. If it is \
                 part of a number or a name, put that in quotes. Otherwise \
                 give every column a heading, like from,to,length,speed.",
                brief(row.cell(row.cells.len() - 1)),
            );
        }
        Ok(())
    }
}

fn yes_or_no(cell: &str) -> Result<bool> {
    match &*cell.to_lowercase() {
        "yes" | "y" | "true" | "1" => Ok(true),
        "no" | "n" | "false" | "0" => Ok(false),
        _ => refuse!(
            BadInput,
            "One-way must be yes or no, not {:?}.",
            brief(cell)
        ),
    }
}

/// The roads after the two counts that start an algs4 file.
pub(super) fn algs4(
    line: usize,
    towns: &str,
    roads: &str,
    rows: &Rows,
    traffic: Traffic,
) -> Result<Map> {
    let towns =
        at_line(line, || declared_count(towns, "towns", Map::MAX_TOWNS))?;
    let roads =
        at_line(line + 1, || declared_count(roads, "roads", Map::MAX_ROADS))?;
    let mut numbered = Numbered::new(0, towns)?;
    let mut numerals = numerals(rows, |column| column == 2);
    let columns = Columns::Roads { from: 0, to: 1, length: 2, one_way: None };
    List { columns, header: None, rows: rows.clone() }.for_each(
        2,
        1,
        |row| {
            let length = numerals.length(row.cell(2))?;
            numbered.add(
                [row.cell(0), row.cell(1)],
                length,
                traffic == Traffic::OneWay,
            )
        },
    )?;
    check_count(roads, numbered.map.road_count(), "roads")?;
    Ok(numbered.map)
}
