//! Juniper Green, on any board up to 1000.

use crate::Result;
use crate::figures::juniper as draw;
use crate::games::Player;
use crate::games::juniper::{
    Decomposition, Opening, Position, Rules, best_move, solve,
};
use crate::web::board::Table;
use crate::web::html::{
    Html, button, div, form, key, keypad, labelled, menu, number_box,
};
use crate::web::input::{Input, within};
use crate::words::list;
use serde::{Deserialize, Serialize};

pub const LARGEST: u32 = 1000;
/// A larger board is a picture, with keys for the legal moves alone.
const LARGEST_KEYPAD: u32 = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Juniper {
    pub board: u32,
    pub opening: Opening,
}

impl Default for Juniper {
    fn default() -> Self {
        Self { board: 40, opening: Opening::Even }
    }
}

pub fn opening_menu(chosen: Opening) -> Html {
    let options = Opening::ALL.iter().map(|rule| (rule, rule.description()));
    labelled("Open with", menu("opening", chosen, options))
}

/// The numbers of a position, to be taken by the verb `take`. `look` gives
/// the class of the number that was taken at each turn.
pub fn numbers(at: &Position, look: fn(usize) -> &'static str) -> Html {
    let (size, legal) = (at.board().size(), at.legal_moves());
    if size > LARGEST_KEYPAD {
        let keys =
            legal.iter().map(|n| key("take", n, n).set("class", "legal"));
        let by_hand = form()
            .with(labelled("Number", number_box("value", "", 5)))
            .with(button("take", "Take").set("data-clears", ""));
        return div("large")
            .showing(&draw::board(at))
            .with(keypad("choices", "The legal moves").with_all(keys))
            .with(by_hand);
    }
    let cell = |number: u32| {
        let (class, state) = match at.moves().iter().position(|&n| n == number)
        {
            Some(turn) if turn + 2 >= at.moves().len() => (look(turn), "taken"),
            Some(_) => ("used", "taken"),
            None if legal.contains(&number) => ("legal", "legal"),
            None => ("plain", "not legal"),
        };
        key("take", number, number)
            .set("class", class)
            .set("aria-label", format!("{number}, {state}"))
    };
    keypad("grid", "The board").with_all((1..=size).map(cell))
}

/// The class of whatever was played at this turn.
pub fn by_player(turn: usize) -> &'static str {
    match Player::after(turn) {
        Player::First => "first",
        Player::Second => "second",
    }
}

impl Table for Juniper {
    type Position = Position;
    type Move = u32;

    const ENDING: &str = "No move is left.";

    fn start(&self) -> Result<Position> {
        let size = within(self.board, "The board", 1..=LARGEST)?;
        Ok(Rules::standard().with_opening(self.opening).board(size)?.start())
    }

    fn after(at: &Position, number: u32) -> Result<Position> {
        at.after(number)
    }

    fn is_over(at: &Position) -> bool {
        at.legal_moves().is_empty()
    }

    fn mover_wins(&self, at: &Position) -> Result<bool> {
        Ok(solve(at)?.winner() == at.mover())
    }

    fn best_move(&self, at: &Position) -> Result<Option<u32>> {
        best_move(at)
    }

    fn describe(number: u32) -> String {
        format!("took {number}")
    }

    fn hint(&self, at: &Position, best: u32) -> Result<String> {
        let parts = Decomposition::of(at)?;
        let Ok(pairs) = parts.matching_without(best) else {
            let partner = parts.matching().partner(best).unwrap_or_default();
            return Ok(format!(
                "Every move loses to perfect play, because the free numbers \
                 pair off so that each move has an answer. Try {best}, and \
                 hope that your opponent overlooks {partner}."
            ));
        };
        let replies = at.after(best)?.legal_moves();
        let answer = |&reply: &u32| {
            Some(format!("{reply} with {}", pairs.partner(reply)?))
        };
        let answers: Vec<_> = replies.iter().flat_map(answer).take(5).collect();
        if answers.is_empty() {
            return Ok(format!("Take {best}. It leaves no reply."));
        }
        let more =
            if replies.len() > answers.len() { ", for a start" } else { "" };
        Ok(format!(
            "Take {best}. The other numbers then pair off so that you always \
             have an answer. Answer {}{more}.",
            list(&answers, "and"),
        ))
    }

    fn board(&self, at: &Position) -> Result<Html> {
        Ok(numbers(at, by_player))
    }

    fn fields(&self) -> Vec<Html> {
        vec![
            labelled("Board", number_box("board", self.board, 5)),
            opening_menu(self.opening),
            button("new", "New game"),
        ]
    }

    fn set_up(&self, input: &Input) -> Result<Self> {
        let board = input.number("board", "The board", 1..=LARGEST)?;
        Ok(Self { board, opening: input.text("opening").parse()? })
    }

    fn handle_input(&mut self, input: &Input) -> Result<Option<u32>> {
        input.number("value", "The number", 1..=self.board).map(Some)
    }
}
