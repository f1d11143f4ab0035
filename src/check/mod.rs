//! The toolkit for checkers, which try a reader's function on many cases.

pub mod attempt;
#[doc(hidden)]
pub mod host;
pub mod trial;

mod verdict;

pub use verdict::Verdict;
