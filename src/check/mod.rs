//! The toolkit for checkers, which try a reader's function on many cases.

pub mod attempt;
#[doc(hidden)]
pub mod host;
pub mod trial;

mod cases;
mod verdict;

pub use cases::Cases;
pub use verdict::Verdict;
