//! The description of a game, and the two ways to decide who has won it.

use crate::budget::DepthGuard;
use crate::error::refuse;
use crate::{Budget, Result};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use std::hash::Hash;

/// What happens to a player who has no move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// They lose: whoever moves last wins.
    #[default]
    Normal,
    /// They win: whoever moves last loses.
    Misere,
}

impl Play {
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Normal => "normal play",
            Self::Misere => "misère play",
        }
    }
}

/// A position of an impartial game. Only [`options`](Game::options) has to
/// be written. Equal positions must have equal options.
pub trait Game: Clone + Debug + Eq + Hash {
    /// Every position that one move can reach. None means the game is over.
    fn options(&self) -> impl Iterator<Item = Self>;

    /// The position's name in tables and figures. Unless you say otherwise
    /// it is what `Debug` prints, less the type: `Pile(7)` is called `7`.
    fn label(&self) -> String {
        let full = format!("{self:?}");
        let bare = full.trim_start_matches(|c: char| c.is_alphanumeric());
        match bare.trim().strip_prefix(['(', '{', '[']) {
            Some(inner) => {
                inner.strip_suffix([')', '}', ']']).unwrap_or(inner).trim()
            }
            None => &full,
        }
        .to_owned()
    }

    /// How many small positions' worth of memory this one takes. A move to
    /// it counts that many times towards the limit on an analysis.
    fn weight(&self) -> usize {
        1
    }

    /// The options, for a search that calls itself: paid for from `budget`,
    /// and refused if the search has gone too deep for the stack.
    fn options_within<'a>(
        &'a self,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Self> + use<'a, Self>> {
        let advice = "Use `Analysis`, which visits each position once.";
        let Some(guard) = budget.descend() else {
            let max_depth = Budget::MAX_DEPTH;
            refuse!(
                OverBudget,
                "The search gave up after {max_depth} moves of one game. {advice}"
            );
        };
        budget.pay(1, advice)?;
        Ok(Guarded { options: self.options(), _guard: guard })
    }
}

/// Some options. The search is a level deeper for as long as it is among them.
struct Guarded<I> {
    options: I,
    _guard: DepthGuard,
}

impl<I: Iterator> Iterator for Guarded<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.options.next()
    }
}
