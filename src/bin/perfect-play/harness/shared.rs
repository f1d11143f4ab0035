//! Reports where a cell failed. Reports are named and sent separately from
//! stdout, so printed text cannot be mistaken for one.

use std::cell::Cell;
use std::fmt::Display;
use std::panic::{Location, PanicHookInfo};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each is a line of the program, its cell, and its line there. Lines count from 1.
pub type Origins = &'static [(usize, usize, usize)];
/// A cell, and a line in it.
type Place = (usize, usize);

const PANICKED: &str = "This cell panicked: ";
pub const UNSHOWABLE: &str = "This value has no way to show itself. If it is a \
    function, call it. If its type is your own, write #[derive(Debug)] above that.";

pub struct Host {
    pub report: fn(name: &str, contents: &str),
    pub origins: Origins,
    /// The lines of the program that are being run, innermost first.
    pub call_stack: fn() -> Vec<usize>,
    /// The reader's number for a line of a cell, which may have moved.
    pub typed_line: fn(cell: usize, line: usize) -> usize,
}

static HOST: OnceLock<Host> = OnceLock::new();
static CELL: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Where the panic that is being repeated first happened, if that is known.
    static REPEATED: Cell<Option<Option<Place>>> = const { Cell::new(None) };
}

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

fn origin(number: usize) -> Option<Place> {
    let &(_, cell, line) = host().origins.iter().find(|it| it.0 == number)?;
    Some((cell, (host().typed_line)(cell, line)))
}

/// Describes a line of the program by its line number in its cell.
pub fn place(line: u32) -> String {
    describe(origin(line as usize).unwrap_or_default())
}

fn describe((cell, line): Place) -> String {
    match cell == running_cell() {
        true => format!("line {line}"),
        false => format!("line {line} of a cell above"),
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
    let place =
        REPEATED.take().unwrap_or_else(|| lines.into_iter().find_map(origin));
    let at = place.map(|(cell, line)| format!("{cell} {line}"));
    (host().report)("failure.place", &at.unwrap_or_default());
    (host().report)("failure", message);
    place.map(describe)
}

/// Panics as another module did, given the two reports that it made.
pub fn repeat_panic(failure: &str, place: &str) -> ! {
    let place = place.split_once(' ');
    REPEATED.set(Some(
        place.and_then(|(cell, line)| cell.parse().ok().zip(line.parse().ok())),
    ));
    panic!("{}", failure.strip_prefix(PANICKED).unwrap_or(failure))
}

pub fn report_panic(panic: &PanicHookInfo) -> Option<String> {
    let cause = panic.payload_as_str().unwrap_or("no message");
    report_failure(panic.location(), &format!("{PANICKED}{cause}"))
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
