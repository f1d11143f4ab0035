//! Tells the reader what a set-up has to do, and how long it will take.

use crate::terminal::note;
use std::path::Path;

/// Something that the set-up has yet to do.
pub struct Task {
    pub what: &'static str,
    /// Roughly, on two cores.
    pub minutes: u32,
}

pub fn announce(plan: &[Task], cache: &Path) {
    if plan.is_empty() {
        return;
    }
    // One-minute tasks overlap with the long ones, so they add no time.
    let long = plan.iter().map(|task| task.minutes).filter(|&it| it > 1);
    let minutes = long.sum::<u32>().max(1);
    note!("Setting up in {}", cache.display());
    for task in plan {
        note!("  {:>2} min  {}", task.minutes, task.what);
    }
    note!(
        "Side by side, that is about {minutes} min on two cores, and is only \
         done once. If it is interrupted, the same command goes on from \
         there.\n"
    );
}
