//! Questions and answers as plain data.
//!
//! Every caller outside Rust goes through here. A [`Question`] and its
//! [`Answer`] each serialize to one JSON object, whose `topic` key says
//! which kind it is. Keys may be added, but none is renamed or removed.
//!
//! ```
//! use perfect_play::query::Question;
//!
//! let json = r#"{"topic": "juniper", "board": 40, "after": [22, 11]}"#;
//! let answer = serde_json::from_str::<Question>(json)?.answer()?;
//! let json = serde_json::to_value(&answer)?;
//! assert_eq!(json["winner"], "first");
//! assert_eq!(json["winning_moves"][0], 33);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod divisibility;
mod euclid;
mod fractions;
mod frog;
mod juniper;
mod nim;
mod roads;

pub use chain::{ChainAnswer, ChainQuestion};
pub use divisibility::{DivisibleAnswer, DivisibleQuestion};
pub use euclid::{EuclidAnswer, EuclidQuestion};
pub use fractions::{
    FractionAnswer, FractionQuestion, PellAnswer, PellQuestion,
};
pub use frog::{FrogAnswer, FrogQuestion};
pub use juniper::{JuniperAnswer, JuniperQuestion, JuniperSweep};
pub use nim::{NimAnswer, NimQuestion};
pub use roads::{RouteAnswer, RouteQuestion, TreeAnswer, TreeQuestion};

use crate::Result;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Something to be solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "topic", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Question {
    /// Who wins a position of Juniper Green, and how?
    Juniper(JuniperQuestion),
    /// What is the longest chain on a board of Juniper Green?
    Chain(ChainQuestion),
    /// Who wins a position of Nim, and how?
    Nim(NimQuestion),
    /// Who wins Euclid's game, and how long does it last?
    Euclid(EuclidQuestion),
    /// Does one whole number go into another?
    Divisible(DivisibleQuestion),
    /// What is a number's continued fraction?
    Fraction(FractionQuestion),
    /// What is the smallest solution of Pell's equation?
    Pell(PellQuestion),
    /// In how many ways can the frog cross?
    Frog(FrogQuestion),
    /// What is the shortest route between two towns?
    Route(RouteQuestion),
    /// Which roads join up a map for the least total length?
    Tree(TreeQuestion),
}

/// What a [`Question`] comes to. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "topic", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Answer {
    /// The answer to a [`Question::Juniper`].
    Juniper(JuniperAnswer),
    /// The answer to a [`Question::Chain`].
    Chain(ChainAnswer),
    /// The answer to a [`Question::Nim`].
    Nim(NimAnswer),
    /// The answer to a [`Question::Euclid`].
    Euclid(EuclidAnswer),
    /// The answer to a [`Question::Divisible`].
    Divisible(DivisibleAnswer),
    /// The answer to a [`Question::Fraction`].
    Fraction(FractionAnswer),
    /// The answer to a [`Question::Pell`].
    Pell(PellAnswer),
    /// The answer to a [`Question::Frog`].
    Frog(FrogAnswer),
    /// The answer to a [`Question::Route`].
    Route(RouteAnswer),
    /// The answer to a [`Question::Tree`].
    Tree(TreeAnswer),
}

impl Question {
    /// Answers the question, or says what is wrong with it.
    pub fn answer(&self) -> Result<Answer> {
        match self {
            Self::Juniper(question) => question.answer().map(Answer::Juniper),
            Self::Chain(question) => question.answer().map(Answer::Chain),
            Self::Nim(question) => question.answer().map(Answer::Nim),
            Self::Euclid(question) => question.answer().map(Answer::Euclid),
            Self::Divisible(question) => {
                question.answer().map(Answer::Divisible)
            }
            Self::Fraction(question) => question.answer().map(Answer::Fraction),
            Self::Pell(question) => question.answer().map(Answer::Pell),
            Self::Frog(question) => question.answer().map(Answer::Frog),
            Self::Route(question) => question.answer().map(Answer::Route),
            Self::Tree(question) => question.answer().map(Answer::Tree),
        }
    }
}

impl Answer {
    /// Whether its sentence shortens a list or a number that its JSON has in
    /// full.
    pub fn is_abridged(&self) -> bool {
        match self {
            Self::Juniper(answer) => answer.is_abridged(),
            Self::Chain(answer) => answer.is_abridged(),
            Self::Nim(answer) => answer.is_abridged(),
            Self::Fraction(answer) => answer.is_abridged(),
            Self::Pell(answer) => answer.is_abridged(),
            Self::Frog(answer) => answer.is_abridged(),
            Self::Route(answer) => answer.is_abridged(),
            Self::Tree(answer) => answer.is_abridged(),
            // JSON leaves out the middle of a long test, too.
            Self::Euclid(_) | Self::Divisible(_) => false,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Juniper(answer) => answer.fmt(f),
            Self::Chain(answer) => answer.fmt(f),
            Self::Nim(answer) => answer.fmt(f),
            Self::Euclid(answer) => answer.fmt(f),
            Self::Divisible(answer) => answer.fmt(f),
            Self::Fraction(answer) => answer.fmt(f),
            Self::Pell(answer) => answer.fmt(f),
            Self::Frog(answer) => answer.fmt(f),
            Self::Route(answer) => answer.fmt(f),
            Self::Tree(answer) => answer.fmt(f),
        }
    }
}
