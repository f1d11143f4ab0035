//! The frame of every game for two: turns, the computer, hints, undo, and
//! the look back at the end.

use super::html::{
    Html, button, div, form, labelled, listing, menu, paragraph, share_button,
    tag,
};
use super::{Input, View, Widget};
use crate::Result;
use crate::error::refuse;
use crate::games::Player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A game's settings, and how it looks and sounds.
pub(super) trait Table: Default + Serialize + DeserializeOwned {
    type Position;
    type Move: Copy + Serialize + DeserializeOwned;

    /// Why the game has ended.
    const ENDING: &str;

    fn start(&self) -> Result<Self::Position>;
    fn after(at: &Self::Position, step: Self::Move) -> Result<Self::Position>;
    fn is_over(at: &Self::Position) -> bool;
    fn mover_wins(&self, at: &Self::Position) -> Result<bool>;
    fn best_move(&self, at: &Self::Position) -> Result<Option<Self::Move>>;

    /// The move after "You": "took 22".
    fn describe(step: Self::Move) -> String;
    /// What to do, and why. `best` is the best move.
    fn hint(&self, at: &Self::Position, best: Self::Move) -> Result<String>;
    fn board(&self, at: &Self::Position) -> Result<Html>;
    /// The controls for a new game, and the settings that they ask for.
    fn fields(&self) -> Vec<Html>;
    fn set_up(&self, input: &Input) -> Result<Self>;
    /// Takes any input from the board. It may amount to a move.
    fn handle_input(&mut self, input: &Input) -> Result<Option<Self::Move>>;

    /// Forgets a half-made move.
    fn clear_selection(&mut self) {}

    /// Anything that the player should be told about a half-made move.
    fn prompt(&self) -> Option<String> {
        None
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct Match<T: Table> {
    table: T,
    /// The computer's side, unless two friends are playing.
    computer: Option<Player>,
    moves: Vec<T::Move>,
    #[serde(skip)]
    hint: Option<String>,
}

impl<T: Table> Default for Match<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Table> Match<T> {
    pub fn new(table: T) -> Self {
        let computer = Some(Player::Second);
        Self { table, computer, moves: Vec::new(), hint: None }
    }

    pub fn table(&self) -> &T {
        &self.table
    }

    /// The position before each move, and last the position now.
    fn history(&self) -> Result<Vec<T::Position>> {
        let mut positions = vec![self.table.start()?];
        for (turn, &step) in self.moves.iter().enumerate() {
            positions.push(T::after(&positions[turn], step)?);
        }
        Ok(positions)
    }

    fn position(&self) -> Result<T::Position> {
        Ok(self.history()?.pop().expect("there is always a start"))
    }

    fn mover(&self) -> Player {
        Player::after(self.moves.len())
    }

    /// How many moves there were before the last that a person made.
    fn last_choice(&self) -> Option<usize> {
        let is_human = |&turn: &_| self.computer != Some(Player::after(turn));
        (0..self.moves.len()).rfind(is_human)
    }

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

    fn winner(&self, now: &T::Position) -> Result<Player> {
        let wins = self.table.mover_wins(now)?;
        Ok(if wins { self.mover() } else { self.mover().opponent() })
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
            (false, None) => format!("It is the {}'s move.", self.mover()),
        });
        Ok(self.table.prompt().unwrap_or(sentences.join(" ")))
    }

    /// The last time that the loser had a won game.
    fn review(&self, history: &[T::Position]) -> Result<String> {
        let loser = self.winner(&history[self.moves.len()])?.opponent();
        let name = self.name(loser);
        for (turn, &step) in self.moves.iter().enumerate().rev() {
            let before = &history[turn];
            if Player::after(turn) == loser
                && self.table.mover_wins(before)?
                && let Some(best) = self.table.best_move(before)?
            {
                return Ok(format!(
                    "Move {} threw the game away. {name} {}, where perfect \
                     play {} and won.",
                    turn + 1,
                    T::describe(step),
                    T::describe(best),
                ));
            }
        }
        Ok(format!("No move threw the game away. {name} never had a chance."))
    }

    fn controls(&self, is_over: bool) -> Html {
        let offer = self.computer.map(|_| {
            button("yield", "You start")
                .usable(self.moves.is_empty() && !is_over)
        });
        div("row controls")
            .with_all(offer)
            .with(button("hint", "Hint").usable(!is_over))
            .with(button("undo", "Undo").usable(self.last_choice().is_some()))
            .with(share_button())
    }

    fn settings(&self) -> Html {
        let chosen = self.computer.map_or("friend", |_| "computer");
        let rivals = [("computer", "the computer"), ("friend", "a friend")];
        form()
            .with(labelled("Against", menu("rival", chosen, rivals)))
            .with_all(self.table.fields())
    }
}

impl<T: Table> Widget for Match<T> {
    fn act(&mut self, input: &Input) -> Result<()> {
        if matches!(input.verb(), "yield" | "undo") {
            self.table.clear_selection();
        }
        match input.verb() {
            "" => {}
            "new" | "random" => {
                *self = Self::new(self.table.set_up(input)?);
                self.computer.take_if(|_| input.text("rival") == "friend");
            }
            "yield" if self.moves.is_empty() => {
                self.computer = Some(Player::First);
            }
            "undo" => self.moves.truncate(self.last_choice().unwrap_or(0)),
            "hint" => {
                let now = self.position()?;
                let Some(best) = self.table.best_move(&now)? else {
                    refuse!(IllegalMove, "The game is over.");
                };
                self.hint = Some(self.table.hint(&now, best)?);
            }
            _ => self.moves.extend(self.table.handle_input(input)?),
        }
        let now = self.position()?;
        if self.computer == Some(self.mover()) {
            self.moves.extend(self.table.best_move(&now)?);
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let history = self.history()?;
        let now = &history[self.moves.len()];
        let (status, is_over) = (self.status(now)?, T::is_over(now));
        let review = is_over.then(|| self.review(&history)).transpose()?;
        let note = review.or(self.hint.clone()).unwrap_or_default();
        let moves =
            (0..self.moves.len()).map(|t| tag("li").text(self.sentence(t)));
        let record = listing("The moves so far", tag("ol").with_all(moves));
        let body = div("game")
            .with(paragraph("status", &status))
            .with(self.table.board(now)?)
            .with(self.controls(is_over))
            .with(paragraph("note", &note))
            .with(record.flag("hidden", self.moves.is_empty()))
            .with(div("settings").with(self.settings()));
        let status = self.hint.clone().unwrap_or(format!("{status} {note}"));
        Ok(View { status, body })
    }
}
