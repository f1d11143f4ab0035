//! Runs a program until it exits, exceeds a limit, or is cancelled.

use super::group::Group;
use super::limits::Limits;
use anyhow::Result;
use fs_err::File;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(4);

/// A flag that another thread can set to cancel a run.
#[derive(Clone, Default)]
pub struct CancellationToken(Arc<AtomicBool>);

impl CancellationToken {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub enum Termination {
    Exited(ExitStatus),
    Cancelled,
    OutOfTime,
    /// It exceeded another limit. The text follows the words "was stopped".
    Stopped(String),
}

/// Runs `command`, with its output in `log`. The time limit restarts whenever
/// `has_progressed` returns true. Its descendants are killed at the end.
pub fn supervise(
    command: &mut Command,
    log: &Path,
    limits: Limits,
    token: &CancellationToken,
    mut has_progressed: impl FnMut() -> bool,
) -> Result<Termination> {
    let log = File::create(log)?;
    command.stdin(Stdio::null());
    command
        .stdout(log.try_clone()?.into_file())
        .stderr(log.try_clone()?.into_file());
    let mut group = Group::spawn(command)?;
    let (mut began, mut measured) = (Instant::now(), Instant::now());
    let mut memory = 0;
    loop {
        let status = group.try_wait()?;
        while has_progressed() {
            began = Instant::now();
        }
        if measured.elapsed() > limits.memory_interval {
            (memory, measured) = (group.memory(), Instant::now());
        }
        let why = if log.metadata()?.len() > limits.printed_bytes {
            limits.for_printing()
        } else if let Some(status) = status {
            return Ok(Termination::Exited(status));
        } else if token.is_cancelled() {
            return Ok(Termination::Cancelled);
        } else if began.elapsed() > limits.time {
            return Ok(Termination::OutOfTime);
        } else if memory / 1_000_000 >= limits.megabytes {
            format!("for using more than {} MB of memory", limits.megabytes)
        } else {
            std::thread::sleep(POLL);
            continue;
        };
        return Ok(Termination::Stopped(why));
    }
}
