//! A list with a road on each row.

use super::columns::Role;
use super::headings::names_a_length;
use super::list::{List, title_reading};
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{ask, at_line, by_columns, skipping};
use super::row::Row;
use crate::Result;
use crate::error::{Reading, refuse};
use crate::roads::names::comparison_key;
use crate::roads::streets::Way;
use crate::roads::{Length, Map, Road, Town};
use crate::words::brief;
use std::collections::HashMap;

pub(super) fn read(list: &List) -> Result<Map> {
    let (mut map, mut unit, mut spellings) = (Map::new(), None, HashMap::new());
    let mut numerals = list.numerals([Role::Length, Role::Back]);
    let has = |role| list.columns.get(role).is_some();
    let note = list.for_each(|row| {
        let cell = |role| list.value(row, role).map(|it| it.0);
        check_unit(&mut unit, cell(Role::Unit)?)?;
        let [from, to] = [cell(Role::From)?, cell(Role::To)?];
        let mut read =
            |role| match (list.value(row, role)?, list.beside(row, role)) {
                _ if !has(role) => Length::new(1).map(Some),
                ((text, _), _) if has(Role::Back) && text.starts_with('-') => {
                    Ok(None)
                }
                ((text, kind), Some(unit)) => {
                    numerals.length((&format!("{text} {unit}"), kind)).map(Some)
                }
                (cell, None) => numerals.length(cell).map(Some),
            };
        let length = read(Role::Length)?;
        let (there, back) = match way(list, row)? {
            Way::On => (length, None),
            Way::Back => (None, length),
            _ if has(Role::Back) => (length, read(Role::Back)?),
            _ => (length, length),
        };
        let mut town =
            |name| town(&mut map, &mut spellings, name, list.options);
        let (from, to) = (town(from)?, town(to)?);
        there.map_or(Ok(()), |it| {
            map.link(Road::new(from, to, it, back != there))
        })?;
        let back = back.filter(|_| back != there);
        back.map_or(Ok(()), |it| map.link(Road::new(to, from, it, true)))
    })?;
    check_header(list, &map)?;
    if ![Role::OneWay, Role::TwoWay, Role::Back].into_iter().any(has) {
        check_pairs(&map, list.options)?;
    }
    map.note(
        (!has(Role::Length))
            .then_some("No lengths are given, so each road counts 1."),
    );
    map.note(note);
    Ok(map)
}

/// Finds or adds the town of this name. `spellings` indexes the towns by
/// normalised name.
fn town(
    map: &mut Map,
    spellings: &mut HashMap<String, Town>,
    name: &str,
    options: &ReadOptions,
) -> Result<Town> {
    if let Some(town) = map.named(name) {
        return Ok(town);
    }
    if name.chars().all(|it| "\"'“”„〃".contains(it)) {
        refuse!(
            BadInput,
            "A town's name is missing. Write it in every row, with no ditto \
             marks or merged cells."
        );
    }
    let key = comparison_key(name);
    match (spellings.get(&key), options.assumed(Ambiguity::Spellings)) {
        (Some(&town), Some(true)) => Ok(town),
        (Some(&town), None) => {
            let [new, old] = [name, map.name(town)].map(brief);
            let meanings = ["such names are one town", "they are two towns"];
            let readings = Ambiguity::Spellings.readings(meanings);
            ask(format!("{new:?} looks like {old:?}."), readings)
        }
        _ => {
            let town = map.add_town(name)?;
            spellings.insert(key, town);
            Ok(town)
        }
    }
}

fn way(list: &List, row: &Row) -> Result<Way> {
    let is_two_way = |it: &str| Way::parse_flag(it).map(|yes| Way::of(!yes));
    let (role, way) = match list.value(row, Role::OneWay)?.0 {
        "" => (Role::TwoWay, is_two_way(list.value(row, Role::TwoWay)?.0)),
        said => (Role::OneWay, Way::parse(said)),
    };
    let has_back = list.columns.get(Role::Back).is_some();
    match (list.value(row, role)?.0, way) {
        ("", _) => Ok(Way::of(list.options.is_one_way() && !has_back)),
        (_, Some(way)) => Ok(way),
        (said, None) => ask(
            format!("A direction must be yes or no, not {:?}.", brief(said)),
            list.columns.get(role).map(skipping),
        ),
    }
}

fn check_unit(first: &mut Option<String>, unit: &str) -> Result<()> {
    if unit.is_empty()
        || first.get_or_insert_with(|| unit.into()).eq_ignore_ascii_case(unit)
    {
        return Ok(());
    }
    let question = format!(
        "The unit {:?} is not the same unit as the first. Convert the lengths \
         to one unit.",
        brief(unit)
    );
    ask(question, [by_columns("the column is no unit", "unit=none")])
}

/// Fails if the header names a town, since it may be a road with a bad length.
fn check_header(list: &List, map: &Map) -> Result<()> {
    let heading = |role| list.heading(list.columns.get(role));
    let town = [Role::From, Role::To]
        .map(heading)
        .into_iter()
        .find(|it| map.named(it).is_some());
    let is_sure = list.options.choices.header.is_some()
        || names_a_length(heading(Role::Length));
    let Some((header, town)) = list.header.zip(town).filter(|_| !is_sure)
    else {
        return Ok(());
    };
    let question = format!(
        "This could be a header, or a road, since {:?} is a town.",
        brief(town)
    );
    let as_road = by_columns("it is a road", "header=none");
    at_line(header.line, || ask(question, [title_reading(header), as_road]))
}

/// Gives an ambiguity error if two towns are listed in both directions with
/// different lengths.
pub(super) fn check_pairs(map: &Map, options: &ReadOptions) -> Result<()> {
    if options.traffic.is_some() {
        return Ok(());
    }
    let key = |road: Road| (road.ends(), road.from, road.length);
    let mut roads = Vec::from_iter(map.roads().map(key));
    roads.sort_unstable();
    // Keep only the shortest road in each direction.
    roads.dedup_by_key(|it| (it.0, it.1));
    let Some(&[((a, b), _, there), (_, _, back)]) =
        roads.array_windows().find(|[a, b]| a.0 == b.0 && a.2 != b.2)
    else {
        return Ok(());
    };
    let [a, b] = [a, b].map(|town| brief(map.name(town)));
    let readings = [
        ("each row is for one direction", "one-way"),
        ("each road runs both ways, and the shorter counts", "two-way"),
    ];
    ask(
        format!("From {a} to {b} is {there}, but from {b} to {a} is {back}."),
        readings.map(|(meaning, flag)| Reading::new(meaning, flag, "")),
    )
}
