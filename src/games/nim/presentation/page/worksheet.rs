//! The worksheet for Nim.

use crate::Result;
use crate::games::impartial::Play;
use crate::games::nim;
use crate::widget::worksheet::Sheet;
use crate::words::{joined, list, series, series_of};
use fastrand::Rng;

pub fn nim(random: &mut Rng) -> Result<Sheet> {
    let mut rows = |amount, sizes: std::ops::Range<u32>| {
        Vec::from_iter(
            (0..amount).map(|_| u64::from(random.u32(sizes.clone()))),
        )
    };
    let task = |rows: Vec<u64>, play| -> Result<_> {
        let moves =
            nim::solve(&nim::Position::new(&rows)?, play).winning_moves();
        let take =
            |step: &nim::Move| format!("{} from row {}", step.take, step.row);
        let rule = if play == Play::Normal { "wins" } else { "loses" };
        Ok((
            format!(
                "The rows are {}, and the last match {rule}. Find every \
                 winning move, or say that there is none.",
                series(&rows)
            ),
            match moves.len() {
                0 => "There is none.".to_owned(),
                _ => format!("Take {}.", joined(&moves, 9, ", or ", take)),
            },
        ))
    };
    let (three, two) =
        (rows(3, 3..16), [rows(1, 4..8), rows(1, 8..16)].concat());
    let binary = series_of(&three, |size| format!("{size:b}"));
    let singles = vec![1; rows(1, 2..6)[0] as usize];
    let tasks = vec![
        task([rows(1, 3..8), rows(1, 8..13)].concat(), Play::Normal)?,
        (
            format!(
                "Write {} in binary, and find their nim-sum.",
                list(&three, "and")
            ),
            format!("{binary}. The nim-sum is {}.", nim::nim_sum(&three)),
        ),
        task(three, Play::Normal)?,
        (
            format!(
                "Add a third row to {}, so that the player to move loses when \
                 the last match wins.",
                list(&two, "and")
            ),
            format!("A row of {}.", nim::nim_sum(&two)),
        ),
        task(rows(4, 2..12), Play::Misere)?,
        task([singles, rows(1, 3..10)].concat(), Play::Misere)?,
    ];
    let rules = "On your turn, take one or more matches from a single row. \
                 Rows are counted from the left. For the nim-sum, write the \
                 rows in binary, one under another, and put a 1 under each \
                 column that has an odd number of 1s.";
    Ok(Sheet { rules, figure: None, tasks })
}
