//! Pairing the numbers by hand, and then playing by those pairs.

use crate::Result;
use crate::draw::Snapshot;
use crate::error::refuse;
use crate::games::Player;
use crate::games::juniper::presentation::figures::pairing;
use crate::games::juniper::{
    Board, Decomposition, Matching, Position, best_move,
};
use crate::numbers::ranges::within;
use crate::widget::action::actions;
use crate::widget::chart::{chart, drop_target, handle};
use crate::widget::html::{
    Html, button, div, help_button, keypad, labelled, number_box, paragraph,
    restart_button, settings, undo_button,
};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use crate::words::{count, list, series};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

actions! {
    enum Action { Set, New, Walk, Swap, Play, Stop, Undo, Drag }
}

/// On a larger board, the numbers in the ring are too close together to tap.
const SIZES: RangeInclusive<u32> = 2..=24;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairs {
    board: u32,
    pairs: Vec<(u32, u32)>,
    /// One number of a pair that is being made.
    picked: Option<u32>,
    shows_walk: bool,
    /// The moves, once the reader has gone on to play.
    game: Option<Vec<u32>>,
}

impl Default for Pairs {
    fn default() -> Self {
        Self::on(16)
    }
}

/// What is derived from the reader's pairs, recomputed for each request.
struct Work {
    at: Position,
    matching: Matching,
    singles: Vec<u32>,
    /// An augmenting path, or else an alternating path that leaves an even
    /// number unpaired.
    walk: Vec<u32>,
}

impl Work {
    fn gains(&self) -> bool {
        !self.walk.is_empty() && self.walk.len().is_multiple_of(2)
    }

    fn openings(&self) -> Vec<u32> {
        self.singles.iter().copied().filter(|single| single % 2 == 0).collect()
    }

    /// The reader's side: first only if an unpaired even number is there to
    /// open with.
    fn reader(&self) -> Player {
        Player::winning(!self.openings().is_empty())
    }

    /// The status message while the reader is pairing.
    fn progress(&self) -> String {
        let pairs = count(self.matching.pair_count(), "pair");
        let is_open = |&a: &u32| {
            self.singles
                .iter()
                .any(|&b| a != b && self.at.board().has_link(a, b))
        };
        match &self.openings()[..] {
            _ if self.matching.pair_count() == 0 => "Tap two linked numbers \
                                                     to pair them, or drag \
                                                     from one to the other."
                .to_owned(),
            _ if self.singles.iter().any(is_open) => {
                format!(
                    "{pairs}. Keep going. To undo a pair, tap one of its \
                     numbers."
                )
            }
            _ if self.gains() => format!(
                "{pairs}, and you are stuck: no two singles are linked. Yet \
                 more pairs are possible."
            ),
            [] if !self.walk.is_empty() => format!(
                "{pairs}, the most possible. But you need an even single to \
                 open with."
            ),
            [] => format!(
                "{pairs}, the most possible. No even number can be left \
                 single, so you will go second."
            ),
            openings => format!(
                "{pairs}, the most possible. Now play, and open with {}.",
                list(openings, "or")
            ),
        }
    }

    /// The status message during the game.
    fn commentary(&self) -> String {
        let is_ours = self.at.mover() == self.reader();
        match (self.at.last(), self.at.legal_moves().is_empty()) {
            (Some(last), true) if is_ours => {
                format!(
                    "The computer took {last}, and wins. Go back to the \
                     pairs, and see why."
                )
            }
            (_, true) => "The computer has no move. You win!".to_owned(),
            (None, false) => {
                format!("Open with {}.", list(&self.openings(), "or"))
            }
            (Some(last), false) => {
                let advice = match self.matching.partner(last) {
                    Some(partner) if self.at.is_free(partner) => {
                        "Answer with its partner."
                    }
                    Some(_) => "Its partner has gone, so you are on your own.",
                    None => "It has no partner, so you are on your own.",
                };
                format!("The computer took {last}. {advice}")
            }
        }
    }
}

impl Pairs {
    fn on(board: u32) -> Self {
        Self {
            board,
            pairs: Vec::new(),
            picked: None,
            shows_walk: false,
            game: None,
        }
    }

    fn work(&self) -> Result<Work> {
        let board = Board::new(within(self.board, "The board", SIZES)?)?;
        let matching = Matching::of_pairs(&board, &self.pairs)?;
        let best = Decomposition::of(&board.start())?;
        let singles: Vec<_> = (1..=self.board)
            .filter(|&n| matching.partner(n).is_none())
            .collect();
        let freeing = || {
            let is_needed = singles.iter().all(|single| single % 2 == 1);
            let evens = (2..=self.board).step_by(2).filter(|_| is_needed);
            evens
                .filter_map(|even| matching.freeing_walk(&best, even))
                .min_by_key(Vec::len)
        };
        let walk =
            matching.gaining_walk(&best).or_else(freeing).unwrap_or_default();
        let at = board.after(self.game.as_deref().unwrap_or_default())?;
        Ok(Work { at, matching, singles, walk })
    }

