//! Juniper Green, on any board up to 1000.

use crate::Result;
use crate::figures::invitation::MAX_BOARD;
use crate::games::Player;
use crate::games::juniper::{
    Decomposition, Opening, Position, Rules, best_move, solve,
};
use crate::numbers::ToNumber;
use crate::web::board::Table;
use crate::web::html::{
    Html, button, div, form, key, keypad, labelled, menu, number_box, tag,
};
use crate::web::input::{Input, within};
use crate::words::list;
use serde::{Deserialize, Serialize};

/// A larger board scrolls, and has a second row of keys for the legal moves.
const LARGEST_WHOLE: u32 = 100;
const MARKS: [(&str, bool); 2] = [("marked", false), ("unmarked", true)];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Juniper {
    pub board: u32,
    pub opening: Opening,
    /// The reader works out which moves are legal.
    #[serde(default)]
    pub is_unmarked: bool,
}

impl Default for Juniper {
    fn default() -> Self {
        Self { board: 40, opening: Opening::Even, is_unmarked: false }
    }
}

pub fn opening_menu(chosen: Opening) -> Html {
    let options = Opening::ALL.iter().map(|rule| (rule, rule.description()));
    labelled("Open with", menu("opening", chosen, options))
}

/// The numbers of a position, to be taken by the verb `take`. `look` gives
/// the class of the number that was taken at each turn.
pub fn numbers(
    at: &Position,
    look: impl Fn(usize) -> &'static str,
    is_marked: bool,
) -> Html {
    let (size, legal) = (at.board().size(), at.legal_moves());
    let cell = |number: u32| {
        let (class, state) = match at.moves().iter().position(|&n| n == number)
        {
            Some(turn) if turn + 2 >= at.moves().len() => (look(turn), "taken"),
            Some(_) => ("used", "taken"),
            None if !is_marked => ("plain", "free"),
            None if legal.binary_search(&number).is_ok() => ("legal", "legal"),
            None => ("plain", "not legal"),
        };
        key("take", number, number)
            .set("class", class)
            .set("aria-label", format!("{number}, {state}"))
    };
    // A tiny board has larger keys.
    let columns = match size {
        7..=9 => size,
        ..=6 | 11 | 12 => 6,
        _ => 10,
    };
    let shape =
        format!("--columns:{columns};--rows:{}", size.div_ceil(columns));
    let grid = keypad("grid", "The board")
        .set("style", shape)
        .with_all((1..=size).map(cell));
    if size <= LARGEST_WHOLE {
        return grid;
    }
    let keys = legal.iter().map(|n| key("take", n, n).set("class", "legal"));
    let choices = keypad("choices", "The legal moves").with_all(keys);
    let by_hand = form()
        .with(labelled("Number", number_box("value", "", 5)))
        .with(button("take", "Take").set("data-clears", ""));
    div("large")
        .with(tag("div").set("class", "window").with(grid))
        .with_all(is_marked.then_some(choices))
        .with(by_hand)
}

/// The move, and how to follow it up.
fn advice(at: &Position, best: u32) -> Result<String> {
    let parts = Decomposition::of(at)?;
    let Ok(pairs) = parts.matching_without(best) else {
        let partner = parts.matching().partner(best).unwrap_or_default();
        return Ok(format!(
            "Try {best}, and hope that your opponent overlooks {partner}."
        ));
    };
    let replies = at.after(best)?.legal_moves();
    let answer =
        |&reply: &u32| Some(format!("{reply} with {}", pairs.partner(reply)?));
    let answers: Vec<_> = replies.iter().flat_map(answer).take(5).collect();
    if answers.is_empty() {
        return Ok(format!("Take {best}. It leaves no reply."));
    }
    let more = if replies.len() > answers.len() { ", for a start" } else { "" };
    Ok(format!(
        "Take {best}. The other numbers then pair off so that you always have \
         an answer. Answer {}{more}.",
        list(&answers, "and"),
    ))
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
        let size = within(self.board, "The board", 1..=MAX_BOARD)?;
        Ok(Rules::standard().with_opening(self.opening).board(size)?.start())
    }

    fn after(at: &Position, number: u32) -> Result<Position> {
        at.after(number)
    }

    fn moves(at: &Position) -> Vec<u32> {
        at.legal_moves()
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

    fn hints(&self, at: &Position, best: u32) -> Result<Vec<String>> {
        if !self.mover_wins(at)? {
            let news = "Every move here loses to perfect play.";
            return Ok(vec![news.to_owned(), advice(at, best)?]);
        }
        let nudge = match at.last() {
            Some(1) => {
                "You can win at once. Which numbers have no factor or multiple \
                 left?"
            }
            _ => {
                "You can win from here. Look for a number that leaves few \
                 replies."
            }
        };
        let legal = at.legal_moves();
        let place = legal.partition_point(|&number| number < best);
        let first = (place / 3 * 3).min(legal.len().saturating_sub(3));
        let clue = match legal.len() {
            ..=3 => "Try each move in your head. What could your opponent do \
                     next?"
                .to_owned(),
            _ => format!(
                "At least one of {} wins. What could your opponent do after \
                 each?",
                list(&legal[first..first + 3], "and")
            ),
        };
        Ok(vec![nudge.to_owned(), clue, advice(at, best)?])
    }

    fn board(&self, at: &Position, _: &[Position]) -> Result<Html> {
        Ok(numbers(at, by_player, !self.is_unmarked))
    }

    fn fields(&self) -> Vec<Html> {
        let chosen = if self.is_unmarked { "unmarked" } else { "marked" };
        let marks = MARKS.map(|(word, _)| (word, word));
        vec![
            labelled("Board", number_box("board", self.board, 4)),
            opening_menu(self.opening),
            labelled("Legal moves", menu("legal", chosen, marks)),
        ]
    }

    fn set_up(&self, input: &Input) -> Result<Self> {
        Ok(Self {
            board: input.number_or(
                "board",
                "The board",
                1..=MAX_BOARD,
                self.board,
            )?,
            opening: input.text_or("opening", self.opening).parse()?,
            is_unmarked: input.choice("legal", &MARKS, self.is_unmarked)?,
        })
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (self.board, self.opening) == (other.board, other.opening)
    }

    fn read_move(&self, text: &str) -> Result<u32> {
        within(text.to_integer()?, "The number", 1..=self.board)
    }
}
