//! The two players.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the two players, named from the start of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player who opens.
    First,
    /// The player who replies.
    Second,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The winner of a game, given whether the player who opens it wins.
    pub(crate) fn winning(first_wins: bool) -> Self {
        if first_wins { Self::First } else { Self::Second }
    }

    /// Whose turn it is once `moves` moves have been made.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}

/// "first player" or "second player".
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first player",
            Self::Second => "second player",
        })
    }
}
