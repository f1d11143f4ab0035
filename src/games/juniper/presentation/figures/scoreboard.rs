//! How a reader's strategy fared on many boards.

use crate::draw::Figure;
use crate::draw::grid::grid;
use crate::draw::mark::Mark;
use crate::words::{count, series_by, spans};

/// A square for each board up to `last`. Both lists are ascending, and a board
/// in neither is one that cannot be won.
pub(crate) fn scoreboard(last: u32, won: &[u32], lost: &[u32]) -> Figure {
    let name = |boards: &[u32]| match boards {
        [] => "none".to_owned(),
        _ => series_by(&spans(boards), 20, String::clone),
    };
    let description = format!(
        "A grid of the boards from 1 to {last}. Won: {}. Lost: {}.",
        name(won),
        name(lost),
    );
    let mark =
        |size| match (won.binary_search(&size), lost.binary_search(&size)) {
            (Ok(_), _) => Some(Mark::First),
            (_, Ok(_)) => Some(Mark::Refused),
            _ => Some(Mark::Plain),
        };
    let keys = [
        (Mark::First, &*format!("you win {}", count(won.len(), "board"))),
        (Mark::Refused, &format!("you lose {}", lost.len())),
        (Mark::Plain, "cannot be won"),
    ];
    grid(description, 1..=last, mark, &keys)
}