    fn snapshot(&self, work: &Work) -> Snapshot {
        let walk = if self.shows_walk { &work.walk[..] } else { &[] };
        pairing(&work.at, &work.matching, walk)
    }

    fn unpair(&mut self, number: u32) {
        self.pairs.retain(|&(a, b)| a != number && b != number);
    }

    fn pair(&mut self, a: u32, b: u32, work: &Work) -> Result<()> {
        if a != b {
            if !work.at.board().has_link(a, b) {
                refuse!(
                    IllegalMove,
                    "{a} and {b} are not linked: neither divides the other."
                );
            }
            self.unpair(a);
            self.unpair(b);
            self.pairs.push((a, b));
        }
        Ok(())
    }

    fn touch(
        &mut self,
        input: &Input,
        picked: Option<u32>,
        work: &Work,
    ) -> Result<()> {
        let number = input.number("value", "The number", 1..=self.board)?;
        match (&mut self.game, picked) {
            (Some(moves), _) => moves.push(number),
            _ if input.is(Action::Drag) => {
                let other = drop_target(input, &self.snapshot(work))?;
                self.pair(number, other as u32 + 1, work)?;
            }
            (None, Some(other)) => self.pair(other, number, work)?,
            _ if work.singles.contains(&number) => self.picked = Some(number),
            _ => self.unpair(number),
        }
        Ok(())
    }

    fn controls(&self, work: &Work) -> Html {
        let row = div("row controls");
        let Some(moves) = &self.game else {
            let (action, text) = match self.shows_walk {
                true => (Action::Swap, "Swap along it"),
                false => (Action::Walk, "Show a walk"),
            };
            return row
                .with(help_button(action, text).usable(!work.walk.is_empty()))
                .with(
                    button(Action::Play, "Play with these pairs")
                        .usable(!self.pairs.is_empty()),
                );
        };
        let has_moved =
            moves.len() > usize::from(work.reader() == Player::Second);
        row.with(undo_button(has_moved))
            .with(button(Action::Stop, "Back to the pairs"))
    }
}

impl Widget for Pairs {
    fn act(&mut self, input: &Input) -> Result<()> {
        let work = self.work()?;
        if input.is_blank() {
            return Ok(());
        }
        let picked = self.picked.take();
        self.shows_walk = input.is(Action::Walk);
        match input.action() {
            action @ (Action::Set | Action::New) => {
                let board =
                    input.number_or("board", "The board", SIZES, self.board)?;
                if action == Action::New || board != self.board {
                    *self = Self::on(board);
                }
            }
            Action::Walk => {}
            Action::Swap => self.pairs = work.matching.swapped(&work.walk),
            Action::Play => self.game = Some(Vec::new()),
            Action::Stop => self.game = None,
            Action::Undo => {
                let moves = self.game.get_or_insert_default();
                let is_ours =
                    |&turn: &usize| Player::after(turn) == work.reader();
                moves.truncate((0..moves.len()).rfind(is_ours).unwrap_or(0));
            }
            _ => self.touch(input, picked, &work)?,
        }
        let work = self.work()?;
        if let Some(moves) = &mut self.game
            && work.at.mover() != work.reader()
        {
            moves.extend(best_move(&work.at)?);
        }
        Ok(())
    }

    fn conceal(&mut self) {
        self.shows_walk = false;
    }

    fn view(&self) -> Result<View> {
        let work = self.work()?;
        let walk = series(&work.walk);
        let status = match (self.picked, &work.walk[..]) {
            _ if self.game.is_some() => work.commentary(),
            (Some(number), _) => {
                format!("Now tap a number that is linked to {number}.")
            }
            (_, [.., last]) if self.shows_walk => match work.gains() {
                true => format!(
                    "The walk {walk} joins two singles. Swapping gains a pair."
                ),
                false => format!(
                    "Swapping along the walk {walk} leaves {last} single."
                ),
            },
            _ => work.progress(),
        };
        let snapshot = self.snapshot(&work);
        let number = |(number, &spot): (u32, _)| {
            let label = match work.matching.partner(number) {
                _ if !work.at.is_free(number) => format!("{number}, taken"),
                Some(partner) => format!("{number}, paired with {partner}"),
                None => format!("{number}, single"),
            };
            handle(number, spot, label)
                .set("aria-pressed", self.picked == Some(number))
        };
        let numbers = (1..).zip(&snapshot.spots).map(number);
        let settings = settings()
            .with(labelled("Board", number_box("board", self.board, 4)))
            .with(restart_button(Action::New, "Clear the pairs"));
        let body = div("game")
            .with(paragraph("status", &status))
            .with(chart(
                &snapshot,
                keypad("towns", "The numbers").with_all(numbers),
            ))
            .with(self.controls(&work))
            .with(div("settings").with(settings));
        Ok(View { status, body })
    }
}
