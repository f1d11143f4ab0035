//! Shows that a long step is still going.
//!
//! In a terminal a step has a spinner, the time so far, and its latest
//! message. In a log it prints that message every so often instead.

use crate::process::capture_with;
use crate::terminal::{SPINNERS, note, printable};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::process::Command;
use std::sync::Mutex;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const LOG_INTERVAL: Duration = Duration::from_secs(20);
const DELAY: Duration = Duration::from_secs(2);

/// A progress indicator for one step, which ends when it is dropped.
pub struct Step {
    spinner: ProgressBar,
    last_logged: Mutex<Instant>,
    /// The thread that will show a delayed step, unless it is sent a message.
    timer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Step {
    pub fn start(title: &str) -> Self {
        let step = Self::hidden();
        show(&step.spinner, title);
        step
    }

    /// A step that is only shown if it turns out to be slow.
    pub fn delayed(title: impl Into<String>) -> Self {
        let (mut step, title) = (Self::hidden(), title.into());
        let (spinner, (cancel, cancelled)) = (step.spinner.clone(), channel());
        let timer = std::thread::Builder::new().spawn(move || {
            if cancelled.recv_timeout(DELAY).is_err() {
                show(&spinner, &title);
            }
        });
        step.timer = timer.ok().map(|timer| (cancel, timer));
        step
    }

    fn hidden() -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let spinner = ProgressBar::hidden()
            .with_style(style.expect("the template is well formed"));
        Self { spinner, last_logged: Mutex::new(Instant::now()), timer: None }
    }

    /// Updates the status. `message` is called only if it will be shown.
    pub fn update(&self, message: impl FnOnce() -> String) {
        let mut logged = self.last_logged.lock().expect("no holder panics");
        if !self.spinner.is_hidden() {
            self.spinner.set_message(printable(&message()));
        } else if logged.elapsed() > LOG_INTERVAL {
            note!(
                "  {} s: {:.70}",
                self.spinner.elapsed().as_secs(),
                message()
            );
            *logged = Instant::now();
        }
    }

    /// Runs a program to its end, showing the lines that are not JSON, and
    /// returns its standard output.
    pub fn run(&self, command: &mut Command) -> Result<String> {
        capture_with(command, |line| {
            if !line.starts_with('{') {
                self.update(|| line.trim().to_owned());
            }
        })
    }
}

fn show(spinner: &ProgressBar, title: &str) {
    note!("{title}");
    SPINNERS.add(spinner.clone());
    spinner.enable_steady_tick(Duration::from_millis(120));
}

impl Drop for Step {
    fn drop(&mut self) {
        if let Some((cancel, timer)) = self.timer.take() {
            cancel.send(()).ok();
            timer.join().ok();
        }
        self.spinner.finish_and_clear();
    }
}
