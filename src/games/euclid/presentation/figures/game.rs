//! The marked numbers, on a square grid.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::frames::{LARGEST_BOARD, is_shown, note_gap, small_board};
use crate::draw::grid::grid;
use crate::draw::ink::Ink;
use crate::draw::legend::Legend;
use crate::draw::mark::Mark;
use crate::draw::{Figure, WIDTH};
use crate::games::Player;
use crate::games::euclid::Position;
use crate::games::euclid::presentation::playable::invitation;
use crate::games::playable::Offer;
use crate::words::list;
use std::collections::BTreeMap;

/// Past this, the numbers are dots on a line.
const LARGEST_GRID: u64 = 1_000_000;

const KEYS: [(Mark, &str); 4] = [
    (Mark::Dark, "at the start"),
    (Mark::First, "first player"),
    (Mark::Second, "second player"),
    (Mark::Candidate, "may be marked"),
];

/// Each marked number, by who marked it, and each that could be next.
fn marks(position: &Position) -> BTreeMap<u64, Mark> {
    let start = position.marked().into_iter().map(|n| (n, Mark::Dark));
    let played = (position.moves().iter().enumerate())
        .map(|(turn, step)| (step.difference(), Player::after(turn).into()));
    let next = position
        .legal_moves()
        .into_iter()
        .map(|m| (m.difference(), Mark::Candidate));
    start.chain(played).chain(next).collect()
}

fn describe(form: &str, position: &Position) -> String {
    let next: Vec<_> =
        position.legal_moves().iter().map(|m| m.difference()).collect();
    let (marked, mover) = (list(&position.marked(), "and"), position.mover());
    match next.as_slice() {
        [] => format!(
            "{form} with {marked} marked. The {mover} has no move, and loses."
        ),
        _ => format!(
            "{form} with {marked} marked. The {mover} may mark {}.",
            list(&next, "or")
        ),
    }
}

fn largest(position: &Position) -> u64 {
    position.marked().pop().unwrap_or(1)
}

fn legend() -> Legend {
    let mut legend = Legend::default();
    for (mark, meaning) in KEYS {
        legend.token(mark, meaning);
    }
    legend
}

/// The grid: what is marked, by whom, and what may be marked next.
pub fn board(position: &Position) -> Figure {
    let (marks, largest) = (marks(position), largest(position));
    if largest <= LARGEST_GRID {
        let mark = |n: u32| Some(*marks.get(&n.into()).unwrap_or(&Mark::Plain));
        return grid(
            describe("A grid", position),
            1..=largest as u32,
            mark,
            &KEYS,
        )
        .inviting(invitation(position, Offer::PlayOn));
    }
    let panel = Panel::draw(WIDTH, 44.0, |canvas| {
        canvas.line(&[(4.0, 14.0), (WIDTH - 4.0, 14.0)], Ink::LINE, 1.0);
        let pixel = |number: u64| {
            (number as f64 / largest as f64 * (WIDTH - 8.0)) as u32
        };
        let dots: BTreeMap<_, _> =
            marks.iter().map(|(&n, &mark)| (pixel(n), mark)).collect();
        for (x, mark) in dots {
            canvas.disc((4.0 + f64::from(x), 14.0), 3.0, mark.ink());
        }
        canvas.text((0.0, 32.0), "0", LabelStyle::NOTE.left());
        canvas.text(
            (WIDTH, 32.0),
            &largest.to_string(),
            LabelStyle::NOTE.right(),
        );
    });
    Figure::new(describe("A number line", position), vec![panel], &legend())
}

/// The game so far, as a small grid for each move. Past 60 there is only
/// room for the final [`board`].
pub fn frames(position: &Position) -> Figure {
    let (size, total) = (largest(position), position.moves().len());
    if size > LARGEST_BOARD.into() || total == 0 {
        return board(position);
    }
    let (mut earlier, mut panels) = (position.clone(), Vec::new());
    for (turn, step) in position.moves().iter().enumerate().rev() {
        if is_shown(turn, total) {
            let ((a, b), marks) = (step.pair(), marks(&earlier));
            let title = format!("Move {}: {a} − {b} = {}", turn + 1, a - b);
            let mark = |n: u32| *marks.get(&n.into()).unwrap_or(&Mark::Plain);
            panels.insert(0, small_board(&title, size as u32, mark));
        }
        earlier.undo();
    }
    let mut legend = legend();
    note_gap(&mut legend, total, "move");
    Figure::new(describe("A row of frames, ending", position), panels, &legend)
        .inviting(invitation(position, Offer::StepThrough))
}
