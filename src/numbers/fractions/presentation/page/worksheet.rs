//! The worksheet for continued fractions.

use crate::Result;
use crate::numbers::fractions::ContinuedFraction;
use crate::numbers::fractions::presentation::show::terms;
use crate::widget::worksheet::Sheet;
use crate::words::{list, series};
use fastrand::Rng;

pub fn fractions(random: &mut Rng) -> Result<Sheet> {
    // Avoid a last term of 1, since the fraction would have a shorter
    // expansion.
    let mut some = |length: u32| {
        Vec::from_iter(
            (1..=length).map(|k| random.u32(1 + u32::from(k == length)..=5)),
        )
    };
    let value = |all: &[u32]| {
        ContinuedFraction::new(all).map(|fraction| fraction.value())
    };
    let up = |all: Vec<u32>| -> Result<_> {
        let levels = (0..all.len()).rev().map(|level| value(&all[level..]));
        let levels = levels.collect::<Result<Vec<_>>>()?;
        Ok((
            format!("Write {} as an ordinary fraction.", terms(&all, &[])),
            format!("{}. From the bottom: {}.", value(&all)?, series(&levels)),
        ))
    };
    let down = |all: Vec<u32>| -> Result<_> {
        Ok((
            format!("Find the terms of {}.", value(&all)?),
            format!("{}.", terms(&all, &[])),
        ))
    };
    let long = some(5);
    let early = (1..long.len())
        .map(|length| value(&long[..length]))
        .collect::<Result<Vec<_>>>()?;
    let tasks = vec![
        up(some(3))?,
        up(some(4))?,
        down(some(3))?,
        down(some(4))?,
        down([vec![0], some(4)].concat())?,
        (
            format!(
                "{} is {}. Which fractions do you get by stopping after one, \
                 two, three and four terms?",
                value(&long)?,
                terms(&long, &[])
            ),
            format!(
                "{}. They are too small and too large in turn.",
                list(&early, "and")
            ),
        ),
    ];
    let rules = "The continued fraction [1; 2, 3] means 1 + 1/(2 + 1/3), \
                 which is 10/7. To find the terms of a fraction, divide its \
                 top by its bottom, then the bottom by the remainder, and so \
                 on. The quotients are the terms.";
    Ok(Sheet { rules, figure: None, tasks })
}
