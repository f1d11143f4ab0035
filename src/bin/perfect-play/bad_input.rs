//! Errors caused by the user's input. They exit with status 2.

use perfect_play::ErrorKind;
use std::fmt;

#[derive(Debug)]
pub struct BadInput(pub String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

/// Whether the request was at fault, rather than the machine or the book.
pub fn caused(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(perfect_play::Error::kind);
    error.is::<BadInput>()
        || matches!(
            kind,
            Some(
                ErrorKind::BadInput
                    | ErrorKind::IllegalMove
                    | ErrorKind::TooLarge
                    | ErrorKind::Unreadable
            )
        )
}

/// Returns early with a [`BadInput`].
macro_rules! bad_input {
    ($($message:tt)+) => {
        return Err($crate::bad_input::BadInput(format!($($message)+)).into())
    };
}
pub(crate) use bad_input;
