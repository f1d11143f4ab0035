//! Building a chain, and comparing it with the best that a search can find.

use super::board::numbers;
use crate::games::juniper::presentation::playable::MAX_BOARD;
use crate::games::juniper::{Chain, Opening, Position, Rules, longest_chain};
use crate::numbers::ranges::within;
use crate::widget::action::actions;
use crate::widget::html::{
    button, div, fold, help_button, labelled, listing, number_box, paragraph,
    restart_button, settings, undo_button,
};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use crate::words::{count, series_by};
use crate::{Budget, Result};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

actions! {
    enum Action { Set, New, Take, Undo, Turn, Compare, Persist }
}

/// Step budgets for the search: enough to find the upper bound on the board of
/// 1000, and enough to find a chain that reaches it.
const QUICK: u64 = 10_000_000;
const PATIENT: u64 = 300_000_000;

thread_local! {
    /// Caches the last chain proved longest, since a reader compares
    /// repeatedly.
    static PROVED: Cell<Option<Chain>> = const { Cell::new(None) };
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainBuilder {
    board: u32,
    chain: Vec<u32>,
    #[serde(skip)]
    best: Option<Chain>,
    /// Whether to offer a search with a larger budget.
    #[serde(skip)]
    may_persist: bool,
}

impl Default for ChainBuilder {
    fn default() -> Self {
        Self { board: 40, chain: Vec::new(), best: None, may_persist: false }
    }
}

fn format_chain(numbers: &[u32]) -> String {
    series_by(numbers, usize::MAX, u32::to_string)
}

impl ChainBuilder {
    fn position(&self) -> Result<Position> {
        let size = within(self.board, "The board", 1..=MAX_BOARD)?;
        let rules = Rules::standard().with_opening(Opening::Any);
        rules.board(size)?.after(&self.chain)
    }

    fn comparison(&self, best: &Chain) -> String {
        let (yours, length) = (self.chain.len(), best.numbers().len());
        let standard = match best.is_proved() {
            true => format!("The longest possible has {length}"),
            false => format!(
                "None has more than {}, and the best that this search found \
                 has {length}",
                best.at_most(),
            ),
        };
        match length.checked_sub(yours) {
            _ if yours == 0 => format!("{standard}."),
            None => format!("{standard}. You have beaten it!"),
            Some(0) => format!("{standard}. You have matched it!"),
            Some(gap) => format!("{standard}. You are {gap} short."),
        }
    }
}

impl Widget for ChainBuilder {
    fn act(&mut self, input: &Input) -> Result<()> {
        match input.action() {
            action @ (Action::Set | Action::New) => {
                let board = input.number_or(
                    "board",
                    "The board",
                    1..=MAX_BOARD,
                    self.board,
                )?;
                if action == Action::New || board != self.board {
                    *self = Self { board, ..Self::default() };
                }
            }
            Action::Take => {
                let range = 1..=self.board;
                self.chain.push(input.number("value", "The number", range)?);
            }
            Action::Undo => _ = self.chain.pop(),
            Action::Turn => self.chain.reverse(),
            action @ (Action::Compare | Action::Persist) => {
                let steps =
                    if action == Action::Compare { QUICK } else { PATIENT };
                let (at, budget) = (self.position()?, &mut Budget::new(steps));
                let known = PROVED.take();
                let best = match known {
                    Some(best) if best.board().size() == self.board => best,
                    _ => longest_chain(at.board(), 1, budget)?,
                };
                PROVED.set(best.is_proved().then(|| best.clone()));
                self.may_persist = steps == QUICK && !best.is_proved();
                self.best = Some(best);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let at = self.position()?;
        let length = count(self.chain.len(), "number");
        let status = match (at.last(), at.legal_moves().is_empty()) {
            (None, _) => "Start with any number. Then take a factor or a \
                          multiple of the last."
                .to_owned(),
            (Some(last), false) => {
                format!("It has {length}, and ends at {last}.")
            }
            (Some(last), true) => format!(
                "It has {length}, and is stuck at {last}. Undo, or try the \
                 other end."
            ),
        };
        let note = self.best.as_ref().map(|best| self.comparison(best));
        let persist = self.may_persist.then(|| {
            div("row").with(help_button(Action::Persist, "Search for longer"))
        });
        let best = self.best.as_ref().map(|best| {
            paragraph(
                "aside",
                format!("Here it is: {}.", format_chain(best.numbers())),
            )
        });
        let controls = div("row controls")
            .with(help_button(Action::Compare, "Compare"))
            .with(
                button(Action::Turn, "Other end").usable(self.chain.len() > 1),
            )
            .with(undo_button(!self.chain.is_empty()));
        let settings = settings()
            .with(labelled("Board", number_box("board", self.board, 5)))
            .with(restart_button(Action::New, "New chain"));
        let yours =
            listing("Your chain", paragraph("all", format_chain(&self.chain)));
        let look = |turn| match turn + 1 == self.chain.len() {
            true => "first",
            false => "used",
        };
        let body = div("chain")
            .with(paragraph("status", &status))
            .with(numbers(&at, look, true))
            .with(controls)
            .with(yours.flag("hidden", self.chain.is_empty()))
            .with(
                div("note")
                    .with_all(note.iter().map(|note| paragraph("words", note)))
                    .with_all(persist),
            )
            .with(
                fold("The computer's chain")
                    .flag("hidden", best.is_none())
                    .with_all(best.map(|best| listing("Its numbers", best))),
            )
            .with(div("settings").with(settings));
        Ok(View { status: note.unwrap_or(status), body })
    }
}
