//! The one way in which this library says no.
//!
//! Whatever can go wrong with a caller's input comes back as an [`Error`]:
//! a full sentence for the person, and an [`ErrorKind`] for the program.

use std::fmt;

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal, with its cause and, where there is one, the way out.
///
/// Match on the [kind](Error::kind); the wording may improve.
///
/// ```
/// use perfect_play::{ErrorKind, games::juniper::Board};
///
/// let error = Board::new(40)?.after(&[20, 9]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::IllegalMove);
/// assert_eq!(error.to_string(), "9 is not a factor or a multiple of 20.");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The sorts of thing that go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input makes no sense, such as a board of 0.
    BadInput,
    /// The rules forbid the move.
    IllegalMove,
    /// The input is past a stated limit.
    TooLarge,
    /// A search used up its [`Budget`](crate::Budget).
    OverBudget,
    /// A verifier found a flaw in a strategy or a certificate.
    CheckFailed,
    /// A file is missing, or cannot be opened.
    Unreadable,
}

impl Error {
    /// An error of your own. `message` should be a full sentence.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// `unwrap` and `main` print this form, so it is the sentence too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.kind, self.message)
    }
}

impl std::error::Error for Error {}

/// Returns early with an error of the given kind and a formatted message.
macro_rules! refuse {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::Error::new(
            $crate::ErrorKind::$kind,
            format!($($message)+),
        ))
    };
}
pub(crate) use refuse;
