//! Formats that declare their counts of towns and roads, and number the towns.
//!
//! An algs4 file has the two counts and then `FROM TO LENGTH`, with towns from
//! 0. A DIMACS `.gr` file has `p sp TOWNS ROADS` and then `a FROM TO LENGTH` for
//! each one-way road, with towns from 1, and comments that start with `c`.

use super::columns::Role;
use super::list::List;
use super::numerals::{Numerals, is_count};
use super::options::{Ambiguity, ReadOptions};
use super::refusal::{at_line, check_limit};
use super::roads::check_pairs;
use super::row::Kind;
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map, Road, Town};
use crate::words::{brief, quantity};

/// The most towns with no road. Without a limit, a tiny file could declare
/// enough towns to allocate gigabytes.
const MAX_ROADLESS: usize = 1_000_000;

/// Collects the roads first, so that towns are allocated only once the declared
/// counts are checked.
struct Numbered {
    first: usize,
    town_count: usize,
    road_count: usize,
    roads: Vec<Road>,
}

impl Numbered {
    fn new(first: usize, towns: &str, roads: &str) -> Result<Self> {
        let town_count = declared_count(towns, "towns", Map::MAX_TOWNS)?;
        let road_count = declared_count(roads, "roads", Map::MAX_ROADS)?;
        if town_count > 2 * road_count + MAX_ROADLESS {
            let [towns, roads, most] =
                [town_count, road_count, MAX_ROADLESS].map(quantity);
            refuse!(
                TooLarge,
                "{roads} roads cannot reach {towns} towns, and the limit is \
                 {most} towns with no road. Correct the counts."
            );
        }
        Ok(Self { first, town_count, road_count, roads: Vec::new() })
    }

    fn add(
        &mut self,
        ends: [&str; 2],
        length: Length,
        one_way: bool,
    ) -> Result<()> {
        let Self { first, town_count, .. } = *self;
        let town = |name: &str| match name
            .parse()
            .map(|n: usize| n.checked_sub(first))
        {
            Ok(Some(index)) if index < town_count => Ok(Town(index as u32)),
            _ => refuse!(
                BadInput,
                "There is no town {:?}: the file has {town_count}, numbered \
                 from {first}.",
                brief(name),
            ),
        };
        let (from, to) = (town(ends[0])?, town(ends[1])?);
        self.roads.push(Road::new(from, to, length, one_way));
        Ok(())
    }

    fn finish(self) -> Result<Map> {
        check_count(self.road_count, self.roads.len(), "roads")?;
        let mut map = numbered_towns(self.first, self.town_count)?;
        self.roads.into_iter().try_for_each(|road| map.link(road))?;
        Ok(map)
    }
}

pub(super) fn numbered_towns(first: usize, count: usize) -> Result<Map> {
    let mut map = Map::new();
    map.edit().towns.reserve(count);
    for number in first..first + count {
        map.add_town(&number.to_string())?;
    }
    Ok(map)
}

/// Parses a file's declared count of towns or roads.
pub(super) fn declared_count(
    text: &str,
    what: &str,
    most: usize,
) -> Result<usize> {
    if !is_count(text) {
        refuse!(BadInput, "{:?} is not a count of {what}.", brief(text));
    }
    let count = text.parse().unwrap_or(usize::MAX);
    check_limit(count, most, what).map(|()| count)
}

pub(super) fn check_count(
    declared: usize,
    found: usize,
    what: &str,
) -> Result<()> {
    if declared != found {
        refuse!(
            BadInput,
            "The file says that it has {declared} {what}, but it has {found}. \
             If nothing is missing, correct the count."
        );
    }
    Ok(())
}

pub(super) fn algs4([towns, roads]: [&str; 2], list: &List) -> Result<Map> {
    // Programming contests use the same format, but number towns from 1.
    let rows = || list.grid.rows(list.start).flatten();
    let names =
        |name| rows().any(|row| row.cell(0) == name || row.cell(1) == name);
    let mut numbered =
        Numbered::new(usize::from(!names("0") && names(towns)), towns, roads)?;
    let sign = list.options.assumed(Ambiguity::Decimals);
    let mut numerals = Numerals::of_rows(rows(), |it| it == 2, sign, true);
    list.for_each(|row| {
        let length = numerals.length(list.value(row, Role::Length)?)?;
        numbered.add(
            [row.cell(0), row.cell(1)],
            length,
            list.options.is_one_way(),
        )
    })?;
    let map = numbered.finish()?;
    check_pairs(&map, list.options).map(|()| map)
}

/// The two counts, if this is the line of a DIMACS file that gives them.
fn counts(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split_whitespace();
    let mut starts =
        |word: &str| words.next().is_some_and(|w| w.eq_ignore_ascii_case(word));
    (starts("p") && starts("sp")).then(|| words.next().zip(words.next()))?
}

pub(super) fn is_dimacs(text: &str) -> bool {
    text.lines().take(1000).any(|line| counts(line).is_some())
}

pub(super) fn dimacs(text: &str, options: &ReadOptions) -> Result<Map> {
    let arcs =
        text.lines().filter(|line| line.trim_start().starts_with(['a', 'A']));
    let lengths = arcs.filter_map(|line| line.split_whitespace().nth(3));
    let mut numerals =
        Numerals::new(lengths, options.assumed(Ambiguity::Decimals), true);
    let mut begun: Option<Numbered> = None;
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.split_whitespace();
        let kind = words.next().unwrap_or("c");
        let [from, to, length, more] =
            [(); 4].map(|()| words.next().unwrap_or(""));
        at_line(number, || match (kind, &mut begun, counts(line)) {
            ("c" | "C" | "#", ..) => Ok(()),
            (_, None, Some((towns, roads))) => {
                begun = Some(Numbered::new(1, towns, roads)?);
                Ok(())
            }
            ("a" | "A", Some(numbered), _) if more.is_empty() => numbered.add(
                [from, to],
                numerals.length((length, Kind::Text))?,
                true,
            ),
            // Before the `p sp` line, skip any title, but not a road.
            (_, None, _) if from.parse::<u64>().is_err() => Ok(()),
            _ => refuse!(
                BadInput,
                "{:?} does not belong here. After the line p sp, a road is \
                 written a FROM TO LENGTH.",
                brief(line),
            ),
        })?;
    }
    let Some(numbered) = begun else {
        refuse!(BadInput, "A DIMACS file needs the line p sp TOWNS ROADS.");
    };
    numbered.finish()
}
