//! A list with a road on each row.

use super::Traffic;
use super::columns::Role;
use super::list::{List, is_any_of};
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map};
use crate::words::brief;

impl List<'_> {
    pub fn roads(&self, traffic: Traffic) -> Result<Map> {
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
