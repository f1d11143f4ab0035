//! The exercises of *Marienbad*.
//!
//! A strategy is given the rows, some of which may be empty. It is tried on
//! every won table of up to four rows of up to seven matches, by the number of
//! matches.

use super::figures;
use crate::Result;
use crate::check::Verdict;
use crate::check::trial::{Failure, Trial};
use crate::draw::Figure;
use crate::error::refuse;
use crate::games::impartial::presentation::duel::Duel;
use crate::games::impartial::{Analysis, Game, Play};
use crate::games::nim::{Move, Position};
use crate::words::count;

const MAX_ROWS: usize = 4;
const MAX_ROW_LENGTH: u64 = 7;

/// Checks a strategy for Marienbad, where the last match loses.
pub fn marienbad(yours: impl Fn(&[u64]) -> Move) -> Verdict {
    check(&yours, Play::Misere, MAX_ROW_LENGTH).unwrap_or_else(Failure::verdict)
}

/// Checks a strategy for Nim in which a move takes at most three matches,
/// and the last match wins.
pub fn at_most_three(yours: impl Fn(&[u64]) -> Move) -> Verdict {
    check(&yours, Play::Normal, 3).unwrap_or_else(Failure::verdict)
}

/// A position whose rows keep their order, with the most that a move takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Table {
    position: Position,
    most: u64,
}

impl Table {
    fn after(&self, step: Move) -> Result<Self> {
        let (position, most) = (self.position.after(step)?, self.most);
        if step.take > most {
            let take = step.take;
            refuse!(IllegalMove, "It takes {take}, and the most is {most}.");
        }
        Ok(Self { position, most })
    }
}

impl Game for Table {
    fn options(&self) -> impl Iterator<Item = Self> {
        let moves = self.position.legal_moves();
        moves.filter(|step| step.take <= self.most).flat_map(|s| self.after(s))
    }

    fn label(&self) -> String {
        self.position.label()
    }
}

fn check(
    yours: &dyn Fn(&[u64]) -> Move,
    play: Play,
    most: u64,
) -> Trial<Verdict> {
    let (mut analyses, mut cases) = (Vec::new(), Vec::new());
    for rows in 1..=MAX_ROWS {
        let position = Position::new(&vec![MAX_ROW_LENGTH; rows])?;
        let analysis = Analysis::of(&Table { position, most })?;
        for table in analysis.positions() {
            let matches: u64 = table.position.rows().iter().sum();
            if matches > 0 && analysis.mover_wins(&table, play)? {
                cases.push((matches, rows, table));
            }
        }
        analyses.push(analysis);
    }
    cases.sort_by_cached_key(|(matches, rows, table)| {
        (*matches, *rows, table.position.rows())
    });
    let your_move = |table: &Table| table.after(yours(&table.position.rows()));
    let scope = format!(
        "won tables, which are all those with up to {} of up to {MAX_ROW_LENGTH}",
        count(MAX_ROWS, "row")
    );
    Ok(Verdict::after_trying(cases, &scope, |(_, rows, table)| {
        let analysis = &analyses[rows - 1];
        Duel { analysis, play, your_move: &your_move, draw: draw_game }
            .try_from(&table)
    }))
}

fn draw_game(game: &[Table]) -> Figure {
    let game: Vec<_> =
        game.iter().map(|table| table.position.clone()).collect();
    match &game[..] {
        [start] => figures::matches(start),
        _ => figures::frames(&game),
    }
}
