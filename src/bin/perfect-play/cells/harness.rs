//! The frame around a chapter's cells. It is compiled into each chapter's
//! program, and reports to `execute` through files in the folder that it is
//! given, so that nothing a cell prints can be mistaken for a report.

use perfect_play::show::Show;
use std::fmt::{Debug, Display};
use std::io::Write;
use std::panic::Location;
use std::path::PathBuf;

fn path(file: &str) -> PathBuf {
    PathBuf::from(std::env::args_os().nth(1).unwrap_or_default()).join(file)
}

fn report(file: &str, contents: &str) {
    std::fs::write(path(file), contents).expect("the folder is writable");
}

fn report_failure(at: Option<&Location>, message: &str) {
    let in_a_cell = at.filter(|at| at.file() == file!());
    let line = in_a_cell.map_or(0, Location::line);
    report("failure", &format!("{line}\n{message}"));
}

pub fn run(cells: fn() -> Result<(), Failure>) {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("no message");
        report_failure(
            panic.location(),
            &format!("This cell panicked: {cause}"),
        );
    }));
    // The main thread's stack would differ from one system to the next.
    let thread = std::thread::Builder::new().stack_size(16 << 20);
    match thread.spawn(cells).expect("a thread can start").join() {
        Ok(Ok(())) => report("finished", ""),
        _ => std::process::exit(1),
    }
}

/// Notes how much had been printed when this cell began.
pub fn begin(cell: usize) {
    std::io::stdout().flush().expect("the output file is writable");
    // A panic that an earlier cell caught was no failure.
    std::fs::remove_file(path("failure")).ok();
    let printed = path("printed").metadata().map_or(0, |file| file.len());
    report(&format!("{cell}.start"), &printed.to_string());
}

/// What any error becomes when a cell's `?` meets it.
pub struct Failure;

impl<E: Display> From<E> for Failure {
    #[track_caller]
    fn from(error: E) -> Self {
        let message = format!("This cell failed: {error}");
        report_failure(Some(Location::caller()), &message);
        Self
    }
}

/// A cell's value. As in Jupyter, it is shown by `Show` if it can be, and
/// by `Debug` otherwise: method lookup tries `Value` before `&Value`.
pub struct Value<'a, T: ?Sized>(pub &'a T);

pub trait Rich {
    fn __emit(&self, cell: usize);
}

impl<T: Show + ?Sized> Rich for Value<'_, T> {
    fn __emit(&self, cell: usize) {
        let output = self.0.show();
        if !output.is_empty() {
            report(&format!("{cell}.text"), &output.to_text());
            report(&format!("{cell}.page"), &output.to_page_html());
            report(&format!("{cell}.notebook"), &output.to_notebook_html());
        }
    }
}

pub trait Plain {
    fn __emit(&self, cell: usize);
}

impl<T: Debug + ?Sized> Plain for &Value<'_, T> {
    fn __emit(&self, cell: usize) {
        report(&format!("{cell}.text"), &format!("{:?}", self.0));
    }
}
