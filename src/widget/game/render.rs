//! Renders a game: its status, the hints, and the review after it ends.

use super::state::{Action, RIVALS};
use super::{GameView, Match};
use crate::Result;
use crate::games::Player;
use crate::widget::View;
use crate::widget::Widget;
use crate::widget::html::{
    Html, button, div, help_button, labelled, listing, menu, paragraph,
    restart_button, settings, tag, undo_button,
};
use crate::widget::input::Input;

/// A message for the reader, with its follow-up buttons.
#[derive(Default)]
struct Note {
    words: String,
    buttons: Vec<Html>,
}

impl<T: GameView> Match<T> {
    fn name(&self, player: Player) -> String {
        match self.computer {
            None => format!("The {player}"),
            Some(side) if side == player => "The computer".to_owned(),
            Some(_) => "You".to_owned(),
        }
    }

    fn sentence(&self, turn: usize) -> String {
        let name = self.name(Player::after(turn));
        format!("{name} {}.", T::describe(self.moves[turn]))
    }

    fn status(&self, now: &T::Position) -> Result<String> {
        let latest = self.last_choice().unwrap_or(0)..self.moves.len();
        let mut sentences: Vec<_> = latest.map(|t| self.sentence(t)).collect();
        sentences.push(match (T::is_over(now), self.computer) {
            (true, _) => match self.name(self.winner(now)?).as_str() {
                "You" => format!("{} You win!", T::ENDING),
                name => format!("{} {name} wins.", T::ENDING),
            },
            (false, Some(_)) => "It is your move.".to_owned(),
            (false, None) if self.line.is_empty() => {
                format!("It is the {}'s move.", self.mover())
            }
            (false, None) => format!("What will the {} do?", self.mover()),
        });
        Ok(self.game.prompt().unwrap_or(sentences.join(" ")))
    }

    /// Says which move lost the game. The winning alternative is named only on
    /// request.
    fn review(&self, history: &[T::Position]) -> Result<Note> {
        let loser = self.winner(&history[self.moves.len()])?.opponent();
        let name = self.name(loser);
        let Some(turn) = self.blunder(history)? else {
            let words = format!(
                "No move threw the game away. {name} never had a chance."
            );
            return Ok(Note { words, buttons: Vec::new() });
        };
        let (number, step) = (turn + 1, T::describe(self.moves[turn]));
        let mut words =
            format!("Move {number} threw the game away. {name} {step}.");
        let is_human = self.computer != Some(loser);
        let retry = button(Action::Retry, format!("Go back to move {number}"));
        let mut buttons = Vec::from_iter(is_human.then_some(retry));
        match self.game.best_move(&history[turn])? {
            Some(best) if self.hints > 0 => {
                words +=
                    &format!(" Perfect play {} and won.", T::describe(best));
            }
            _ => buttons.push(help_button(Action::Hint, "Which move won?")),
        }
        Ok(Note { words, buttons })
    }

    fn hint(&self, now: &T::Position) -> Result<Note> {
        let Some(best) = self.game.best_move(now)? else {
            return Ok(Note::default());
        };
        let mut hints = self.game.hints(now, best)?;
        let more = match hints.len().saturating_sub(self.hints) {
            0 => None,
            1 => Some("Show a move"),
            _ => Some("Another hint"),
        };
        hints.truncate(self.hints);
        let buttons =
            Vec::from_iter(more.map(|text| help_button(Action::Hint, text)));
        Ok(Note { words: hints.pop().unwrap_or_default(), buttons })
    }

    fn controls(&self, is_over: bool) -> Html {
        let (row, done) = (div("row controls"), self.moves.len());
        if !self.line.is_empty() {
            return row
                .repeating()
                .with(button(Action::Back, "Back").usable(done > 0))
                .with(
                    button(Action::Next, "Next").usable(done < self.line.len()),
                )
                .with(
                    button(Action::Adopt, "Play from here").usable(!is_over),
                );
        }
        let can_undo =
            self.last_choice().is_some() || self.game.prompt().is_some();
        let offer = match self.computer_starts() {
            true => button(Action::Lead, "Let me start")
                .usable(self.last_choice().is_none()),
            false => button(Action::Yield, "Let the computer start")
                .usable(done == 0 && !is_over),
        };
        let offer = offer.set("class", "setting");
        row.with(help_button(Action::Hint, "Hint").usable(!is_over))
            .with(undo_button(can_undo))
            .with_all(self.computer.map(|_| offer))
    }

    fn settings(&self) -> Html {
        let chosen = RIVALS.iter().find(|(_, rival)| *rival == self.rival());
        let names = ["the perfect computer", "a beginner computer", "a friend"];
        let rivals = RIVALS.iter().map(|(word, _)| word).zip(names);
        settings()
            .with(labelled(
                "Against",
                menu("rival", chosen.map_or("", |c| c.0), rivals),
            ))
            .with_all(self.game.settings_controls())
            .with(restart_button(Action::New, "New game"))
            .with_all(T::extra_button())
    }

    fn draw(&self) -> Result<View> {
        let history = self.history()?;
        let (earlier, now) =
            (&history[..self.moves.len()], &history[self.moves.len()]);
        let (status, is_over) = (self.status(now)?, T::is_over(now));
        let is_played = self.line.is_empty();
        let Note { words, buttons } = match is_over {
            true if is_played => self.review(&history)?,
            false if self.hints > 0 => self.hint(now)?,
            _ => Note::default(),
        };
        // Repeat the result, since the status line may be scrolled out of view.
        let result = is_over.then(|| paragraph("title", ending(&status)));
        let note = div("note")
            .flag("hidden", words.is_empty())
            .with_all(result)
            .with(paragraph("words", &words))
            .with(div("row").with_all(buttons));
        let moves =
            (0..self.moves.len()).map(|t| tag("li").text(self.sentence(t)));
        let record = listing("The moves so far", tag("ol").with_all(moves));
        let body = div("game")
            .with(paragraph("status", &status))
            .with(self.game.board(now, earlier)?)
            .with(self.controls(is_over))
            .with(note)
            .with(
                div("settings")
                    .flag("hidden", !is_played)
                    .with(self.settings()),
            )
            .with(record.flag("hidden", self.moves.is_empty()));
        let is_hint = !is_over && !words.is_empty();
        let status = if is_hint { words } else { format!("{status} {words}") };
        Ok(View { status, body })
    }
}

/// The last sentence.
fn ending(status: &str) -> &str {
    status.rsplit(". ").next().unwrap_or(status)
}

impl<T: GameView> Widget for Match<T> {
    fn act(&mut self, input: &Input) -> Result<()> {
        self.apply(input)
    }

    fn conceal(&mut self) {
        self.hints = 0;
        self.game.conceal();
    }

    fn view(&self) -> Result<View> {
        self.draw()
    }
}
