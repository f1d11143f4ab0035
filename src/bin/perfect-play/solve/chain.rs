//! `solve chain`: runs the library's search with a time limit.

use super::numbers::sizes;
use crate::bad_input::bad_input;
use crate::progress::Step;
use anyhow::Result;
use perfect_play::query::{ChainAnswer, ChainQuestion};
use std::time::{Duration, Instant};

pub fn answer(board: &str, seconds: f64, seed: u64) -> Result<ChainAnswer> {
    let (size, last) = sizes(board)?;
    if size != last {
        bad_input!("A chain is on one board, but {board} is a range of them.");
    }
    let Ok(allowed) = Duration::try_from_secs_f64(seconds) else {
        bad_input!("--seconds needs a time from 0 up, like 10, not {seconds}.");
    };
    let mut question = ChainQuestion::new(size);
    question.seed = seed;
    let began = Instant::now();
    let step = Step::delayed(format!("Searching for up to {seconds} s"));
    let answer = question.answer_while(|progress| {
        let best = progress.best;
        step.update(|| format!("best so far: {best}"));
        began.elapsed() < allowed
    })?;
    Ok(answer)
}
