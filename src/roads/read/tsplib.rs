//! The TSPLIB form: lines of `KEY : VALUE`, then `NODE_COORD_SECTION`, then
//! `NUMBER X Y` for each town. Its metric says how lengths are rounded.

use super::numerals::{Numerals, decimal_signs};
use super::{at_line, check_count, declared_count};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::roads::straight::Metric;
use crate::words::brief;

/// A line's first word in capitals, and the rest after any colon.
fn entry(line: &str) -> (String, &str) {
    let line = line.trim();
    let (key, value) = line.split_once([':', ' ', '\t']).unwrap_or((line, ""));
    (key.to_uppercase(), value.trim_start_matches([':', ' ', '\t']))
}

pub(super) fn recognises(text: &str) -> bool {
    let is_ours = |line| {
        ["NODE_COORD_SECTION", "EDGE_WEIGHT_TYPE"].contains(&&*entry(line).0)
    };
    text.lines().take(1000).any(is_ours)
}

pub(super) fn read(text: &str) -> Result<Map> {
    let mut lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (mut metric, mut towns) = (None, None);
    for (number, line) in lines.by_ref() {
        match entry(line) {
            (key, _) if key == "NODE_COORD_SECTION" => break,
            (key, value) if key == "EDGE_WEIGHT_TYPE" => {
                metric = Some(at_line(number, || named(value))?)
            }
            (key, value) if key == "DIMENSION" => {
                towns = Some(at_line(number, || {
                    declared_count(value, "towns", Map::MAX_TOWNS)
                })?);
            }
            _ => {}
        }
    }
    let Some(metric) = metric else {
        refuse!(
            BadInput,
            "This TSPLIB file has no metric. Add EDGE_WEIGHT_TYPE : EUC_2D."
        );
    };
    let is_town = |(_, line): &(usize, &str)| {
        let (key, _) = entry(line);
        key != "EOF" && !key.ends_with("_SECTION")
    };
    let lines = lines.take_while(is_town);
    let cells =
        lines.clone().flat_map(|(_, line)| line.split_whitespace().skip(1));
    let mut numerals = Numerals::new(|| decimal_signs(cells), false);
    let mut map = Map::new();
    for (number, line) in lines {
        at_line(number, || {
            let [name, x, y] = line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                refuse!(
                    BadInput,
                    "{:?} is not a town's number, x and y.",
                    brief(line)
                );
            };
            map.add_placed(
                name,
                (numerals.coordinate(x)?, numerals.coordinate(y)?),
            )
        })?;
    }
    check_count(towns.unwrap_or(map.town_count()), map.town_count(), "towns")?;
    map.joined(metric)
}

fn named(metric: &str) -> Result<Metric> {
    match &*metric.to_uppercase() {
        "EUC_2D" => Ok(Metric::Nearest),
        "CEIL_2D" => Ok(Metric::Ceiling),
        "ATT" => Ok(Metric::Att),
        _ => refuse!(
            BadInput,
            "The metric {:?} cannot be read. Those that can are EUC_2D, \
             CEIL_2D and ATT.",
            brief(metric),
        ),
    }
}
