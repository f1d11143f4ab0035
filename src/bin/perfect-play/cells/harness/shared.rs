//! Shows a cell's value, and reports where a cell failed. Reports are named and
//! sent separately from stdout, so printed text cannot be mistaken for one.

use perfect_play::show::{PartlyShown, Show};
use std::fmt::{Debug, Display};
use std::panic::{Location, PanicHookInfo};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// For each line of the program: its cell, and its line there, from 1.
pub type Origins = &'static [Option<(usize, usize)>];

pub struct Host {
    pub report: fn(name: &str, contents: &str),
    pub origins: Origins,
    /// The lines of the program that are being run, innermost first.
    pub call_stack: fn() -> Vec<usize>,
}

static HOST: OnceLock<Host> = OnceLock::new();
static CELL: AtomicUsize = AtomicUsize::new(0);

pub fn install(host: Host) {
    HOST.set(host).ok();
    std::panic::set_hook(Box::new(|panic| drop(report_panic(panic))));
}

fn host() -> &'static Host {
    HOST.get().expect("it is installed first")
}

pub fn enter(cell: usize) {
    CELL.store(cell, Ordering::Relaxed);
}

pub fn running_cell() -> usize {
    CELL.load(Ordering::Relaxed)
}

fn origin(line: usize) -> Option<(usize, usize)> {
    *host().origins.get(line.checked_sub(1)?)?
}

/// Describes a line of the program by its line number in its cell.
pub fn place(line: u32) -> String {
    match origin(line as usize).unwrap_or_default() {
        (cell, line) if cell == running_cell() => {
            format!("line {line}")
        }
        (_, line) => format!("line {line} of a cell above"),
    }
}

/// Undoes the line wrapping of `stringify!`. That would differ in a browser,
/// where casts are rewritten to longer code.
pub fn on_one_line(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// Reports a failure, and returns a description of its line if it is in a cell.
fn report_failure(at: Option<&Location>, message: &str) -> Option<String> {
    let lines = match at.filter(|at| at.file() == file!()) {
        Some(at) => vec![at.line() as usize],
        None => (host().call_stack)(),
    };
    let line = lines.into_iter().find(|&line| origin(line).is_some());
    let at = line.and_then(origin).map(|(cell, line)| format!("{cell} {line}"));
    (host().report)("failure.place", &at.unwrap_or_default());
    (host().report)("failure", message);
    line.map(|line| place(line as u32))
}

pub fn report_panic(panic: &PanicHookInfo) -> Option<String> {
    let cause = panic.payload_as_str().unwrap_or("no message");
    report_failure(panic.location(), &format!("This cell panicked: {cause}"))
}

/// The error type that `?` in a cell converts to. Converting reports the error.
pub struct Failure;

impl<E: Display> From<E> for Failure {
    #[track_caller]
    fn from(error: E) -> Self {
        let message = format!("This cell failed: {error}");
        report_failure(Some(Location::caller()), &message);
        Self
    }
}

pub fn emit(kind: &str, contents: &str) {
    (host().report)(&format!("{}.{kind}", running_cell()), contents);
}

/// A cell's value. As in Jupyter, it is shown by `Show` if it can be, and by
/// `Debug` otherwise: method lookup on `&&&&Value` peels off one `&` at a time.
pub struct Value<'a, T: ?Sized>(pub &'a T);

pub trait Rich {
    fn __emit(self);
}

impl<T: Show + ?Sized> Rich for &&&&Value<'_, T> {
    fn __emit(self) {
        let output = self.0.show();
        if !output.is_empty() {
            emit("page", &output.to_page_html());
            if cfg!(not(target_arch = "wasm32")) {
                let (kind, content) = output.to_notebook();
                emit("text", &output.to_text());
                emit("notebook", &content);
                emit("notebook-kind", kind);
            }
        }
    }
}

pub trait Mixed<const ODD: usize> {
    fn __emit(self);
}

impl<T: PartlyShown<ODD>, const ODD: usize> Mixed<ODD> for &&&Value<'_, T> {
    fn __emit(self) {
        Rich::__emit(&&&&Value(&self.0.show_partly()));
    }
}

pub trait Plain {
    fn __emit(self);
}

impl<T: Debug + ?Sized> Plain for &&Value<'_, T> {
    fn __emit(self) {
        emit("text", &format!("{:?}", self.0));
    }
}

pub trait Unshowable {
    fn __emit(self);
}

impl<T: ?Sized> Unshowable for &Value<'_, T> {
    fn __emit(self) {
        emit(
            "text",
            "This value has no way to show itself. If it is a function, call \
             it. If its type is your own, write #[derive(Debug)] above that.",
        );
    }
}
