//! The DIMACS `.gr` form: `p sp TOWNS ROADS`, then `a FROM TO LENGTH` for
//! each one-way road. Lines that start with `c` are comments.

use super::numerals::{Numerals, decimal_signs};
use super::{Numbered, at_line, check_count, declared_count};
use crate::Result;
use crate::error::refuse;
use crate::roads::Map;
use crate::words::brief;

/// The two counts, if this is the line that gives them.
fn counts(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split_whitespace();
    let mut starts =
        |word: &str| words.next().is_some_and(|w| w.eq_ignore_ascii_case(word));
    (starts("p") && starts("sp")).then(|| words.next().zip(words.next()))?
}

pub(super) fn recognises(text: &str) -> bool {
    text.lines().take(1000).any(|line| counts(line).is_some())
}

pub(super) fn read(text: &str) -> Result<Map> {
    let arcs =
        text.lines().filter(|line| line.trim_start().starts_with(['a', 'A']));
    let signs = || {
        decimal_signs(arcs.filter_map(|line| line.split_whitespace().nth(3)))
    };
    let mut numerals = Numerals::new(signs, false);
    let mut begun: Option<(Numbered, usize)> = None;
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.split_whitespace();
        let kind = words.next().unwrap_or("c");
        let [from, to, length, more] =
            [(); 4].map(|()| words.next().unwrap_or(""));
        at_line(number, || match (kind, &mut begun, counts(line)) {
            ("c" | "C" | "#", ..) => Ok(()),
            (_, None, Some((towns, roads))) => {
                let towns = declared_count(towns, "towns", Map::MAX_TOWNS)?;
                let roads = declared_count(roads, "roads", Map::MAX_ROADS)?;
                begun = Some((Numbered::new(1, towns)?, roads));
                Ok(())
            }
            ("a" | "A", Some((numbered, _)), _) if more.is_empty() => {
                numbered.add([from, to], numerals.length(length)?, true)
            }
            // A title, unless it is a road that has come too early.
            (_, None, _) if from.parse::<u64>().is_err() => Ok(()),
            _ => refuse!(
                BadInput,
                "{:?} does not belong here. After the line p sp, a road is \
                 written a FROM TO LENGTH.",
                brief(line),
            ),
        })?;
    }
    let (map, roads) = begun
        .map_or((Map::new(), 0), |(numbered, roads)| (numbered.map, roads));
    check_count(roads, map.road_count(), "roads")?;
    Ok(map)
}
