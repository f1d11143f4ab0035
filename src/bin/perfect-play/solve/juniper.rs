//! `solve juniper`: solves one board or a range, showing progress if it is
//! slow.

use super::numbers::{moves, sizes};
use crate::bad_input::bad_input;
use crate::parallel;
use crate::progress::Step;
use anyhow::Result;
use clap::Args;
use perfect_play::games::juniper::{Board, Progress};
use perfect_play::query::{JuniperAnswer, JuniperQuestion, JuniperSweep};
use std::io::IsTerminal;
use sysinfo::System;

/// Any machine has the memory for a board up to this.
const SMALL: u32 = 1_000_000;

#[derive(Args)]
pub struct Options {
    /// A size from 1 to 1000000000, or a range with both ends, like 1..1000
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The opening rule: even, any, composite or even-below-half
    #[arg(long, value_name = "RULE", default_value = "even")]
    opening: String,
    /// The moves made so far, like 58,29
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    after: Option<String>,
    /// Have a separate verifier confirm the answer
    #[arg(long)]
    verify: bool,
}

pub fn run(
    options: &Options,
    mut print: impl FnMut(JuniperAnswer) -> Result<()>,
) -> Result<()> {
    let after = moves(options.after.as_deref().unwrap_or(""))?;
    let (opening, verify) = (options.opening.parse()?, options.verify);
    let (first, last) = sizes(&options.board)?;
    if first == last {
        let mut question = JuniperQuestion::new(first);
        (question.opening, question.after) = (opening, after);
        question.verify = verify;
        check_memory(last, free_memory)?;
        let step = Step::delayed(format!("Solving the board of {first}"));
        let mut visits = 0;
        let answer = question.answer_while(|progress| {
            let Progress { steps, best: pairs, .. } = progress;
            visits += steps;
            step.update(|| format!("{pairs} pairs, after {visits} steps"));
            true
        })?;
        drop(step);
        return print(answer);
    }
    if !after.is_empty() {
        let boards = &options.board;
        bad_input!("--after takes one board, but {boards} is a range of them.");
    }
    let mut sweep = JuniperSweep::new(first, last);
    (sweep.opening, sweep.verify) = (opening, verify);
    check_memory(last, free_memory)?;
    // In a terminal, the answers themselves show the progress.
    let step = (!std::io::stdout().is_terminal()).then(|| {
        Step::delayed(format!("Solving the boards {first} to {last}"))
    });
    for_each_answer(&sweep, |answer| {
        if let Some(step) = &step {
            step.update(|| format!("board {}", answer.board));
        }
        print(answer)
    })
}

/// Like `sweep.for_each_answer`, but solves runs of boards in parallel.
fn for_each_answer(
    sweep: &JuniperSweep,
    mut receive: impl FnMut(JuniperAnswer) -> Result<()>,
) -> Result<()> {
    // Each run builds its matching from scratch, and buffers its answers.
    const RUN: u32 = 500;
    const LARGEST: u32 = 140_000;
    if !(1..=sweep.last).contains(&sweep.first) || sweep.last > LARGEST {
        return sweep.for_each_answer(receive);
    }
    let firsts =
        Vec::from_iter((sweep.first..=sweep.last).step_by(RUN as usize));
    for batch in firsts.chunks(4) {
        let runs = parallel::try_map(batch, |&first| {
            let (mut run, mut answers) = (sweep.clone(), Vec::new());
            (run.first, run.last) = (first, sweep.last.min(first + RUN - 1));
            run.for_each_answer(|answer| -> Result<()> {
                answers.push(answer);
                Ok(())
            })?;
            Ok(answers)
        })?;
        runs.into_iter().flatten().try_for_each(&mut receive)?;
    }
    Ok(())
}

/// Checks free memory, since overcommit can defeat the library's own check. A
/// board over the size limit is left to the library, whose message is better.
fn check_memory(size: u32, free: impl Fn() -> Option<u64>) -> Result<()> {
    let needed = Board::memory_needed(size);
    if (SMALL..=Board::MAX_SIZE).contains(&size)
        && let Some(free) = free().filter(|&free| free < needed)
    {
        bad_input!(
            "A board of {size} needs about {} MB of memory, and {} MB is \
             free. That is enough for a board of about {}.",
            needed / 1_000_000,
            free / 1_000_000,
            free / Board::memory_needed(SMALL) * u64::from(SMALL),
        );
    }
    Ok(())
}

/// The free memory in bytes, capped by any cgroup limit, if it is known.
fn free_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let allowance = (system.cgroup_limits())
        .map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    Some(system.available_memory().min(allowance)).filter(|&free| free > 0)
}

#[cfg(test)]
mod tests {
    use super::check_memory;

    #[test]
    fn a_board_that_would_not_fit_is_refused_with_one_that_would() {
        let gigabyte = || Some(1_000_000_000);
        let error = check_memory(100_000_000, gigabyte).unwrap_err();
        assert!(error.to_string().contains("1000 MB is free"), "{error}");
        assert!(error.to_string().ends_with("about 20000000."), "{error}");
        check_memory(20_000_000, gigabyte).unwrap();
        check_memory(100_000_000, || None).unwrap();
    }
}
