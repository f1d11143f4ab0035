//! A game, move by move. Both figures take it a round at a time: a move by
//! the first player, and the replies that it leaves.

use super::captions::{choices, players, setting};
use crate::draw::canvas::{Canvas, LabelStyle, Panel};
use crate::draw::frames::{LARGEST_BOARD, is_shown, note_gap, small_board};
use crate::draw::ink::Ink;
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::games::juniper::Position;
use crate::games::juniper::presentation::playable::invitation;
use crate::games::playable::Offer;
use crate::words::quantity;

struct Round {
    /// Counted from 0.
    index: usize,
    /// The position once the first player has moved.
    position: Position,
    /// The reply that was made, if the game got that far.
    reply: Option<u32>,
}

/// The rounds of a game that are to be drawn, among them that of `key_turn`.
fn rounds(end: &Position, key_turn: Option<usize>) -> Vec<Round> {
    let total = end.moves().len().div_ceil(2);
    let mut position = end.board().start();
    let mut rounds = Vec::new();
    for (turn, &number) in end.moves().iter().enumerate() {
        // Only a rule that changes its mind could refuse a replay.
        if position.play(number).is_err() {
            break;
        }
        let index = turn / 2;
        if turn % 2 == 0 && (is_shown(index, total) || key_turn == Some(turn)) {
            let reply = end.moves().get(turn + 1).copied();
            rounds.push(Round { index, position: position.clone(), reply });
        }
    }
    rounds
}

fn figure(end: &Position, form: &str, panels: Vec<Panel>) -> Figure {
    let mut legend = players();
    legend.token(Mark::Candidate, "possible reply");
    note_gap(&mut legend, end.moves().len().div_ceil(2), "round");
    let description = format!("{form} of {}. {}", setting(end), choices(end));
    Figure::new(description, panels, &legend)
        .inviting(invitation(end, Offer::StepThrough))
}

/// The game so far as a row of small boards, one for each move by the first
/// player. A board past 60 is drawn as a [`game`] instead.
pub fn frames(position: &Position) -> Figure {
    let rounds = rounds(position, None);
    if position.board().size() > LARGEST_BOARD || rounds.is_empty() {
        return game(position);
    }
    figure(position, "A row of frames", rounds.iter().map(frame).collect())
}

fn frame(round: &Round) -> Panel {
    let position = &round.position;
    let (size, replies) = (position.board().size(), position.legal_moves());
    let recent = |back: usize| position.moves().iter().rev().nth(back).copied();
    let mark = |number: u32| match Some(number) {
        n if n == recent(0) => Mark::First,
        n if n == recent(1) => Mark::Second,
        _ if replies.contains(&number) => Mark::Candidate,
        _ if position.is_free(number) => Mark::Plain,
        _ => Mark::Used,
    };
    let (turn, ours) = (2 * round.index, recent(0).unwrap_or_default());
    let title = match recent(1) {
        None => format!("Move 1: {ours}"),
        Some(theirs) => {
            format!("Moves {turn} and {}: {theirs}, {ours}", turn + 1)
        }
    };
    small_board(&title, size, mark)
}

/// The game so far as a ladder: each move by the first player, beside the
/// replies that it left. This suits a board of any size.
pub fn game(position: &Position) -> Figure {
    ladder(position, None)
}

/// The same, pointing out the first player's move on `turn`, counted from 0.
pub(crate) fn lost_game(position: &Position, turn: usize) -> Figure {
    ladder(position, Some(turn))
}

fn ladder(position: &Position, blunder: Option<usize>) -> Figure {
    const PITCH: f64 = 34.0;
    let rounds = rounds(position, blunder);
    let size = Size::fitting(position.board().size());
    let rung = |r: &Round| Rung::new(r, size, blunder == Some(2 * r.index));
    let rungs: Vec<_> = rounds.iter().map(rung).collect();
    let width = rungs.iter().map(Rung::width).fold(150.0, f64::max);
    let height = PITCH * rungs.len().max(1) as f64;
    let panel = Panel::draw(width, height, |canvas| {
        let y = |row: usize| (row as f64 + 0.5) * PITCH;
        if rungs.is_empty() {
            canvas.text((width / 2.0, y(0)), "No move yet.", LabelStyle::NOTE);
        }
        let (ours, theirs) = (Rung::x(size, 0), Rung::x(size, 1));
        for (row, round) in rounds.iter().enumerate() {
            if round.reply.is_some() {
                let mut path = vec![(ours, y(row)), (theirs, y(row))];
                if rounds
                    .get(row + 1)
                    .is_some_and(|r| r.index == round.index + 1)
                {
                    path.push((ours, y(row + 1)));
                }
                canvas.line(&path, Ink::QUIET, 1.0);
            }
        }
        for (row, rung) in rungs.iter().enumerate() {
            rung.draw(canvas, y(row));
        }
    });
    figure(position, "A ladder", vec![panel])
}

/// One row of the ladder.
struct Rung {
    heading: String,
    numbers: Vec<(u32, Mark)>,
    remark: String,
    size: Size,
    is_blunder: bool,
}

impl Rung {
    fn new(round: &Round, size: Size, is_blunder: bool) -> Self {
        let replies = round.position.legal_moves();
        let others = replies.iter().filter(|&&n| Some(n) != round.reply);
        let ours = round.position.last().map(|number| (number, Mark::First));
        let room =
            (1..).take_while(|&i| Self::x(size, i) < WIDTH - 100.0).count();
        let numbers: Vec<_> = (ours.into_iter())
            .chain(round.reply.map(|number| (number, Mark::Second)))
            .chain(others.map(|&number| (number, Mark::Candidate)))
            .take(1 + room)
            .collect();
        let remark = match replies.len() + 1 - numbers.len() {
            0 if replies.is_empty() => "no reply".to_owned(),
            0 => String::new(),
            more => format!("{} more", quantity(more)),
        };
        let heading = format!("move {}", 2 * round.index + 1);
        Self { heading, numbers, remark, size, is_blunder }
    }

    /// The middle of the token in this column.
    fn x(size: Size, column: usize) -> f64 {
        let gap = if column > 0 { 30.0 } else { 0.0 };
        64.0 + size.width / 2.0 + gap + column as f64 * (size.width + 6.0)
    }

    fn remark_x(&self) -> f64 {
        Self::x(self.size, self.numbers.len()) - self.size.width / 2.0
    }

    fn width(&self) -> f64 {
        self.remark_x() + LabelStyle::NOTE.width(&self.remark)
    }

    fn draw(&self, canvas: &Canvas, y: f64) {
        if self.is_blunder {
            let style = LabelStyle {
                ink: Ink::REFUSED,
                bold: true,
                ..LabelStyle::NOTE
            }
            .right();
            canvas.text((56.0, y - 6.5), &self.heading, style);
            canvas.text((56.0, y + 6.5), "loses", style);
        } else {
            canvas.text((56.0, y), &self.heading, LabelStyle::NOTE.right());
        }
        if !self.remark.is_empty() {
            canvas.text(
                (self.remark_x(), y),
                &self.remark,
                LabelStyle::NOTE.left(),
            );
        }
        let token = |(column, &(number, mark))| {
            Token::new((Self::x(self.size, column), y), mark, number)
        };
        let tokens = self.numbers.iter().enumerate().map(token);
        canvas.tokens(tokens.collect(), self.size);
    }
}
