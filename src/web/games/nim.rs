//! Nim and Marienbad, with rows of the reader's choosing.

use super::juniper::by_player;
use crate::Result;
use crate::figures::invitation::{MAX_ROW_LENGTH, MAX_ROWS};
use crate::figures::nim as draw;
use crate::games::Player;
use crate::games::impartial::Play;
use crate::games::nim::{Move, Position, nim_sum, solve};
use crate::numbers::ToNumber;
use crate::web::board::{Table, two_numbers};
use crate::web::html::{
    Html, div, help_button, key, keypad, labelled, menu, paragraph, tag,
    text_box,
};
use crate::web::input::{Input, within};
use serde::{Deserialize, Serialize};

const RULES: [(&str, Play); 2] =
    [("loses", Play::Misere), ("wins", Play::Normal)];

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

impl Nim {
    fn rows_text(&self) -> String {
        Vec::from_iter(self.rows.iter().map(u64::to_string)).join(" ")
    }
}

/// The matches that the last two moves took from a row, from left to right.
fn taken(at: &Position, earlier: &[Position], row: usize) -> Vec<Html> {
    let (mut left, mut ghosts) = (at.rows()[row - 1], Vec::new());
    for (turn, before) in earlier.iter().enumerate().rev().take(2) {
        let class = format!("gone {}", by_player(turn));
        let ghost = |_| tag("span").set("class", &class);
        ghosts.extend((left..before.rows()[row - 1]).map(ghost));
        left = before.rows()[row - 1];
    }
    ghosts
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

    fn moves(at: &Position) -> Vec<Move> {
        at.legal_moves().collect()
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

    fn hints(&self, at: &Position, best: Move) -> Result<Vec<String>> {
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
        let mut hints = match self.mover_wins(at)? {
            true => vec![
                "You can win from here. Which tables have you found it bad to \
                 face?"
                    .to_owned(),
                format!("There is a winning move in row {}.", best.row),
            ],
            false => vec!["Every move here loses to perfect play.".to_owned()],
        };
        hints.push(format!(
            "Take {} from row {}. {reason}",
            best.take, best.row
        ));
        Ok(hints)
    }

    fn board(&self, at: &Position, earlier: &[Position]) -> Result<Html> {
        let line = |(row, size): (usize, u64)| {
            let matches = (1..=size).rev().map(|take| {
                key("take", format!("{row} {take}"), "")
                    .set("class", "match")
                    .set("aria-label", format!("Take {take} from row {row}"))
            });
            let name = tag("span").text(format!("row {row}: {size}"));
            let tray = div("matches scroller").with_all(matches);
            div("heap").with(name).with(tray.with_all(taken(at, earlier, row)))
        };
        let rows = (1..).zip(at.rows()).map(line);
        let longest = self.rows.iter().max().map_or(1, |&size| size.max(1));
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
        let toggle = help_button("binary", "Binary columns")
            .set("aria-pressed", self.shows_binary);
        Ok(div("nim")
            .with(
                keypad("heaps", "The matches")
                    .set("style", format!("--longest:{longest}"))
                    .with_all(rows),
            )
            .with(paragraph("aside", help))
            .with(div("row controls").with(toggle))
            .with(columns))
    }

    fn fields(&self) -> Vec<Html> {
        let chosen = if self.play == Play::Misere { "loses" } else { "wins" };
        let rules = RULES.map(|(word, _)| (word, word));
        vec![
            labelled("Rows", text_box("rows", self.rows_text(), 10)),
            labelled("Last match", menu("last", chosen, rules)),
        ]
    }

    fn set_up(&self, input: &Input) -> Result<Self> {
        let text =
            input.required_or("rows", "The list of rows", &self.rows_text())?;
        let words = text.split([' ', ',']);
        let size = |word: &str| {
            within(word.to_integer()?, "A row", 0..=MAX_ROW_LENGTH)
                .map(u64::from)
        };
        let rows = words.filter(|word| !word.is_empty()).map(size);
        Ok(Self {
            rows: rows.collect::<Result<_>>()?,
            play: input.choice("last", &RULES, self.play)?,
            shows_binary: self.shows_binary,
        })
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (&self.rows, self.play) == (&other.rows, other.play)
    }

    fn read_move(&self, text: &str) -> Result<Move> {
        let (row, take) = two_numbers(text)?;
        Ok(Move::new(row.try_into().unwrap_or(0), take))
    }

    fn conceal(&mut self) {
        self.shows_binary = false;
    }

    fn handle_input(
        &mut self,
        input: &Input,
        _: &Position,
    ) -> Result<Option<Move>> {
        self.shows_binary ^= input.verb() == "binary";
        let is_move = input.verb() == "take";
        is_move.then(|| self.read_move(input.text("value"))).transpose()
    }
}
