//! Who wins on a board of up to a million, and how.

use super::board::opening_menu;
use crate::Result;
use crate::games::juniper::presentation::figures;
use crate::games::juniper::{Opening, Rules, solve};
use crate::numbers::ranges::within;
use crate::show::Show;
use crate::widget::action::actions;
use crate::widget::html::{
    button, div, fold, key, labelled, listing, number_box, paragraph, settings,
};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use crate::words::{is_short, quantity};
use serde::{Deserialize, Serialize};

actions! {
    enum Action { Set, List }
}

const LARGEST: u32 = 1_000_000;
/// How many openings are listed at a time.
const PAGE: usize = 5000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boards {
    board: u32,
    opening: Opening,
    /// Where the list of openings starts.
    from: u32,
}

impl Default for Boards {
    fn default() -> Self {
        Self { board: 1000, opening: Opening::Even, from: 1 }
    }
}

impl Widget for Boards {
    fn act(&mut self, input: &Input) -> Result<()> {
        match input.action() {
            Action::Set => {
                let board = input.number_or(
                    "board",
                    "The board",
                    1..=LARGEST,
                    self.board,
                )?;
                let opening = input.text_or("opening", self.opening).parse()?;
                *self = Self { board, opening, from: 1 };
            }
            Action::List => {
                self.from =
                    input.number("value", "The start", 1..=self.board)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let size = within(self.board, "The board", 1..=LARGEST)?;
        let rules = Rules::standard().with_opening(self.opening);
        let solution = solve(&rules.board(size)?.start())?;
        let (status, wins) =
            (solution.show().to_text(), solution.winning_moves());

        let first = wins.partition_point(|&number| number < self.from);
        let page = wins[first..].iter().take(PAGE);
        let page: Vec<_> = page.map(u32::to_string).collect();
        let turn_to = |index: Option<usize>, text| {
            let number = index.and_then(|index| wins.get(index));
            key(Action::List, number.unwrap_or(&1), text)
                .usable(number.is_some())
        };
        let place = format!(
            "{} to {} of {}",
            quantity(first + 1),
            quantity(first + page.len()),
            quantity(wins.len())
        );
        let earlier = (first > 0).then(|| first.saturating_sub(PAGE));
        let turner = div("row")
            .repeating()
            .with(turn_to(earlier, "Earlier"))
            .with(paragraph("title", place))
            .with(turn_to(Some(first + PAGE), "Later"));
        let all = fold("All the winning openings")
            .flag("hidden", is_short(&wins))
            .with(turner.flag("hidden", wins.len() <= PAGE))
            .with(
                listing("Winning openings", paragraph("all", page.join(", ")))
                    .flag("data-from-top", true),
            );
        let question = settings()
            .with(labelled("Board", number_box("board", size, 8)))
            .with(opening_menu(self.opening))
            .with(button(Action::Set, "Solve"));
        let body = div("boards")
            .with(div("question").with(question))
            .with(paragraph("status", &status))
            .with(div("figure").showing(&figures::solution(&solution)))
            .with(all)
            .with(paragraph("aside", solution.verify()?.show().to_text()));
        Ok(View { status, body })
    }
}
