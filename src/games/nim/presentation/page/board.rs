//! Nim and Marienbad, with rows of the reader's choosing.

use crate::Result;
use crate::games::impartial::Play;
use crate::games::nim::presentation::figures;
use crate::games::nim::presentation::playable::{MAX_ROW_LENGTH, Nim};
use crate::games::nim::{Move, Position, nim_sum};
use crate::games::playable::Playable;
use crate::numbers::ToNumber;
use crate::numbers::ranges::within;
use crate::widget::action::actions;
use crate::widget::game::{GameView, by_player};
use crate::widget::html::{
    Html, div, help_button, key, keypad, labelled, menu, paragraph, tag,
    text_box,
};
use crate::widget::input::Input;

actions! {
    enum Action { Take, Binary }
}

const RULES: [(&str, Play); 2] =
    [("loses", Play::Misere), ("wins", Play::Normal)];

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

impl GameView for Nim {
    const ENDING: &str = "No match is left.";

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
                key(Action::Take, Self::write_move(Move { row, take }), "")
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
            columns =
                columns.showing(&figures::columns(at, nim_sum(&at.rows())));
        }
        let rule = match self.play {
            Play::Misere => "Whoever takes the last loses.",
            Play::Normal => "Whoever takes the last wins.",
        };
        let help =
            format!("Pick a match to take it and all to its right. {rule}");
        let toggle = help_button(Action::Binary, "Binary columns")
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

    fn settings_controls(&self) -> Vec<Html> {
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

    fn conceal(&mut self) {
        self.shows_binary = false;
    }

    fn handle_input(
        &mut self,
        input: &Input,
        _: &Position,
    ) -> Result<Option<Move>> {
        self.shows_binary ^= input.is(Action::Binary);
        let is_move = input.is(Action::Take);
        is_move.then(|| self.read_move(input.text("value"))).transpose()
    }
}
