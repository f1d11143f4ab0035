//! Games against the computer, from a cell.

use crate::projects::Queen;
use crate::support::assert_has;
use perfect_play::games::impartial::{Analysis, Play};
use perfect_play::games::{euclid, juniper, nim};
use perfect_play::prelude::*;
use perfect_play::versus;

#[test]
fn each_game_can_be_won_and_lost() -> Result<()> {
    let (first, second) = (Player::First, Player::Second);
    let (board, rows) =
        (juniper::Board::new(3)?.start(), nim::Position::new(&[2])?);
    let (pair, queen) =
        (euclid::Position::new(3, 2)?, Analysis::of(&Queen(1, 1))?);
    for (game, ending) in [
        (
            versus::juniper(&board, Play::Misere, second, &[1]),
            "took 3. No move is left. You win!",
        ),
        (
            versus::juniper(&board, Play::Normal, first, &[2, 3]),
            "You took 3. No move is left. You win!",
        ),
        (
            versus::juniper(&board, Play::Normal, second, &[1]),
            "took 3. No move is left. The computer wins.",
        ),
        (versus::nim(&rows, Play::Normal, first, &[(1, 2)]), "You win!"),
        (
            versus::nim(&rows, Play::Misere, first, &[(1, 2)]),
            "The computer wins.",
        ),
        (
            versus::nim(&rows, Play::Misere, second, &[]),
            "took 1 from row 1. It is your move.",
        ),
        (
            versus::euclid(&pair, first, &[(2, 3)]),
            "You marked 3 − 2 = 1. No move is left. You win!",
        ),
        (versus::euclid(&pair, second, &[]), "The computer wins."),
        (
            versus::game(&queen, Play::Normal, first, &[Queen(0, 1)]),
            "The computer wins.",
        ),
        (versus::game(&queen, Play::Misere, first, &[Queen(0, 1)]), "You win!"),
    ] {
        assert_has(&game.to_text(), ending);
    }
    Ok(())
}

#[test]
fn an_illegal_move_is_refused_above_the_position_that_it_was_tried_in()
-> Result<()> {
    let start = juniper::Board::new(40)?.start();
    let text = versus::juniper(&start, Play::Normal, Player::Second, &[9, 11])
        .to_text();
    assert_has(
        &text,
        "9 is not a factor or a multiple of 22.\nA grid of the board of 40 after 22.",
    );
    let queen = Analysis::of(&Queen(2, 1))?;
    let game = |moves| {
        versus::game(&queen, Play::Normal, Player::First, moves).to_text()
    };
    assert_has(&game(&[Queen(0, 0)]), "No move leads from (2, 1) to (0, 0).");
    assert_has(
        &game(&[Queen(2, 0), Queen(0, 0)]),
        "over before your last move",
    );
    Ok(())
}
