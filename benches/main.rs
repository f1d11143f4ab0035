//! Times the solvers, beside their peers: `cargo bench`, or `cargo bench --
//! roads` for one topic. A peer that is not installed is skipped, and says so.
//! The topics `ten` and `large` run only if they are named.

mod juniper;
mod numbers;
mod roads;

use perfect_play::Result;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

/// Prints and returns the median of five runs.
fn time<T>(name: &str, work: impl Fn() -> Result<T>) -> Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..5 {
        let began = Instant::now();
        black_box(work()?);
        times.push(began.elapsed());
    }
    times.sort();
    println!("{name:<50} {:>10.2?}", times[2]);
    Ok(times[2])
}

/// Prints the time of one run, and returns it with the result.
fn once<T>(name: &str, work: impl Fn() -> Result<T>) -> Result<(T, Duration)> {
    let began = Instant::now();
    let (result, taken) = (work()?, began.elapsed());
    println!("{name:<50} {taken:>10.2?}");
    Ok((result, taken))
}

/// The most memory that a command holds, in MB, by GNU time.
fn peak_memory(command: &[&str]) -> Option<u64> {
    let ran = Command::new("time").args(["-f", "%M"]).args(command).output();
    let said = ran.ok().filter(|ran| ran.status.success())?.stderr;
    let kibibytes =
        String::from_utf8(said).ok()?.lines().last()?.parse::<u64>();
    Some(kibibytes.ok()? * 1024 / 1_000_000)
}

fn compare(ours: Duration, theirs: Duration) {
    let ratio = theirs.div_duration_f64(ours);
    println!("{:<50} {ratio:>10.2}", "  their time over ours");
}

/// Runs a peer that prints its answer and its seconds, and checks the answer.
fn run_peer(
    name: &str,
    command: &mut Command,
    expected: usize,
    ours: Duration,
) {
    let output = command.output().ok().filter(|ran| ran.status.success());
    let Some(output) = output else {
        return println!("{name:<50} skipped: cannot run {command:?}");
    };
    let said = String::from_utf8_lossy(&output.stdout);
    let (answer, seconds) = said.trim().split_once(' ').expect("two words");
    assert_eq!(answer, expected.to_string(), "{name} disagrees");
    let theirs = Duration::from_secs_f64(seconds.parse().expect("seconds"));
    println!("{name:<50} {theirs:>10.2?}");
    compare(ours, theirs);
}

fn main() -> Result<()> {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let topics = [
        ("juniper", juniper::run as fn() -> Result<()>),
        ("numbers", numbers::run),
        ("roads", roads::run),
        ("ten", juniper::run_ten),
        ("large", juniper::run_large),
    ];
    for (name, run) in topics {
        let is_quick = !["ten", "large"].contains(&name);
        if wanted.as_ref().map_or(is_quick, |wanted| wanted == name) {
            println!("== {name}");
            run()?;
        }
    }
    Ok(())
}
