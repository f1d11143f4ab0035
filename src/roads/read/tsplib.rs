//! The TSPLIB form: lines of `KEY : VALUE`, and then a section. That has either
//! `NUMBER X Y` for each town, or the entries of a table in a stated order.

use super::matrix::Entries;
use super::numbered::{check_count, declared_count, numbered_towns};
use super::numerals::Numerals;
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{at_line, check_limit, look_up};
use super::row::Kind;
use crate::Result;
use crate::error::refuse;
use crate::roads::ruler::Metric;
use crate::roads::{Length, Map, Town};
use crate::words::brief;
use std::cmp::Ordering::{self, Equal, Greater, Less};

/// The values of `EDGE_WEIGHT_TYPE`. An explicit table has no metric.
const METRICS: [(&str, Option<Metric>); 5] = [
    ("EUC_2D", Some(Metric::Nearest)),
    ("CEIL_2D", Some(Metric::Ceiling)),
    ("ATT", Some(Metric::Att)),
    ("GEO", Some(Metric::Geo)),
    ("EXPLICIT", None),
];

/// For each table layout, which entries it lists, by how their row compares
/// with their column. A triangle listed by columns is the opposite one by rows.
const ORDERS: [(&str, &[Ordering]); 9] = [
    ("FULL_MATRIX", &[Less, Equal, Greater]),
    ("UPPER_ROW", &[Less]),
    ("LOWER_ROW", &[Greater]),
    ("UPPER_DIAG_ROW", &[Less, Equal]),
    ("LOWER_DIAG_ROW", &[Greater, Equal]),
    ("UPPER_COL", &[Greater]),
    ("LOWER_COL", &[Less]),
    ("UPPER_DIAG_COL", &[Greater, Equal]),
    ("LOWER_DIAG_COL", &[Less, Equal]),
];

type Line<'a> = (usize, &'a str);

/// A line's first word in capitals, and the rest after any colon.
fn entry(line: &str) -> (String, &str) {
    let line = line.trim();
    let (key, value) = line.split_once([':', ' ', '\t']).unwrap_or((line, ""));
    (
        key.chars().take(40).collect::<String>().to_uppercase(),
        value.trim_start_matches([':', ' ', '\t']),
    )
}

pub(super) fn recognises(text: &str) -> bool {
    let is_ours = |line| {
        let keys = [
            "NODE_COORD_SECTION",
            "EDGE_WEIGHT_TYPE",
            "EDGE_DATA_SECTION",
            "TOUR_SECTION",
        ];
        keys.contains(&&*entry(line).0)
    };
    text.lines().take(1000).any(is_ours)
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let value = |key: &str| {
        lines.clone().find_map(|(number, line)| {
            Some(entry(line)).filter(|it| it.0 == key).map(|it| (number, it.1))
        })
    };
    let section = |name: &'static str| {
        let is_inside = |(_, line): &Line| {
            let (key, _) = entry(line);
            key != "EOF" && !key.ends_with("_SECTION")
        };
        let from_name =
            lines.clone().skip_while(move |it| entry(it.1).0 != name);
        from_name.skip(1).take_while(is_inside)
    };
    if let Some((_, kind @ ("HCP" | "TOUR"))) = value("TYPE") {
        refuse!(
            BadInput,
            "This is a TSPLIB file of the type {kind}, which has no lengths. \
             Save its links as rows of from,to."
        );
    }
    let Some((line, metric)) = value("EDGE_WEIGHT_TYPE") else {
        refuse!(
            BadInput,
            "This TSPLIB file has no metric. Add EDGE_WEIGHT_TYPE : EUC_2D."
        );
    };
    let metric =
        at_line(line, || look_up(&METRICS, metric, "metric that is read"))?;
    let count = |(line, text)| {
        at_line(line, || declared_count(text, "towns", Map::MAX_TOWNS))
    };
    let towns = value("DIMENSION").map(count).transpose()?;
    if let Some(metric) = metric {
        let map = places(section("NODE_COORD_SECTION"), metric, options)?;
        check_count(
            towns.unwrap_or(map.town_count()),
            map.town_count(),
            "towns",
        )?;
        return map.joined(metric);
    }
    let (Some(towns), Some((line, order))) =
        (towns, value("EDGE_WEIGHT_FORMAT"))
    else {
        refuse!(
            BadInput,
            "A TSPLIB table needs its DIMENSION and its EDGE_WEIGHT_FORMAT."
        );
    };
    let order = at_line(line, || look_up(&ORDERS, order, "order of entries"))?;
    table(section("EDGE_WEIGHT_SECTION"), towns, order)
}

fn places<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    metric: Metric,
    options: &ReadOptions,
) -> Result<Map> {
    let cells = lines.clone().flat_map(|it| it.1.split_whitespace().skip(1));
    let mut numerals =
        Numerals::new(cells, options.assumed(Ambiguity::Decimals), true);
    let mut map =
        if metric == Metric::Geo { Map::on_globe() } else { Map::new() };
    for (number, line) in lines {
        at_line(number, || {
            let [name, x, y] =
                Vec::from_iter(line.split_whitespace().take(4))[..]
            else {
                refuse!(
                    BadInput,
                    "{:?} is not a town's number, x and y.",
                    brief(line)
                );
            };
            let mut read = |it| numerals.coordinate((it, Kind::Text));
            let (x, y) = (read(x)?, read(y)?);
            let place = if metric == Metric::Geo {
                (degrees(y), degrees(x))
            } else {
                (x, y)
            };
            map.add_placed(name, place)
        })?;
    }
    Ok(map)
}

/// `GEO` writes degrees and minutes as DD.MM.
#[expect(clippy::approx_constant, reason = "the metric has this value of π")]
fn degrees(written: f64) -> f64 {
    let degrees = written.trunc() + 5.0 * written.fract() / 3.0;
    (3.141592 * degrees / 180.0).to_degrees()
}

fn table<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    towns: usize,
    order: &[Ordering],
) -> Result<Map> {
    let mut words = lines
        .flat_map(|(n, line)| line.split_whitespace().map(move |it| (n, it)));
    let triangle = towns.saturating_mul(towns.saturating_sub(1)) / 2;
    check_limit(triangle, Map::MAX_ROADS, "roads")?;
    let size = |part: &Ordering| if part.is_eq() { towns } else { triangle };
    let expected = order.iter().map(size).fold(0, usize::saturating_add);
    check_count(expected, words.clone().count(), "entries")?;
    let mut entries = Entries::default();
    let all = || (0..towns as u32).map(Town);
    for from in all() {
        let mut row = Vec::new();
        for (to, (line, word)) in
            all().filter(|to| order.contains(&from.cmp(to))).zip(&mut words)
        {
            if from != to {
                row.push((to, at_line(line, || Length::new(word))?));
            }
        }
        entries.rows.push(row);
        entries.order.push((from, 0));
    }
    entries.link(numbered_towns(1, towns)?, false)
}
