//! The answer boxes for Euclid's game.

use crate::games::{Player, euclid};
use crate::widget::answer_box::{AnswerBox, is};
use crate::widget::typed::{self, Replies};

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "91-start",
        label: "Do you start? Yes or no",
        wanted: "yes if you start, or no if the computer does",
        judge: |text| {
            let starts = euclid::solve(91, 35)?.winner() == Player::First;
            Ok(typed::yes(text, &WHO_STARTS)? == starts)
        },
    },
    AnswerBox {
        name: "91-moves",
        label: "Moves in all",
        wanted: "the number of moves",
        judge: |text| {
            let around = ["moves", "move", "turns", "game", "lasts", "has"];
            is(text, &around, euclid::solve(91, 35)?.move_count())
        },
    },
];

#[rustfmt::skip]
const WHO_STARTS: Replies = Replies {
    yes: &["start", "first", "1st", "me", "myself", "i do"],
    no: &[
        "second", "2nd", "computer", "computer starts", "computer start",
        "computer should start", "computer first", "computer goes first",
    ],
    neutral: &[
        "i", "i'd", "i'll", "would", "will", "should", "want to", "go", "play",
        "move", "player", "let", "do", "does",
    ],
};
