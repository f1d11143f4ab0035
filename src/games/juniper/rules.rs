//! The two rules of the game: which number may follow which, and which
//! numbers may open.
//!
//! Each is a plain function, so a new game is a few new lines. The rest of
//! the game never changes: no number is taken twice, and a player with no
//! move loses.

use crate::error::refuse;
use crate::numbers::is_prime;
use crate::words::list;
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, sync::Arc};

// ANCHOR: rules
/// May `next` be taken straight after `last`?
pub fn may_follow(last: u32, next: u32) -> bool {
    last.is_multiple_of(next) || next.is_multiple_of(last)
}

/// May `number` open the game, on a board of `_size` numbers?
pub fn may_open(number: u32, _size: u32) -> bool {
    number.is_multiple_of(2)
}
// ANCHOR_END: rules

/// The opening rules that classrooms use.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opening {
    /// An even number: the usual rule.
    #[default]
    Even,
    /// Any number.
    Any,
    /// A number that is neither 1 nor a prime.
    Composite,
    /// An even number less than half the size of the board.
    EvenBelowHalf,
}

impl Opening {
    /// Every rule, the usual one first.
    pub const ALL: &[Self] =
        &[Self::Even, Self::Any, Self::Composite, Self::EvenBelowHalf];

    /// Whether `number` may open on a board of `size` numbers.
    pub fn allows(self, number: u32, size: u32) -> bool {
        match self {
            Self::Even => may_open(number, size),
            Self::Any => true,
            Self::Composite => number > 1 && !is_prime(number),
            Self::EvenBelowHalf => {
                may_open(number, size) && number < size.div_ceil(2)
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Even => "even",
            Self::Any => "any",
            Self::Composite => "composite",
            Self::EvenBelowHalf => "even-below-half",
        }
    }

    /// What the rule asks for, as the end of a sentence.
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Even => "an even number",
            Self::Any => "any number",
            Self::Composite => "a composite number",
            Self::EvenBelowHalf => "an even number below half the board",
        }
    }
}

/// The rule's name on the command line and in JSON, such as `even`.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads the name that `Display` writes.
impl FromStr for Opening {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if let Some(&rule) = Self::ALL.iter().find(|r| r.name() == name) {
            return Ok(rule);
        }
        let names = list(Self::ALL, "or");
        refuse!(BadInput, "No opening rule is called {name:?}. Use {names}.")
    }
}

type Rule = Arc<dyn Fn(u32, u32) -> bool + Send + Sync>;

#[derive(Clone)]
pub(super) enum MoveRule {
    /// Factors and multiples, which a sieve lists without asking.
    Standard,
    Custom(Rule),
}

#[derive(Clone)]
pub(super) enum OpeningRule {
    Named(Opening),
    Custom(Rule),
}

/// A move rule and an opening rule, from which boards are made.
///
/// ```
/// use perfect_play::games::juniper::{Rules, may_follow, may_open};
///
/// fn or_three_apart(last: u32, next: u32) -> bool {
///     may_follow(last, next) || last.abs_diff(next) == 3
/// }
/// let board = Rules::new(or_three_apart, may_open).board(20)?;
/// assert_eq!(board.after(&[14])?.legal_moves(), [1, 2, 7, 11, 17]);
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    pub(super) moves: MoveRule,
    pub(super) opening: OpeningRule,
}

impl Rules {
    /// Factors and multiples, after an even opening.
    pub fn standard() -> Self {
        let opening = OpeningRule::Named(Opening::Even);
        Self { moves: MoveRule::Standard, opening }
    }

    /// Rules of your own, in the form of [`may_follow`] and [`may_open`].
    ///
    /// Each must give the same answer whenever it is asked the same
    /// question. Every pair of numbers is put to the move rule, so boards
    /// stop at 20,000.
    pub fn new(
        may_follow: impl Fn(u32, u32) -> bool + Send + Sync + 'static,
        may_open: impl Fn(u32, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            moves: MoveRule::Custom(Arc::new(may_follow)),
            opening: OpeningRule::Custom(Arc::new(may_open)),
        }
    }

    /// The same move rule, with another opening rule.
    pub fn with_opening(&self, opening: Opening) -> Self {
        Self { moves: self.moves.clone(), opening: OpeningRule::Named(opening) }
    }

    pub(super) fn may_open(&self, number: u32, size: u32) -> bool {
        match &self.opening {
            OpeningRule::Named(opening) => opening.allows(number, size),
            OpeningRule::Custom(rule) => rule(number, size),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").finish_non_exhaustive()
    }
}
