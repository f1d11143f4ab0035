//! The worksheet for the frog.

use crate::numbers::frog::{Pond, list_routes, tabulate};
use crate::widget::worksheet::Sheet;
use crate::words::{joined, list, series, series_of};
use crate::{Budget, Result};
use fastrand::Rng;

pub fn frog(random: &mut Rng) -> Result<Sheet> {
    let mut pad = |pads: std::ops::Range<u32>| u64::from(random.u32(pads));
    let task = |pond: Pond| -> Result<_> {
        let counts = tabulate(&pond)?;
        let all = Vec::from_iter((1..=pond.pads()).map(|pad| counts.to(pad)));
        let sunk =
            series_of(pond.missing(), |pad| format!(" Pad {pad} has sunk."));
        Ok((
            format!(
                "The frog jumps {}.{sunk} How many routes lead to pad {}?",
                list(pond.jumps(), "or"),
                pond.pads()
            ),
            format!(
                "{}. From pad 1, the counts are {}.",
                counts.total(),
                series(&all)
            ),
        ))
    };
    let small = Pond::new(pad(5..7), [1, pad(3..5)])?;
    let routes = list_routes(&small, &mut Budget::default())?;
    let sums = series_of(&routes, |route| {
        joined(&route.jumps(), 9, " + ", u64::to_string)
    });
    let far = pad(6..12);
    let tasks = vec![
        (
            format!(
                "The frog jumps {}. List every route to pad {}.",
                list(small.jumps(), "or"),
                small.pads()
            ),
            format!("There are {}: {sums}.", routes.len()),
        ),
        task(Pond::new(pad(8..14), [1, 2])?)?,
        task(Pond::new(pad(7..11), [1, 2, 3])?)?,
        task(Pond::new(pad(12..17), [2, 3 + 2 * pad(0..2)])?)?,
        task(Pond::new(pad(11..15), [1, 2])?.without([pad(4..9)])?)?,
        (
            format!(
                "The frog can jump any distance. How many routes lead to pad \
                 {far}? Explain without a table."
            ),
            format!(
                "{}. It may land on each of the {} pads on the way, or skip \
                 it.",
                tabulate(&Pond::new(far, 1..=far)?)?.total(),
                far - 1
            ),
        ),
    ];
    let rules = "A frog starts on the shore, which is 0, and jumps forwards \
                 along a row of lily pads. It must land exactly on the last. \
                 Order matters: 1 + 2 and 2 + 1 are different routes.";
    Ok(Sheet { rules, figure: None, tasks })
}
