//! One case of a checker, and how it fails.

use super::Verdict;
use super::attempt::attempt;
use crate::Error;
use crate::draw::Figure;
use crate::words::{brief_by, quantity};
use std::fmt::{Debug, Display};

/// One case. It ends early if it fails.
pub(crate) type Trial<T = ()> = Result<T, Failure>;

/// The verdict on a case that failed.
pub(crate) struct Failure(Verdict);

impl Failure {
    pub fn new(sentence: impl Display, figure: Figure) -> Self {
        Self(Verdict::wrong(sentence).with(figure))
    }

    pub fn undrawn(sentence: impl Display) -> Self {
        Self(Verdict::wrong(sentence))
    }

    pub fn verdict(self) -> Verdict {
        self.0
    }
}

/// The cases are the library's own, so it has no cause to refuse one.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::undrawn(format!("The checker itself could not go on. {error}"))
    }
}

/// Calls the reader's function, and fails unless it gives `right`. Only then
/// is `case` asked for the start of a sentence, and for a picture.
pub(crate) fn compare<T: PartialEq + Debug>(
    yours: impl FnOnce() -> T,
    right: T,
    case: impl FnOnce() -> (String, Figure),
) -> Trial {
    let to_text = |value: T| brief_by(format!("{value:?}"), 200);
    let fault = match attempt(yours) {
        Ok(answer) if answer == right => return Ok(()),
        Ok(answer) => format!(
            "your function gives {}, and the answer is {}.",
            to_text(answer),
            to_text(right),
        ),
        Err(panic) => panic,
    };
    let (setting, figure) = case();
    Err(Failure::new(format!("{setting}, {fault}"), figure))
}

impl Verdict {
    /// Tries each case in turn, as far as the first that fails. `scope`
    /// says what the cases are, as in "ponds of up to 20 pads".
    pub(crate) fn after_trying<Case>(
        cases: impl IntoIterator<Item = Case>,
        scope: &str,
        mut trial: impl FnMut(Case) -> Trial,
    ) -> Self {
        let mut passed = 0;
        for case in cases {
            if let Err(failure) = trial(case) {
                return failure.0;
            }
            passed += 1;
        }
        Self::right(format!("It passes on {} {scope}.", quantity(passed)))
    }
}
