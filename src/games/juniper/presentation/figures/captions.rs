//! The legend and the descriptions that these figures share.

use crate::draw::legend::Legend;
use crate::draw::mark::Mark;
use crate::games::Player;
use crate::games::juniper::Position;
use crate::words::{list, series};

/// A legend that starts with the two players.
pub(super) fn players() -> Legend {
    let mut legend = Legend::default();
    for player in [Player::First, Player::Second] {
        legend.token(Mark::from(player), player);
    }
    legend
}

/// "the board of 40 after 20, 2", for a description.
pub(super) fn setting(position: &Position) -> String {
    let size = position.board().size();
    match position.moves() {
        [] => format!("the board of {size}"),
        moves => format!("the board of {size} after {}", series(moves)),
    }
}

/// A sentence on what the mover may do, for a description.
pub(super) fn choices(position: &Position) -> String {
    let mover = position.mover();
    match position.legal_moves().as_slice() {
        [] => format!("The {mover} has no move, and loses."),
        moves => format!("The {mover} may take {}.", list(moves, "or")),
    }
}
