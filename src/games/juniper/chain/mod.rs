//! The cooperative game: how long can the two players keep going?
//!
//! A chain is a path in the divisor graph, and may start anywhere. No quick
//! way to find the longest is known. So two searches take turns. One finds long
//! chains by wriggling. The other puts a ceiling on their length, shows the
//! first which links are worth having, and tries to reach that ceiling.

mod branch;
mod loops;
mod shares;
mod wriggle;

use super::Board;
use crate::error::refuse;
use crate::games::juniper::Progress;
use crate::words::quantity;
use crate::{Budget, Result};
use branch::Brancher;
use wriggle::Wriggler;

/// With more links than this, the ceiling would take too much memory.
const MAX_LINKS: usize = 5_000_000;

/// Different numbers, each linked to the one before. The opening rule does
/// not apply. A `Chain` has always been checked.
///
/// ```
/// use perfect_play::games::juniper::{Board, Chain};
///
/// let board = Board::new(10)?;
/// assert_eq!(Chain::new(&board, [7, 1, 9, 3, 6])?.numbers().len(), 5);
/// assert!(Chain::new(&board, [2, 4, 2]).is_err());
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chain {
    board: Board,
    numbers: Vec<u32>,
    at_most: usize,
    is_proved: bool,
}

impl Chain {
    /// The largest board on which a chain is searched for. It may grow.
    pub const MAX_SIZE: u32 = 100_000;

    /// Checks a chain of your own, and names the first number that breaks it.
    pub fn new(
        board: &Board,
        numbers: impl IntoIterator<Item = u32>,
    ) -> Result<Self> {
        let (mut chain, mut seen) =
            (Vec::new(), std::collections::HashSet::new());
        for number in numbers {
            if !board.contains(number) {
                refuse!(
                    IllegalMove,
                    "{number} is not on the board of 1 to {}.",
                    board.size()
                );
            }
            if !seen.insert(number) {
                refuse!(IllegalMove, "{number} is in the chain twice.");
            }
            if let Some(&last) =
                chain.last().filter(|&&last| !board.has_link(last, number))
            {
                refuse!(IllegalMove, "{number} may not follow {last}.");
            }
            chain.push(number);
        }
        let at_most = board.size() as usize;
        Ok(Self {
            board: board.clone(),
            numbers: chain,
            at_most,
            is_proved: false,
        })
    }

    /// The board that it is on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The numbers, in order.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// Whether the search showed that no chain is longer. If not, one may be.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// No chain on this board has more numbers. That is proved, but unless a
    /// search has lowered it, it is only the size of the board.
    pub fn at_most(&self) -> usize {
        self.at_most
    }
}

/// The longest chain that can be found within the budget. It stops early if
/// it proves that there is none longer. The same seed and budget give the
/// same chain. A one-way rule is refused.
///
/// ```
/// use perfect_play::Budget;
/// use perfect_play::games::juniper::{Board, longest_chain};
///
/// let chain = longest_chain(&Board::new(40)?, 1, &mut Budget::default())?;
/// assert_eq!((chain.numbers().len(), chain.is_proved()), (32, true));
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub fn longest_chain(
    board: &Board,
    seed: u64,
    budget: &mut Budget,
) -> Result<Chain> {
    longest_chain_while(board, seed, |progress| budget.spend(progress.steps))
}

/// The same, for as long as `go_on` allows. It is asked every few
/// milliseconds at most.
pub fn longest_chain_while(
    board: &Board,
    seed: u64,
    mut go_on: impl FnMut(Progress) -> bool,
) -> Result<Chain> {
    board.require_symmetry("The search for a chain")?;
    check_size(board.size())?;
    let mut wriggler = Wriggler::new(board, seed);
    let links: usize = (1..=board.size()).map(|n| board.link_count(n)).sum();
    let mut brancher = (links <= MAX_LINKS).then(|| Brancher::new(board, seed));
    let mut at_most = board.size() as usize;
    let (mut moves, mut has_chosen) = (20 * u64::from(board.size()), false);
    // The second search gets three steps for each that the first takes.
    let mut credit = 0;
    while wriggler.best().len() < at_most {
        let is_on;
        if let Some(brancher) = brancher.as_mut().filter(|_| credit > 0) {
            let best = wriggler.best().len();
            let chain = brancher.work(|steps| {
                credit -= steps as i64;
                go_on(Progress { steps, best })
            });
            is_on = chain.map(|chain| wriggler.offer(chain)).is_some();
            at_most = brancher.at_most.max(wriggler.best().len());
            if brancher.has_chosen() && !has_chosen {
                // The shares are at their best, so the first search has a turn.
                wriggler.follow(&brancher.shares);
                (has_chosen, credit) = (true, 0);
            }
        } else {
            if let Some(guide) =
                brancher.as_ref().filter(|it| it.is_good_guide())
            {
                wriggler.follow(&guide.shares);
            }
            is_on = wriggler.cool(moves, at_most, |progress| {
                credit += 3 * progress.steps as i64;
                go_on(progress)
            });
            moves = moves.saturating_add(moves / 2);
        }
        if !is_on {
            break;
        }
    }
    let chain = Chain::new(board, wriggler.best().iter().copied())?;
    Ok(Chain { at_most, is_proved: chain.numbers.len() == at_most, ..chain })
}

pub(crate) fn check_size(size: u32) -> Result<()> {
    if size > Chain::MAX_SIZE {
        let (size, most) = (quantity(size), quantity(Chain::MAX_SIZE));
        refuse!(
            TooLarge,
            "A board of {size} is too large for a chain. The limit is {most}."
        );
    }
    Ok(())
}
