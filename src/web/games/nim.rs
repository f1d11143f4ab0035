//! Nim and Marienbad, with rows of the reader's choosing.

use crate::Result;
use crate::figures::nim as draw;
use crate::games::Player;
use crate::games::impartial::Play;
use crate::games::nim::{Move, Position, nim_sum, solve};
use crate::numbers::ToNumber;
use crate::web::board::Table;
use crate::web::html::{
    Html, button, div, key, keypad, labelled, menu, paragraph, tag, text_box,
};
use crate::web::input::{Input, within};
use serde::{Deserialize, Serialize};

const MAX_ROWS: u32 = 12;
const MAX_ROW_LENGTH: u32 = 63;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    rows: Vec<u64>,
    play: Play,
    shows_binary: bool,
}

impl Default for Nim {
    fn default() -> Self {
        Self { rows: vec![1, 3, 5, 7], play: Play::Misere, shows_binary: false }
    }
}

impl Table for Nim {
    type Position = Position;
    type Move = Move;

    const ENDING: &str = "No match is left.";

    fn start(&self) -> Result<Position> {
        within(self.rows.len(), "The number of rows", 1..=MAX_ROWS)?;
        for &size in &self.rows {
            within(size, "A row", 0..=MAX_ROW_LENGTH)?;
        }
        Position::new(&self.rows)
    }

    fn after(at: &Position, step: Move) -> Result<Position> {
        at.after(step)
    }

    fn is_over(at: &Position) -> bool {
        at.legal_moves().next().is_none()
    }

    fn mover_wins(&self, at: &Position) -> Result<bool> {
        Ok(solve(at, self.play).winner() == Player::First)
    }

    fn best_move(&self, at: &Position) -> Result<Option<Move>> {
        Ok(solve(at, self.play).best_move())
    }

    fn describe(Move { row, take }: Move) -> String {
        format!("took {take} from row {row}")
    }

    fn hint(&self, at: &Position, best: Move) -> Result<String> {
        let is_ending = |at: &Position| {
            self.play == Play::Misere && at.rows().iter().all(|&size| size < 2)
        };
        let reason = match self.mover_wins(at)? {
            true if is_ending(&at.after(best)?) => {
                "That leaves an odd number of single matches, so your opponent \
                 gets the last."
            }
            true => {
                "That makes the nim-sum 0: every binary column has an even \
                 number of 1s."
            }
            false if is_ending(at) => {
                "It will not help: an odd number of single matches is left, so \
                 the last is yours."
            }
            false => {
                "It only plays for time: the nim-sum is 0, so every move loses \
                 to perfect play."
            }
        };
        Ok(format!("Take {} from row {}. {reason}", best.take, best.row))
    }

    fn board(&self, at: &Position) -> Result<Html> {
        let line = |(row, size): (usize, u64)| {
            let matches = (1..=size).rev().map(|take| {
                key("take", format!("{row} {take}"), "")
                    .set("class", "match")
                    .set("aria-label", format!("Take {take} from row {row}"))
            });
            let name = tag("span").text(format!("row {row}: {size}"));
            div("heap").with(name).with(div("matches").with_all(matches))
        };
        let rows = (1..).zip(at.rows()).map(line);
        let mut columns = div("figure");
        if self.shows_binary {
            columns = columns.showing(&draw::columns(at, nim_sum(&at.rows())));
        }
        let rule = match self.play {
            Play::Misere => "Whoever takes the last loses.",
            Play::Normal => "Whoever takes the last wins.",
        };
        let help =
            format!("Pick a match to take it and all to its right. {rule}");
        let toggle = button("binary", "Binary columns")
            .set("aria-pressed", self.shows_binary);
        Ok(div("nim")
            .with(keypad("heaps", "The matches").with_all(rows))
            .with(paragraph("aside", help))
            .with(div("row controls").with(toggle))
            .with(columns))
    }

    fn fields(&self) -> Vec<Html> {
        let rows: Vec<_> = self.rows.iter().map(u64::to_string).collect();
        let chosen = if self.play == Play::Misere { "loses" } else { "wins" };
        let rules = ["loses", "wins"].map(|word| (word, word));
        vec![
            labelled("Rows", text_box("rows", rows.join(" "), 10)),
            labelled("Last match", menu("last", chosen, rules)),
            button("new", "New game"),
        ]
    }

    fn set_up(&self, input: &Input) -> Result<Self> {
        let words =
            input.required("rows", "The list of rows")?.split([' ', ',']);
        let size = |word: &str| {
            within(word.to_integer()?, "A row", 0..=MAX_ROW_LENGTH)
                .map(u64::from)
        };
        let rows = words.filter(|word| !word.is_empty()).map(size);
        let is_normal = input.text("last") == "wins";
        Ok(Self {
            rows: rows.collect::<Result<_>>()?,
            play: if is_normal { Play::Normal } else { Play::Misere },
            shows_binary: self.shows_binary,
        })
    }

    fn handle_input(&mut self, input: &Input) -> Result<Option<Move>> {
        self.shows_binary ^= input.verb() == "binary";
        let step =
            input.text("value").split_once(' ').and_then(|(row, take)| {
                Some(Move::new(row.parse().ok()?, take.parse().ok()?))
            });
        Ok(step)
    }
}
