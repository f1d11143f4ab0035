//! Resource limits for cells. book.toml can change the time and the memory.

use crate::project::Project;
use anyhow::Result;
use std::time::Duration;

/// The most that one run may print, in bytes.
pub const MAX_PRINTED_BYTES: u64 = 1_000_000;
/// The print limit under a checker, which may repeat a print a million times.
pub const MAX_PRINTED_BYTES_IN_CHECK: u64 = 200_000_000;
/// The maximum size of one cell's rendered value, in bytes.
pub const MAX_VALUE_BYTES: u64 = 4_000_000;

#[derive(Clone, Copy)]
pub struct Limits {
    /// For each cell.
    pub time: Duration,
    /// For a program and all that it starts.
    pub megabytes: u64,
    pub printed_bytes: u64,
    /// How often to measure memory, which needs a scan of every process.
    pub memory_interval: Duration,
}

impl Limits {
    /// The compiler's limits, since a macro or a constant can loop for ever.
    pub const COMPILER: Self = Self {
        time: Duration::from_secs(120),
        megabytes: 2000,
        printed_bytes: MAX_PRINTED_BYTES,
        memory_interval: Duration::from_millis(500),
    };

    /// The reason given when a program exceeds `printed_bytes`.
    pub fn for_printing(self) -> String {
        format!("for printing more than {} MB", self.printed_bytes / 1_000_000)
    }

    pub fn of(project: &Project) -> Result<Self> {
        let config = project.config()?;
        let seconds = config.get("preprocessor.cells.seconds")?;
        let megabytes = config.get("preprocessor.cells.megabytes")?;
        Ok(Self {
            time: Duration::from_secs(seconds.unwrap_or(30)),
            megabytes: megabytes.unwrap_or(2000),
            printed_bytes: MAX_PRINTED_BYTES,
            memory_interval: Duration::from_millis(60),
        })
    }
}
