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
    readings: Vec<Reading>,
}

/// One way to read an ambiguous file, and the option that chooses it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Reading {
    /// A clause that could follow "if".
    pub meaning: String,
    /// The command's flag, without its dashes.
    pub flag: &'static str,
    /// It is empty if the flag takes none.
    pub value: String,
}

impl Reading {
    pub fn new(
        meaning: impl fmt::Display,
        flag: &'static str,
        value: impl fmt::Display,
    ) -> Self {
        Self { meaning: meaning.to_string(), flag, value: value.to_string() }
    }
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
        Self { kind, message: message.into(), readings: Vec::new() }
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The same, with where it happened put in front.
    pub(crate) fn within(self, place: String) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn offering(
        mut self,
        readings: impl IntoIterator<Item = Reading>,
    ) -> Self {
        self.readings.extend(readings);
        self
    }

    /// What it says, without its readings.
    #[cfg(feature = "web")]
    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn readings(&self) -> &[Reading] {
        &self.readings
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        for Reading { meaning, flag, value } in &self.readings {
            let option = format!("--{flag} {value}");
            write!(f, " If {meaning}, use {}.", option.trim_end())?;
        }
        Ok(())
    }
}

/// `unwrap` and `main` print this form, so it is the sentence too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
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
