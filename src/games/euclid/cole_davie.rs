//! Cole and Davie's game of Euclid, in which skill matters.
//!
//! A move takes any multiple of the smaller number from the larger, and
//! whoever reaches 0 wins. The player to move wins if the two are equal, or
//! if the larger is more than the golden ratio times the smaller. Below that
//! ratio there is one move, and it hands the opponent a pair above it.

use super::pair::ordered;
use crate::Result;
use crate::error::refuse;
use crate::games::impartial::Game;

/// A pair of numbers in Cole and Davie's game.
///
/// ```
/// use perfect_play::games::euclid::ColeDavie;
///
/// let start = ColeDavie::new(25, 7)?;
/// assert_eq!(start.best_move(), Some(2));
/// assert_eq!(start.after(2)?.numbers(), (11, 7));
/// assert!(!start.after(2)?.mover_wins());
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColeDavie {
    larger: u64,
    smaller: u64,
}

impl ColeDavie {
    /// The start of a game. Both numbers must be above 0.
    pub fn new(a: u64, b: u64) -> Result<Self> {
        let (larger, smaller) = ordered(a, b)?;
        Ok(Self { larger, smaller })
    }

    /// The two numbers, the larger first.
    pub fn numbers(&self) -> (u64, u64) {
        (self.larger, self.smaller)
    }

    /// How many times the smaller may be taken from the larger. The range
    /// is empty once the game is over.
    pub fn legal_moves(&self) -> std::ops::RangeInclusive<u64> {
        1..=self.larger.checked_div(self.smaller).unwrap_or(0)
    }

    /// The pair after taking the smaller from the larger, `times` times.
    pub fn after(&self, times: u64) -> Result<Self> {
        let Self { larger, smaller } = *self;
        if smaller == 0 {
            refuse!(IllegalMove, "The game is over: one number is 0.");
        }
        if !self.legal_moves().contains(&times) {
            let most = match larger / smaller {
                1 => "only once".to_owned(),
                most => format!("between 1 and {most} times"),
            };
            refuse!(
                IllegalMove,
                "{smaller} may be taken from {larger} {most}, not {times} times."
            );
        }
        let rest = larger - times * smaller;
        Ok(Self { larger: rest.max(smaller), smaller: rest.min(smaller) })
    }

    /// Whether the player to move can force a win.
    pub fn mover_wins(&self) -> bool {
        // The golden ratio is the root of x(x − 1) = 1, so no float is needed.
        let (a, b) = (u128::from(self.larger), u128::from(self.smaller));
        b > 0 && (a == b || a * (a - b) > b * b)
    }

    /// The winning move. A lost position has only one move, which is given
    /// instead, and a finished game has none.
    pub fn best_move(&self) -> Option<u64> {
        // Any smaller move leaves a ratio of 2 or more, which is won.
        let mut last_two = self.legal_moves().rev().take(2);
        let wins =
            |&n: &u64| self.after(n).is_ok_and(|next| !next.mover_wins());
        last_two.find(wins).or(self.legal_moves().next())
    }
}

impl Game for ColeDavie {
    fn options(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().flat_map(|times| self.after(times))
    }

    fn label(&self) -> String {
        format!("{}, {}", self.larger, self.smaller)
    }
}
