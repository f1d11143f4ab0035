//! The numbers that a chain uses.

use crate::draw::Figure;
use crate::draw::grid::grid;
use crate::draw::mark::Mark;
use crate::games::juniper::Chain;
use crate::words::{count, quantity, series};
use std::collections::HashSet;

/// The board, with the numbers that a chain leaves out.
pub fn chain(chain: &Chain) -> Figure {
    let (size, numbers) = (chain.board().size(), chain.numbers());
    let used: HashSet<_> = numbers.iter().copied().collect();
    let left: Vec<_> =
        (1..=size).filter(|number| !used.contains(number)).collect();
    let description = format!(
        "A grid of the board of {}. A chain uses {}, and leaves out {}.",
        quantity(size),
        count(numbers.len(), "number"),
        if left.is_empty() { "none".to_owned() } else { series(&left) },
    );
    let mark = |number| {
        Some(if used.contains(&number) { Mark::FirstFaint } else { Mark::Dark })
    };
    grid(
        description,
        1..=size,
        mark,
        &[(Mark::FirstFaint, "in the chain"), (Mark::Dark, "left out")],
    )
}
