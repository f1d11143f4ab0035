//! The rows of a list, and the cells in them that have no role.

use super::columns::{Columns, Role};
use super::header::{is_header, is_serial};
use super::numerals::{Numerals, is_numeral, is_unit};
use super::rows::{COMMA, Row, Rows, Separator};
use super::{Format, Traffic, at_line};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::{brief, series_by};
use std::collections::BTreeMap;

pub(super) struct List<'a> {
    pub columns: Columns,
    pub header: Option<Row<'a>>,
    pub rows: Rows<'a>,
    /// The caller chose among columns that have no headings.
    pub is_chosen: bool,
}

impl List<'_> {
    pub fn read(&self, traffic: Traffic) -> Result<Map> {
        match self.columns.format {
            Format::Places => self.places(),
            Format::Degrees => self.degrees(),
            _ => self.roads(traffic),
        }
    }

    /// The cell with this role, which is empty if no column has it.
    pub fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.columns.get(role).map_or("", |column| row.cell(column))
    }

    pub fn numerals(&self, roles: [Role; 2]) -> Numerals<'_> {
        let numeric = roles.map(|role| self.columns.get(role));
        Numerals::of(&self.rows, move |column| numeric.contains(&Some(column)))
    }

    /// The column after the length, if this row has a unit there.
    pub fn unit_beside(&self, row: &Row) -> Option<usize> {
        let length = self.columns.get(Role::Length)?;
        let is_last =
            self.columns.last_of(&[Role::From, Role::To]) < Some(length);
        let is_free = self.columns.roles.iter().all(|it| it.1 != length + 1);
        (is_unit(row.cell(length + 1)) && is_last && is_free)
            .then_some(length + 1)
    }

    /// Visits each row of data. Returns a warning about the cells left over.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Option<String>> {
        let roles =
            self.columns.roles.iter().map(|it| it.1 + 1).max().unwrap_or(0);
        let width = roles.max(match &self.header {
            Some(header) => header.cells.len(),
            None if self.is_chosen => {
                self.rows.peek_at(1).first().map_or(0, |it| it.width)
            }
            None => 0,
        });
        // Each column with no role, and the first line that has a cell in it.
        let mut unused = BTreeMap::new();
        for row in self.rows.clone() {
            let row = row?;
            // Files that were joined end to end repeat their header.
            if self.header.as_ref().is_some_and(|it| it.cells == row.cells) {
                continue;
            }
            at_line(row.line, || {
                let read = self.check(&row, width).and_then(|()| visit(&row));
                if read.is_err()
                    && self.header.is_some()
                    && is_header(&row)
                    && row.cells.len() > 2
                {
                    refuse!(
                        BadInput,
                        "A second table starts here. Keep only one."
                    );
                }
                read
            })?;
            for column in 0..row.cells.len() {
                if self.columns.roles.iter().all(|it| it.1 != column)
                    && !row.cell(column).is_empty()
                    && self.unit_beside(&row) != Some(column)
                    && [Role::Lat, Role::Lon].iter().all(|&it| {
                        self.hemisphere_beside(&row, it) != Some(column)
                    })
                {
                    unused.entry(column).or_insert(row.line);
                }
            }
        }
        Ok(self.about_unused(unused))
    }

    fn about_unused(&self, unused: BTreeMap<usize, usize>) -> Option<String> {
        let heading =
            |column| self.header.as_ref().map_or("", |it| it.cell(column));
        let name = |(column, line)| match heading(column) {
            // As pandas numbers its rows.
            "" if column == 0 && self.header.is_some() => None,
            "" => Some(format!("column {} (see line {line})", column + 1)),
            heading if is_serial(heading) => None,
            heading => Some(format!("{:?}", brief(heading))),
        };
        let names = Vec::from_iter(unused.into_iter().filter_map(name));
        (!names.is_empty()).then(|| {
            let names = series_by(&names, 60, String::clone);
            format!("Not used: {names}. If one matters, give it a role with --columns.")
        })
    }

    /// Refuses a row whose cells may not be where they seem.
    fn check(&self, row: &Row, width: usize) -> Result<()> {
        let (first, is_bare) = (row.cell(0), !row.is_quoted(0));
        if let [alone] = &row.cells[..] {
            refuse!(
                BadInput,
                "{:?} stands alone. Delete it, or start it with \"# \" as a \
                 remark. Among roads, a town with none is written A,A,0.",
                brief(alone),
            );
        }
        let is_tag = |rest: &str| rest.starts_with(char::is_alphabetic);
        if is_bare && first.strip_prefix('#').is_some_and(is_tag) {
            refuse!(
                BadInput,
                "{:?} could be a town or a remark. Put a town in quotes, and a \
                 space after the # of a remark.",
                brief(first),
            );
        }
        if is_bare && is_any_of(first, &["total", "totals", "sum", "average"]) {
            refuse!(
                BadInput,
                "{first:?} could be a town or a row of totals. Put a town in \
                 quotes, or delete the row."
            );
        }
        let Some(last) = row.cells.get(width..).and_then(<[_]>::last) else {
            return Ok(());
        };
        let number = self.columns.last_number().unwrap_or(width - 1);
        let is_all_numbers = self.header.is_none()
            && (self.columns.format != Format::Roads
                || row.filled().all(is_numeral));
        let splits_numbers =
            [COMMA, Separator::Spaces].contains(&self.rows.separator);
        let spills = is_numeral(row.cell(number + 1))
            && (splits_numbers || is_all_numbers);
        let name = self.columns.last_of(&[Role::From, Role::To, Role::Name]);
        if row.cells.len() == 2 * width
            && is_numeral(row.cell(width + number))
            && !spills
        {
            refuse!(
                BadInput,
                "This looks like two rows that have run together. Break the \
                 line after {:?}, or give every column a heading.",
                brief(row.cell(width - 1)),
            );
        }
        if spills || name > Some(number) {
            refuse!(
                BadInput,
                "This row is ambiguous, since {:?} has no heading. If it is \
                 part of a number or a name, put that in quotes. Otherwise \
                 give every column a heading, or use --columns skip={}.",
                brief(last),
                row.cells.len(),
            );
        }
        Ok(())
    }
}

pub(super) fn is_any_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}
