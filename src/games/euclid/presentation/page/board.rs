//! Euclid's game, on its square grid.

use crate::Result;
use crate::error::refuse;
use crate::games::euclid::presentation::playable::{Euclid, MAX_MARKED};
use crate::games::euclid::{Move, Position, solve};
use crate::games::playable::Playable;
use crate::widget::action::actions;
use crate::widget::game::{GameView, by_player};
use crate::widget::html::{
    Html, div, key, keypad, labelled, number_box, paragraph, restart_button,
    tag,
};
use crate::widget::input::Input;
use crate::words::count;

actions! {
    enum Action { Pick, Random }
}

impl Euclid {
    fn moves_left(&self, at: &Position) -> Result<usize> {
        let solution = solve(self.a.into(), self.b.into())?;
        Ok(solution.move_count() as usize - at.moves().len())
    }

    /// A pair whose game is neither over at once nor tedious.
    fn random(seed: u64) -> Result<Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        loop {
            let (a, b) =
                (random.u32(20..=MAX_MARKED), random.u32(2..=MAX_MARKED));
            let length = solve(a.into(), b.into())?.move_count();
            if b < a && (3..=18).contains(&length) {
                return Ok(Self { a, b, picked: None });
            }
        }
    }
}

impl GameView for Euclid {
    const ENDING: &str = "Every difference is marked.";

    fn hints(&self, at: &Position, (a, b): (u64, u64)) -> Result<Vec<String>> {
        let whose = if self.mover_wins(at)? { "yours" } else { "not yours" };
        Ok(vec![
            "Look for two marked numbers whose difference is not marked yet."
                .to_owned(),
            format!("There is a way to mark {}.", a.abs_diff(b)),
            format!(
                "Pick {a} and {b}, or any other pair that works. Whatever is \
                 played, the game will last {}, and the last is {whose}.",
                count(self.moves_left(at)?, "more move"),
            ),
        ])
    }

    fn board(&self, at: &Position, _: &[Position]) -> Result<Html> {
        let marked = at.marked();
        let cell = |number: u32| {
            if !marked.contains(&number.into()) {
                return tag("span").set("aria-hidden", true).text(number);
            }
            let is_it = |step: &Move| step.difference() == u64::from(number);
            let turn = at.moves().iter().position(is_it);
            key(Action::Pick, number, number)
                .set("class", turn.map_or("dark", by_player))
                .set("aria-pressed", self.picked == Some(number))
        };
        let numbers = 1..=self.a.max(self.b).next_multiple_of(10);
        let help = "Pick two marked numbers to mark their difference.";
        Ok(div("euclid")
            .with(
                keypad("grid", "The marked numbers")
                    .set("style", format!("--rows:{}", numbers.end() / 10))
                    .with_all(numbers.map(cell)),
            )
            .with(paragraph("aside", help)))
    }

    fn settings_controls(&self) -> Vec<Html> {
        vec![
            labelled("From", number_box("a", self.a, 3)),
            labelled("and", number_box("b", self.b, 3)),
        ]
    }

    fn extra_button() -> Option<Html> {
        Some(
            restart_button(Action::Random, "Random pair")
                .set("class", "setting")
                .repeating(),
        )
    }

    fn set_up(&self, input: &Input) -> Result<Self> {
        if input.is(Action::Random) {
            return Self::random(input.seed());
        }
        let [a, b] = [("a", self.a), ("b", self.b)].map(|(name, now)| {
            input.number_or(name, "A number", 1..=MAX_MARKED, now)
        });
        Ok(Self { a: a?, b: b?, picked: None })
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (self.a, self.b) == (other.a, other.b)
    }

    fn handle_input(
        &mut self,
        input: &Input,
        at: &Position,
    ) -> Result<Option<(u64, u64)>> {
        let number = input.number("value", "A number", 1..=MAX_MARKED)?;
        if !at.marked().contains(&number.into()) {
            refuse!(IllegalMove, "{number} is not marked. Pick one that is.");
        }
        let earlier = self.picked.take();
        self.picked = earlier.is_none().then_some(number);
        let other = earlier.filter(|&other| other != number);
        Ok(other.map(|other| (other.into(), number.into())))
    }

    fn clear_selection(&mut self) {
        self.picked = None;
    }

    fn prompt(&self) -> Option<String> {
        let number = self.picked?;
        Some(format!("{number} is picked. Now pick another marked number."))
    }
}
