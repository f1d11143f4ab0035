//! The native harness. Each report is a file in the folder given as the first
//! argument. The second argument lists the cells whose `save_as` may write a
//! file. An optional third is a checker's attempt that never finished, or else
//! the word `trace`, which records every attempt and not only the slow ones.

use super::shared::{self, Failure, Origins};
use perfect_play::exercises::host as checkers;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

/// The checker's attempt that is under way, or 0.
static ATTEMPT: AtomicU32 = AtomicU32::new(0);

fn path(file: &str) -> PathBuf {
    PathBuf::from(std::env::args_os().nth(1).unwrap_or_default()).join(file)
}

fn report(file: &str, contents: &str) {
    std::fs::write(path(file), contents).expect("the folder is writable");
}

/// The program's lines on the stack, parsed from a backtrace's text, since it
/// has no structured API.
fn call_stack() -> Vec<usize> {
    let trace = std::backtrace::Backtrace::force_capture().to_string();
    let after_file = trace.split(concat!(file!(), ":")).skip(1);
    after_file
        .filter_map(|at| at.split([':', '\n']).next()?.parse().ok())
        .collect()
}

pub fn run(cells: fn() -> Result<(), Failure>, origins: Origins) {
    shared::install(shared::Host {
        report,
        origins,
        call_stack,
        typed_line: |_, line| line,
    });
    let rerun = std::env::args_os().nth(3).unwrap_or_default();
    checkers::install(checkers::Host {
        attempt: if rerun == "trace" { traced_attempt } else { attempt },
        on_panic: shared::report_panic,
        stuck: checkers::Stuck::parse(&rerun.to_string_lossy()),
    });
    perfect_play::show::divert_files(|_, _| {
        let saving = std::env::args_os().nth(2).unwrap_or_default();
        let cell = shared::running_cell().to_string();
        let may_save = saving.to_string_lossy().split(',').any(|it| it == cell);
        (!may_save).then_some("is not saved yet. Run this cell to save it.")
    });
    std::thread::spawn(note_slow_attempts);
    // Use a thread, since the main thread's stack size varies by system.
    let thread = std::thread::Builder::new().stack_size(16 << 20);
    match thread.spawn(cells).expect("a thread can start").join() {
        Ok(Ok(())) => report("finished", ""),
        _ => std::process::exit(1),
    }
}

fn attempt(number: u32, call: &mut dyn FnMut()) {
    ATTEMPT.store(number, Ordering::Relaxed);
    call();
    ATTEMPT.store(0, Ordering::Relaxed);
}

fn traced_attempt(number: u32, call: &mut dyn FnMut()) {
    report("attempt", &number.to_string());
    call();
    report("attempt", "0");
}

/// Records the current attempt's number in a file, but only while it is slow.
fn note_slow_attempts() {
    let mut noted = 0;
    loop {
        let before = ATTEMPT.load(Ordering::Relaxed);
        std::thread::sleep(std::time::Duration::from_millis(300));
        let now = ATTEMPT.load(Ordering::Relaxed);
        let slow = if now == before { now } else { 0 };
        if std::mem::replace(&mut noted, slow) != slow {
            report("attempt", &slow.to_string());
        }
    }
}

/// Notes how much had been printed when this cell began.
pub fn begin(cell: usize) {
    shared::enter(cell);
    std::io::stdout().flush().expect("the output file is writable");
    // Discard the report of any panic that an earlier cell caught.
    std::fs::remove_file(path("failure")).ok();
    let printed = path("printed").metadata().map_or(0, |file| file.len());
    report(&format!("{cell}.start"), &printed.to_string());
}
