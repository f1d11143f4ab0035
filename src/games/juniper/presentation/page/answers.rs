//! The answer boxes for Juniper Green.

use crate::Result;
use crate::error::refuse;
use crate::games::Player;
use crate::games::juniper::{
    self, Board, Decomposition, Matching, Opening, Rules,
};
use crate::numbers::ranges::within;
use crate::widget::answer_box::{AnswerBox, MOVES};
use crate::widget::typed::{self, Phrases};

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "three-moves",
        label: "The three moves",
        wanted: "the three numbers in order, with commas between them",
        judge: three_moves,
    },
    AnswerBox {
        name: "after-34",
        label: "A reply to 34 that wins",
        wanted: "the one number that you take",
        judge: |text| {
            let reply = typed::whole(text, &[MOVES, REPLY].concat())?;
            let reply = within(reply, "A reply", 1..=40)?;
            let at = Board::new(40)?.after(&[34, reply])?;
            Ok(juniper::solve(&at)?.winner() == Player::Second)
        },
    },
    AnswerBox {
        name: "without-6",
        label: "The pairs, such as 1-7, 2-4",
        wanted: "only the pairs, such as 1-7, 2-4",
        judge: without_6,
    },
];

#[rustfmt::skip]
const REPLY: Phrases = &[
    "reply", "with", "number", "winning", "after 34", "reply to 34",
];

fn three_moves(text: &str) -> Result<bool> {
    #[rustfmt::skip]
    let steps = [
        "-", "→", ">", "/", "[", "]", "then", "finally", "open with",
        "start with", "must", "opponent", "reply", "with",
    ];
    let phrases = [MOVES, &steps].concat();
    let moves = typed::numbers(text, &[], &phrases)?;
    if moves.len() != 3 {
        refuse!(CheckFailed, "Give three moves: yours, the reply, and yours.");
    }
    let board = Rules::standard().with_opening(Opening::Any).board(40)?;
    if !board.after(&moves)?.legal_moves().is_empty() {
        return Ok(false);
    }
    if board.after(&moves[..1])?.legal_moves().len() > 1 {
        let (opening, reply) = (moves[0], moves[1]);
        refuse!(
            CheckFailed,
            "After {opening}, your opponent need not take {reply}."
        );
    }
    Ok(true)
}

fn without_6(text: &str) -> Result<bool> {
    let pairs = typed::pairs(text, &["pair", "pairs", "match", "matching"])?;
    let board = Board::new(12)?;
    let most = Decomposition::of(&board.start())?.matching().pair_count();
    if Matching::of_pairs(&board, &pairs)?.partner(6).is_some() {
        refuse!(CheckFailed, "6 must be left single.");
    }
    if pairs.len() < most {
        refuse!(CheckFailed, "More pairs are possible.");
    }
    Ok(true)
}
