//! Juniper Green, beside LEMON and petgraph.

use crate::{compare, once, peak_memory, run_peer, time};
use perfect_play::games::juniper::{
    Atlas, Board, Decomposition, Rules, Solver, longest_chain, may_follow,
    may_open, solve,
};
use perfect_play::query::JuniperSweep;
use perfect_play::{Budget, Error, Result, petgraph};
use std::process::Command;
use std::time::Duration;

const LEMON: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/lemon");

/// LEMON on each board from `first` to `last`, afresh.
fn lemon(first: u32, last: u32, ours: Duration) -> Result<()> {
    let pairs = |size| {
        let parts = Decomposition::of(&Board::new(size)?.start())?;
        Ok(parts.matching().pair_count())
    };
    let expected = (first..=last).map(pairs).sum::<Result<_>>()?;
    let mut command = Command::new(LEMON);
    command.args([first, last].map(|size| size.to_string()));
    run_peer("  by LEMON, the matching alone", &mut command, expected, ours);
    Ok(())
}

fn time_board(size: u32) -> Result<Duration> {
    time(&format!("build and solve {size}"), || {
        solve(&Board::new(size)?.start())
    })
}

fn build_lemon() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/lemon.cpp");
    let mut compiler = Command::new("c++");
    compiler.args(["-O2", "-w", source, "-o", LEMON, "-llemon"]);
    if !compiler.output().is_ok_and(|ran| ran.status.success()) {
        println!("LEMON needs a C++ compiler and liblemon-dev.");
    }
}

/// Whole process against whole process, on boards from both bands.
pub fn run_ten() -> Result<()> {
    build_lemon();
    let mut product = 1.0;
    for size in (0..10).map(|step| 500_000 + step * 1_500_000 / 9) {
        let board = size.to_string();
        let run = |program: &str, args: &[&str]| {
            let ran = Command::new(program).args(args).output();
            assert!(
                ran.is_ok_and(|it| it.status.success()),
                "{program} failed"
            );
            Ok(())
        };
        let wins = solve(&Board::new(size)?.start())?.winning_moves().len();
        let ours =
            time(&format!("solve juniper {size}: {wins} openings"), || {
                run(
                    env!("CARGO_BIN_EXE_perfect-play"),
                    &["solve", "juniper", &board],
                )
            })?;
        let ((), theirs) =
            once("  by LEMON", || run(LEMON, &[&board, &board]))?;
        compare(ours, theirs);
        product *= theirs.div_duration_f64(ours);
    }
    println!("geometric mean: {:.1}", product.powf(0.1));
    Ok(())
}

pub fn run() -> Result<()> {
    build_lemon();
    for size in [1000, 10_000, 100_000, 1_000_000] {
        lemon(size, size, time_board(size)?)?;
    }
    let command = env!("CARGO_BIN_EXE_perfect-play");
    let ours = peak_memory(&[command, "solve", "juniper", "1000000"]);
    match ours.zip(peak_memory(&[LEMON, "1000000", "1000000"])) {
        Some((ours, theirs)) => {
            println!("  peak memory: {ours} MB, and LEMON's {theirs} MB");
        }
        None => println!("  peak memory: skipped, without GNU time or LEMON"),
    }
    let solution = solve(&Board::new(1_000_000)?.start())?;
    time("check the certificate of 1000000", || solution.verify())?;
    time("build 10000 and match it with petgraph", || {
        let graph = Board::new(10_000)?.graph()?;
        Ok(petgraph::algo::maximum_matching(&graph).len())
    })?;

    let ours = time("atlas of 1..=1000, carrying the matching", || {
        let mut solver = Solver::new();
        Atlas::new(&Rules::standard(), 1..=1000, |start| solver.solve(start))
    })?;
    lemon(1, 1000, ours)?;
    let afresh = time("  by solve, afresh", || {
        Atlas::new(&Rules::standard(), 1..=1000, solve)
    })?;
    compare(ours, afresh);
    time_game()?;

    let own = Rules::new(may_follow, may_open);
    time("atlas of 1..=1000, rules given as functions", || {
        Atlas::new(&own, 1..=1000, solve)
    })?;
    time("solve 10000, rules given as functions", || {
        solve(&own.board(10_000)?.start())
    })?;
    time("find and prove the longest chain on 100", || {
        let chain =
            longest_chain(&Board::new(100)?, 0, &mut Budget::default())?;
        assert!(chain.is_proved());
        Ok(chain)
    })?;
    Ok(())
}

/// Every position of a game in which each player takes the largest number
/// that is not above half the board.
fn time_game() -> Result<()> {
    let mut game = vec![Board::new(100_000)?.start()];
    while let Some(last) = game.last().filter(|_| game.len() < 50)
        && let Some(&next) = last.legal_moves().iter().rfind(|&&n| n <= 50_000)
    {
        game.push(last.after(next)?);
    }
    let name = format!("{} positions of a game on 100000", game.len());
    let ours = time(&name, || {
        let mut solver = Solver::new();
        game.iter().try_for_each(|position| solver.solve(position).map(drop))
    })?;
    let afresh = time("  by solve, afresh", || {
        game.iter().try_for_each(|position| solve(position).map(drop))
    })?;
    compare(ours, afresh);
    Ok(())
}

/// The runs that take minutes, and 5 GB.
pub fn run_large() -> Result<()> {
    let mut last = time_board(1_000_000)?;
    for size in [10_000_000, 100_000_000] {
        let (solution, taken) =
            once(&format!("build and solve {size}"), || {
                solve(&Board::new(size)?.start())
            })?;
        let growth =
            taken.div_duration_f64(std::mem::replace(&mut last, taken));
        println!("  {growth:.1} times as long as a tenth of the size");
        let (report, _) =
            once("  check its certificate", || solution.verify())?;
        let (pairs, wins) = (report.pair_count, solution.winning_moves().len());
        println!("  {pairs} pairs, {wins} winning openings");
    }
    for last in [10_000, 100_000] {
        once(&format!("every board from 1 to {last}"), || {
            JuniperSweep::new(1, last).for_each_answer(|_| Ok::<_, Error>(()))
        })?;
    }
    Ok(())
}
