//! A list with a town on each row, on a flat sheet or on the globe.

use super::columns::Role;
use super::headings::{has_any, words};
use super::list::List;
use super::numerals::{degrees, hemisphere};
use super::refusal::ask;
use super::row::Row;
use crate::Result;
use crate::error::Reading;
use crate::roads::ruler::Metric;
use crate::roads::{Map, Place, globe};
use std::collections::HashMap;

/// A place's name, or else its number.
fn name(list: &List, row: &Row, count: usize) -> Result<String> {
    let name =
        list.columns.get(Role::Name).map(|it| row.value(it)).transpose()?;
    Ok(name.map_or_else(|| (count + 1).to_string(), |it| it.0.to_owned()))
}

pub(super) fn flat(list: &List) -> Result<Map> {
    let (mut map, mut numerals) =
        (Map::new(), list.numerals([Role::X, Role::Y]));
    let note = list.for_each(|row| {
        let mut read = |role| numerals.coordinate(list.value(row, role)?);
        let place = (read(Role::X)?, read(Role::Y)?);
        map.add_placed(&name(list, row, map.town_count())?, place)
    })?;
    let heading = words(list.heading(list.columns.get(Role::X)));
    let is_said = list.options.choices.format(list.options.format)?.is_some()
        || has_any(&heading, "easting km m metres meters miles mi ft cm mm");
    if !is_said && could_be_degrees(map.layout()) {
        return ask(
            "These places could be on a flat sheet, or on the globe.",
            [
                Reading::new("they are on a flat sheet", "format", "places"),
                Reading::new("they are degrees", "format", "degrees"),
            ],
        );
    }
    map.note(note);
    map.joined(Metric::Plain)
}

/// Whether the coordinates are in range for degrees, and as precise as degrees
/// usually are. Those near 0, 0 (open sea) are taken to be an invented map.
fn could_be_degrees(places: &[Place]) -> bool {
    let fits = |&(x, y): &Place| globe::is_on_earth((x, y));
    let has_part_of = |step: f64| {
        let is_whole = |it: f64| (it / step - (it / step).round()).abs() < 1e-9;
        places.iter().any(|it| !is_whole(it.0) || !is_whole(it.1))
    };
    let reach = |it: &Place| it.0.abs().max(it.1.abs());
    places.len() > 1
        && (places.iter().all(fits)
            || places.iter().all(|it| fits(&(it.1, it.0))))
        && (has_part_of(0.1) && places.iter().any(|it| reach(it) > 5.0)
            || has_part_of(1.0) && places.iter().all(|it| reach(it) > 10.0))
}

/// Parses a latitude or longitude. The hemisphere may be in the same cell, the
/// next cell, or the heading.
fn angle(list: &List, row: &Row, role: Role, ways: [char; 2]) -> Result<f64> {
    let cell = list.value(row, role)?.0;
    let heading = list.heading(list.columns.get(role));
    let says = |way| {
        let mut words = heading.split(|c: char| !c.is_alphabetic());
        words.any(|word| hemisphere(word) == Some(way))
    };
    let is_bare = !cell.contains(ways) && !cell.starts_with(['-', '−']);
    let headed =
        (is_bare && says(ways[1]) && !says(ways[0])).then_some(ways[1]);
    match list.beside(row, role).and_then(hemisphere).or(headed) {
        Some(way) if !cell.is_empty() => {
            degrees(&format!("{cell} {way}"), ways)
        }
        _ => degrees(cell, ways),
    }
}

pub(super) fn on_globe(list: &List) -> Result<Map> {
    let mut towns = Vec::new();
    let note = list.for_each(|row| {
        let latitude = angle(list, row, Role::Lat, ['N', 'S'])?;
        let place = (angle(list, row, Role::Lon, ['E', 'W'])?, latitude);
        let name = name(list, row, towns.len())?;
        globe::check_place(&name, place).map(|()| towns.push((name, place)))
    })?;
    let mut map = with_namesakes(&towns)?;
    map.note(note);
    Ok(map)
}

/// Real towns often share a name. Two Springfields become "Springfield (1)" and
/// "Springfield (2)", so that neither is taken for the other.
pub(super) fn with_namesakes(towns: &[(String, Place)]) -> Result<Map> {
    let key = |(x, y): Place| [x, y].map(f64::to_bits);
    let (mut counts, mut numbers) =
        (HashMap::<_, usize>::new(), HashMap::new());
    for (name, place) in towns {
        numbers.entry((name, key(*place))).or_insert_with(|| {
            *counts.entry(name).and_modify(|count| *count += 1).or_insert(1)
        });
    }
    let mut map = Map::on_globe();
    for (name, place) in towns {
        match (counts[name], numbers[&(name, key(*place))]) {
            (2.., number) if !name.is_empty() => {
                map.add_placed(&format!("{name} ({number})"), *place)?
            }
            _ => map.add_placed(name, *place)?,
        }
    }
    let are_shared = counts.values().any(|&count| count > 1);
    map.note(are_shared.then_some("Towns that share a name are numbered."));
    map.joined(Metric::Plain)
}
