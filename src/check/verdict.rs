//! What a checker concludes.

use crate::draw::Figure;
use crate::show::{Output, Show};
use std::fmt;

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

    pub(crate) fn right(sentence: String) -> Self {
        let sentence = format!("Correct. {sentence}");
        Self { is_right: true, sentence, figures: Vec::new() }
    }

    pub(crate) fn wrong(sentence: impl fmt::Display) -> Self {
        let sentence = format!("Not yet. {sentence}");
        Self { is_right: false, sentence, figures: Vec::new() }
    }

    pub(crate) fn with(mut self, figure: Figure) -> Self {
        self.figures.push(figure);
        self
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
