//! What a checker concludes, and the loop that every checker runs.

use super::attempt::attempt;
use crate::Error;
use crate::figures::Figure;
use crate::show::{Output, Show};
use crate::words::{brief_by, quantity};
use std::fmt::{self, Debug};

/// Whether your function is right and, if not, the smallest case that shows
/// it. End a cell with one to see that case drawn.
#[derive(Clone, Debug)]
#[must_use = "a verdict says nothing until it is shown"]
pub struct Verdict {
    is_right: bool,
    sentence: String,
    figures: Vec<Figure>,
}

impl Verdict {
    /// Whether every case passed.
    pub fn is_right(&self) -> bool {
        self.is_right
    }

    pub(super) fn right(sentence: String) -> Self {
        let sentence = format!("Correct. {sentence}");
        Self { is_right: true, sentence, figures: Vec::new() }
    }

    pub(super) fn wrong(sentence: impl fmt::Display) -> Self {
        let sentence = format!("Not yet. {sentence}");
        Self { is_right: false, sentence, figures: Vec::new() }
    }

    pub(super) fn with(mut self, figure: Figure) -> Self {
        self.figures.push(figure);
        self
    }

    /// Tries each case in turn, as far as the first that fails. `scope`
    /// says what the cases are, as in "ponds of up to 20 pads".
    pub(super) fn after_trying<Case>(
        cases: impl IntoIterator<Item = Case>,
        scope: &str,
        mut trial: impl FnMut(Case) -> Trial,
    ) -> Self {
        let mut passed = 0;
        for case in cases {
            if let Err(verdict) = trial(case) {
                return verdict;
            }
            passed += 1;
        }
        Self::right(format!("It passes on {} {scope}.", quantity(passed)))
    }
}

/// One case. It ends early with the verdict, if it fails.
pub(super) type Trial<T = ()> = Result<T, Verdict>;

/// Calls the reader's function, and says what is amiss unless it gives `right`.
pub(super) fn mismatch<T: PartialEq + Debug>(
    yours: impl FnOnce() -> T,
    right: &T,
) -> Option<String> {
    let spell = |value: &T| brief_by(format!("{value:?}"), 200);
    match attempt(yours) {
        Ok(answer) if answer == *right => None,
        Ok(answer) => Some(format!(
            "your function gives {}, and the answer is {}.",
            spell(&answer),
            spell(right),
        )),
        Err(panic) => Some(panic),
    }
}

/// The cases are the library's own, so it has no cause to refuse one.
impl From<Error> for Verdict {
    fn from(error: Error) -> Self {
        Self::wrong(format!("The checker itself could not go on. {error}"))
    }
}

/// The verdict in words, without its pictures.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Show for Verdict {
    fn show(&self) -> Output {
        let words = match self.is_right {
            true => Output::text(&self.sentence),
            false => Output::refusal(&self.sentence),
        };
        self.figures.iter().map(Figure::show).fold(words, Output::then)
    }
}
