//! Runs a program until it ends, passes a limit, or is no longer wanted.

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

/// A switch by which another thread can end a run.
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
    /// It passed another limit. This finishes the sentence "It was stopped".
    Stopped(String),
}

/// All that the program prints goes to `log`. Its time starts afresh whenever
/// `has_progressed`. Nothing that it started is left running.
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
