//! A list with a road on each row, or a town.

use super::columns::{Columns, Role};
use super::header::{is_header, is_serial};
use super::numerals::{Numerals, degrees, is_numeral, is_unit};
use super::rows::{COMMA, Row, Rows, Separator};
use super::{Format, Traffic, at_line};
use crate::Result;
use crate::error::refuse;
use crate::roads::straight::Metric;
use crate::roads::{Length, Map, Place, globe};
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
    fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.columns.get(role).map_or("", |column| row.cell(column))
    }

    fn numerals(&self, roles: [Role; 2]) -> Numerals<'_> {
        let numeric = roles.map(|role| self.columns.get(role));
        Numerals::of(&self.rows, move |column| numeric.contains(&Some(column)))
    }

    /// The column after the length, if this row has a unit there.
    fn unit_beside(&self, row: &Row) -> Option<usize> {
        let length = self.columns.get(Role::Length)?;
        let is_last =
            self.columns.last_of(&[Role::From, Role::To]) < Some(length);
        let is_free = self.columns.roles.iter().all(|it| it.1 != length + 1);
        (is_unit(row.cell(length + 1)) && is_last && is_free)
            .then_some(length + 1)
    }

    fn roads(&self, traffic: Traffic) -> Result<Map> {
        let (mut map, mut unit) = (Map::new(), None);
        let mut numerals = self.numerals([Role::Length, Role::Back]);
        let has = |role| self.columns.get(role).is_some();
        let doubts = self.for_each(|row| {
            let cell = |role| self.cell(row, role);
            if !cell(Role::Unit).is_empty() {
                let first =
                    unit.get_or_insert_with(|| cell(Role::Unit).to_owned());
                check_unit(first, cell(Role::Unit))?;
            }
            let (from, to) = (cell(Role::From), cell(Role::To));
            let mut read = |role| match self.unit_beside(row) {
                _ if !has(role) => Length::new(1).map(Some),
                _ if has(Role::Back) && cell(role).starts_with('-') => Ok(None),
                Some(unit) => numerals
                    .length(&format!("{} {}", cell(role), row.cell(unit)))
                    .map(Some),
                None => numerals.length(cell(role)).map(Some),
            };
            let there = read(Role::Length)?;
            let one_way = match (cell(Role::OneWay), cell(Role::TwoWay)) {
                ("", "") => traffic == Traffic::OneWay && !has(Role::Back),
                ("", said) => !yes_or_no(said)?,
                (said, _) => yes_or_no(said)?,
            };
            let back = match has(Role::Back) {
                _ if one_way => None,
                true => read(Role::Back)?,
                false => there,
            };
            match there {
                Some(length) => {
                    map.add_named(from, to, length, back != there)?
                }
                None => drop((map.add_town(from)?, map.add_town(to)?)),
            }
            let back = back.filter(|_| back != there);
            back.map_or(Ok(()), |length| map.add_named(to, from, length, true))
        })?;
        if !has(Role::Length) {
            map.doubt("No lengths are given, so each road counts 1.");
        }
        if let Some(header) = &self.header
            && [Role::From, Role::To]
                .iter()
                .any(|&it| map.named(self.cell(header, it)).is_some())
        {
            let line = header.line;
            map.doubt(format!("The row on line {line} is taken as the header, though it names a town."));
        }
        map.edit().doubts.extend(doubts.into_iter().chain(numerals.doubt));
        Ok(map)
    }

    fn name(&self, row: &Row, map: &Map) -> String {
        let name = self.columns.get(Role::Name).map(|n| row.cell(n).to_owned());
        name.unwrap_or_else(|| (map.town_count() + 1).to_string())
    }

    fn places(&self) -> Result<Map> {
        let (mut map, mut decimals) = (Map::new(), 0);
        let mut numerals = self.numerals([Role::X, Role::Y]);
        let doubts = self.for_each(|row| {
            let [x, y] = [Role::X, Role::Y].map(|role| self.cell(row, role));
            let place = (numerals.coordinate(x)?, numerals.coordinate(y)?);
            let places = x.split_once(['.', ',']).map_or(0, |it| it.1.len());
            decimals = places.max(decimals);
            map.add_placed(&self.name(row, &map), place)
        })?;
        let may_be = |(x, y): Place| {
            globe::is_on_earth((x, y)) || globe::is_on_earth((y, x))
        };
        if decimals >= if self.header.is_some() { 4 } else { 2 }
            && map.towns().filter_map(|town| map.place(town)).all(may_be)
        {
            map.doubt(
                "The places are taken as points on a flat sheet. If they are \
                 degrees, head them lat and lon, or use --format degrees.",
            );
        }
        map.edit().doubts.extend(doubts.into_iter().chain(numerals.doubt));
        map.joined(Metric::Plain)
    }

    fn degrees(&self) -> Result<Map> {
        let mut towns = Namesakes::new();
        let doubts = self.for_each(|row| {
            let latitude = degrees(self.cell(row, Role::Lat), ['N', 'S'])?;
            let longitude = degrees(self.cell(row, Role::Lon), ['E', 'W'])?;
            towns.add(&self.name(row, &towns.map), (longitude, latitude))
        })?;
        towns.map.edit().doubts.extend(doubts);
        towns.map.joined(Metric::Plain)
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
                "{:?} stands alone. Start a remark with \"# \", and write a \
                 town with no roads as A,A,0.",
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

fn is_any_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

fn check_unit(first: &str, unit: &str) -> Result<()> {
    if !first.eq_ignore_ascii_case(unit) {
        let [first, unit] = [first, unit].map(brief);
        refuse!(
            BadInput,
            "The unit {unit:?} is not the same unit as the first, {first:?}. \
             Convert the lengths to one unit. If the column is about something \
             else, use --columns unit=none."
        );
    }
    Ok(())
}

fn yes_or_no(cell: &str) -> Result<bool> {
    let yes =
        ["yes", "y", "true", "1", "directed", "oneway", "one-way", "one way"];
    let no = ["no", "n", "false", "0", "undirected", "mutual"];
    if !is_any_of(cell, &yes) && !is_any_of(cell, &no) {
        refuse!(
            BadInput,
            "A road's direction must be yes or no, not {:?}. Change it, or \
             leave directions out with --columns oneway=none,twoway=none.",
            brief(cell),
        );
    }
    Ok(is_any_of(cell, &yes))
}

/// Towns on the globe, where real ones often share a name.
pub(super) struct Namesakes {
    pub map: Map,
    counts: BTreeMap<String, usize>,
}

impl Namesakes {
    pub fn new() -> Self {
        Self { map: Map::on_globe(), counts: BTreeMap::new() }
    }

    /// The second Springfield becomes "Springfield (2)".
    pub fn add(&mut self, name: &str, place: Place) -> Result<()> {
        let mut own = name.to_owned();
        while self
            .map
            .named(&own)
            .is_some_and(|it| self.map.place(it) != Some(place))
        {
            if self.counts.is_empty() {
                let name = brief(name);
                self.map.doubt(format!("Towns that share a name are numbered, as in \"{name} (2)\"."));
            }
            let count = self.counts.entry(name.to_owned()).or_insert(1);
            *count += 1;
            own = format!("{name} ({count})");
        }
        self.map.add_placed(&own, place)
    }
}
