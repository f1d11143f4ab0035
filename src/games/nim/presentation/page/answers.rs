//! The answer boxes for Nim.

use crate::Result;
use crate::games::impartial::Play;
use crate::games::nim;
use crate::numbers::ranges::within;
use crate::widget::answer_box::{AnswerBox, MOVES};
use crate::widget::typed::{self, Phrases};

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "nim-normal",
        label: "In ordinary Nim, take from the row of 6",
        wanted: "how many matches you take",
        judge: |text| wins(text, Play::Normal),
    },
    AnswerBox {
        name: "nim-misere",
        label: "In misère play, take from that row",
        wanted: "how many matches you take",
        judge: |text| wins(text, Play::Misere),
    },
];

#[rustfmt::skip]
const MATCHES: Phrases = &[
    "match", "matches", "matchsticks", "sticks", "away", "of them", "from 6",
    "from the 6", "of the 6", "from the row", "from that row", "from row 4",
    "from the row of 6", "from the row of six", "from the last row",
    "from the long row", "from the big row",
];

#[rustfmt::skip]
const WHOLE_ROW: Phrases = &[
    "all", "all 6", "all six", "them all", "everything", "lot", "whole row",
    "entire row", "whole row of 6",
];

fn wins(text: &str, play: Play) -> Result<bool> {
    let around = [MOVES, MATCHES].concat();
    let take = match WHOLE_ROW.contains(&&*typed::bare(text, &around)) {
        true => 6,
        false => {
            within(typed::whole(text, &around)?, "The number taken", 1..=6)?
        }
    };
    let solution = nim::solve(&nim::Position::new(&[1, 1, 1, 6])?, play);
    Ok(solution.winning_moves().contains(&nim::Move::new(4, take.into())))
}
