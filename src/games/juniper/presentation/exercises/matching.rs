//! A maximum matching of a whole board.

use crate::check::Verdict;
use crate::check::attempt::attempt;
use crate::check::trial::{Failure, Trial};
use crate::games::juniper::presentation::figures;
use crate::games::juniper::{Board, Decomposition, Matching};
use crate::words::count;

const LARGEST_BOARD: u32 = 40;

/// Checks a maximum matching, as a list of pairs, on each board up to 40.
pub fn matching(yours: impl Fn(&Board) -> Vec<(u32, u32)>) -> Verdict {
    let scope = "boards, with as many pairs as possible on each";
    Verdict::after_trying(1..=LARGEST_BOARD, scope, |size| {
        try_board(&yours, &Board::new(size)?)
    })
}

fn try_board(
    yours: &dyn Fn(&Board) -> Vec<(u32, u32)>,
    board: &Board,
) -> Trial {
    let (start, size) = (board.start(), board.size());
    let wrong = |fault, figure| {
        Failure::new(format!("On the board of {size}, {fault}"), figure)
    };
    let read = |pairs: Vec<_>| {
        Matching::of_pairs(board, &pairs)
            .map_err(|why| format!("your pairs are not a matching. {why}"))
    };
    let found = attempt(|| yours(board))
        .and_then(read)
        .map_err(|fault| wrong(fault, figures::graph(&start)))?;
    let most = Decomposition::of(&start)?.matching().pair_count();
    if found.pair_count() == most {
        return Ok(());
    }
    let fault = format!(
        "you make {}, and it is possible to make {most}. Look for a walk from \
         one single number to another.",
        count(found.pair_count(), "pair"),
    );
    Err(wrong(fault, figures::matching(&start, &found)))
}
