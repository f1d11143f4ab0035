//! The atlas, from which a board can be picked and played.

use crate::Result;
use crate::games::Player;
use crate::games::juniper::presentation::playable::{Juniper, MAX_BOARD};
use crate::games::juniper::{Atlas, AtlasEntry, Rules, Solver};
use crate::numbers::ranges::within;
use crate::show::Show;
use crate::widget::action::actions;
use crate::widget::game::Match;
use crate::widget::html::{button, div, key, keypad, paragraph};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use serde::{Deserialize, Serialize};

actions! {
    enum Action { Smaller, Larger, Pick, Close }
}

const PAGE: u32 = 120;
const LAST_PAGE: u32 = (MAX_BOARD - 1) / PAGE;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtlasPage {
    page: u32,
    game: Option<Match<Juniper>>,
}

impl Widget for AtlasPage {
    fn act(&mut self, input: &Input) -> Result<()> {
        within(self.page, "The page", 0..=LAST_PAGE)?;
        match (input.action(), &mut self.game) {
            (Action::Smaller, _) => self.page = self.page.saturating_sub(1),
            (Action::Larger, _) => self.page = LAST_PAGE.min(self.page + 1),
            (Action::Pick, _) => {
                let board =
                    input.number("value", "The board", 1..=MAX_BOARD)?;
                self.game =
                    Some(Match::new(Juniper { board, ..Juniper::default() }));
            }
            (Action::Close, _) => self.game = None,
            (_, Some(game)) => game.act(input)?,
            (_, None) => {}
        }
        Ok(())
    }

    fn conceal(&mut self) {
        self.game.iter_mut().for_each(Match::conceal);
    }

    fn view(&self) -> Result<View> {
        if let Some(game) = &self.game {
            let (View { status, body }, size) =
                (game.view()?, game.game().board);
            let title = format!("The board of {size}.");
            let back = div("row")
                .with(paragraph("title", &title))
                .with(button(Action::Close, "Back to the atlas"));
            let body = div("picked").with(back).with(body);
            return Ok(View { status: format!("{title} {status}"), body });
        }
        let (first, mut solver) = (self.page * PAGE + 1, Solver::new());
        let last = MAX_BOARD.min(first + PAGE - 1);
        let solve = |start: &_| solver.solve(start);
        let atlas = Atlas::new(&Rules::standard(), first..=last, solve)?;
        let cell = |entry: &AtlasEntry| {
            let (size, winner) = (entry.size(), entry.winner());
            let class =
                if winner == Player::First { "faint" } else { "second" };
            key(Action::Pick, size, size)
                .set("class", class)
                .set("aria-label", format!("{size}, won by the {winner}"))
        };
        let cells = atlas.entries().iter().map(cell);
        let status = format!(
            "Pick a board from {first} to {last}, and play it. The second \
             player wins on those in bold orange."
        );
        let turner = div("row controls")
            .repeating()
            .with(
                button(Action::Smaller, "Smaller boards").usable(self.page > 0),
            )
            .with(
                button(Action::Larger, "Larger boards")
                    .usable(last < MAX_BOARD),
            );
        let body = div("atlas")
            .with(paragraph("status", &status))
            .with(keypad("grid", "The atlas").with_all(cells))
            .with(turner);
        Ok(View {
            status: format!("{status} {}", atlas.show().to_text()),
            body,
        })
    }
}
