//! A game in progress: whose turn it is, and what each action does.

use super::{GameView, beginner};
use crate::Result;
use crate::games::Player;
use crate::widget::action::actions;
use crate::widget::input::Input;
use serde::{Deserialize, Serialize};

actions! {
    pub(super) enum Action {
        Set, New, Random, Yield, Lead, Undo, Hint, Retry, Back, Next, Adopt,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rival {
    Perfect,
    Beginner,
    Friend,
}

pub(super) const RIVALS: [(&str, Rival); 3] = [
    ("computer", Rival::Perfect),
    ("beginner", Rival::Beginner),
    ("friend", Rival::Friend),
];

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Match<T: GameView> {
    #[serde(rename = "table")]
    pub(super) game: T,
    /// The computer's side, unless two friends are playing.
    pub(super) computer: Option<Player>,
    /// Whether the computer moves first in a new game. This may disagree with
    /// `computer` in a game that it joined midway. Older links lack this field.
    #[serde(default)]
    computer_starts: Option<bool>,
    pub(super) moves: Vec<T::Move>,
    #[serde(default)]
    is_beginner: bool,
    /// The full move list of a game being replayed. `moves` is a prefix of it.
    #[serde(default = "Vec::new")]
    pub(super) line: Vec<T::Move>,
    /// How many hints have been asked for in this position.
    #[serde(default)]
    pub(super) hints: usize,
}

impl<T: GameView> Default for Match<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: GameView> Match<T> {
    pub fn new(game: T) -> Self {
        let (moves, line) = (Vec::new(), Vec::new());
        let computer = Some(Player::Second);
        Self {
            game,
            computer,
            computer_starts: Some(false),
            moves,
            is_beginner: false,
            line,
            hints: 0,
        }
    }

    pub fn game(&self) -> &T {
        &self.game
    }

    /// The position before each move, followed by the current position.
    pub(super) fn history(&self) -> Result<Vec<T::Position>> {
        let mut positions = vec![self.game.start()?];
        for (turn, &step) in self.moves.iter().enumerate() {
            positions.push(T::after(&positions[turn], step)?);
        }
        Ok(positions)
    }

    fn position(&self) -> Result<T::Position> {
        Ok(self.history()?.pop().expect("there is always a start"))
    }

    pub(super) fn mover(&self) -> Player {
        Player::after(self.moves.len())
    }

    pub(super) fn winner(&self, now: &T::Position) -> Result<Player> {
        let wins = self.game.mover_wins(now)?;
        Ok(if wins { self.mover() } else { self.mover().opponent() })
    }

    pub(super) fn rival(&self) -> Rival {
        match self.computer {
            None => Rival::Friend,
            Some(_) if self.is_beginner => Rival::Beginner,
            Some(_) => Rival::Perfect,
        }
    }

    pub(super) fn computer_starts(&self) -> bool {
        self.computer_starts.unwrap_or(self.computer == Some(Player::First))
    }

    /// The computer's side if it joins now. Once the game has begun, the
    /// reader is the one to move.
    fn free_side(&self) -> Player {
        match self.moves.is_empty() && self.computer_starts() {
            true => Player::First,
            false => self.mover().opponent(),
        }
    }

    /// The index of the last move that a human made.
    pub(super) fn last_choice(&self) -> Option<usize> {
        let is_human = |&turn: &_| self.computer != Some(Player::after(turn));
        (0..self.moves.len()).rfind(is_human)
    }

    /// In a game that is over, the last turn at which the loser could have won.
    pub(super) fn blunder(
        &self,
        history: &[T::Position],
    ) -> Result<Option<usize>> {
        let loser = self.winner(&history[self.moves.len()])?.opponent();
        for turn in (0..self.moves.len()).rev() {
            if Player::after(turn) == loser
                && self.game.mover_wins(&history[turn])?
            {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// Ends any replay, and gives the reader the next move against the
    /// computer.
    fn take_over(&mut self) {
        self.line.clear();
        self.computer = Some(self.mover().opponent());
    }

    /// Applies the settings. The current game continues if it can, unless a new
    /// one was requested.
    fn set_up(&mut self, input: &Input) -> Result<()> {
        let game = self.game.set_up(input)?;
        let rival = input.choice("rival", &RIVALS, self.rival())?;
        // Changing the opponent of a finished game starts a new one, so that
        // the new opponent is not credited with the result.
        let goes_on = input.is(Action::Set)
            && game.is_same_game(&self.game)
            && (rival == self.rival() || !T::is_over(&self.position()?));
        let read = |name| -> Result<Vec<_>> {
            let moves = input.text(name).split_terminator(',');
            moves.map(|text| game.read_move(text)).collect()
        };
        let (given, line) = (read("moves")?, read("line")?);
        if !goes_on || !given.is_empty() {
            (self.moves, self.computer) = (given, None);
        }
        let side = self.computer.unwrap_or(self.free_side());
        self.computer =
            (rival != Rival::Friend && line.is_empty()).then_some(side);
        (self.game, self.line) = (game, line);
        self.is_beginner = rival == Rival::Beginner;
        Ok(())
    }

    fn play(&mut self, input: &Input) -> Result<()> {
        let now = self.position()?;
        if let Some(step) = self.game.handle_input(input, &now)? {
            let expected = self.line.get(self.moves.len());
            if expected.is_some_and(|&next| next != step) {
                self.take_over();
            }
            self.moves.push(step);
        }
        if T::is_over(&now) {
            self.game.clear_selection();
        }
        Ok(())
    }
}

/// The CSS class for the player who moved at this turn.
pub fn by_player(turn: usize) -> &'static str {
    match Player::after(turn) {
        Player::First => "first",
        Player::Second => "second",
    }
}

impl<T: GameView> Match<T> {
    pub(super) fn apply(&mut self, input: &Input) -> Result<()> {
        self.computer_starts = Some(self.computer_starts());
        let (was_half_made, before) =
            (self.game.prompt().is_some(), self.moves.clone());
        if matches!(
            input.action(),
            Action::Hint
                | Action::Yield
                | Action::Lead
                | Action::Undo
                | Action::Back
                | Action::Next
                | Action::Adopt
        ) {
            self.game.clear_selection();
        }
        match input.action() {
            _ if input.is_blank() => {}
            Action::Set | Action::New | Action::Random => {
                self.set_up(input)?;
                self.hints = 0;
            }
            action @ (Action::Yield | Action::Lead)
                if self.last_choice().is_none() =>
            {
                self.moves.clear();
                self.computer_starts = Some(action == Action::Yield);
                self.computer = Some(self.free_side());
            }
            Action::Yield | Action::Lead => {}
            Action::Undo if was_half_made => {}
            Action::Undo => {
                self.moves.truncate(self.last_choice().unwrap_or(usize::MAX))
            }
            Action::Hint => self.hints = self.hints.saturating_add(1),
            Action::Retry => {
                let turn = self.blunder(&self.history()?)?;
                self.moves.truncate(turn.unwrap_or(usize::MAX));
            }
            Action::Back => _ = self.moves.pop(),
            Action::Next => self.moves.extend(self.line.get(self.moves.len())),
            Action::Adopt => self.take_over(),
            _ => self.play(input)?,
        }
        let now = self.position()?;
        if self.computer == Some(self.mover()) {
            self.moves.extend(match self.is_beginner {
                true => beginner::choose(&self.game, &now, input.seed())?,
                false => self.game.best_move(&now)?,
            });
        }
        if self.moves != before {
            self.hints = 0;
        }
        Ok(())
    }
}
