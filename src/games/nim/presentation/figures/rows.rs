//! The matches on the table. Rows too long to count by eye become bars.

use super::limit::{MAX_ROWS, note_hidden_rows};
use crate::draw::canvas::{Canvas, LabelStyle, Panel, Point};
use crate::draw::frames::{FRAME_WIDTH, TOP, frame, is_shown, note_gap};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::mark::Mark;
use crate::draw::{Figure, WIDTH};
use crate::games::Player;
use crate::games::impartial::Play;
use crate::games::nim::presentation::playable::invitation;
use crate::games::nim::{Position, Solution};
use crate::words::{list, series};
use std::slice::from_ref;

/// How the rows of one figure are laid out.
struct Layout {
    corner: Point,
    /// From one match to the next, and from one row to the next.
    pitch: f64,
    row_height: f64,
}

impl Layout {
    fn new(corner: Point, room: f64, row_height: f64, longest: u64) -> Self {
        let pitch = (room / longest.max(1) as f64).min(19.0);
        Self { corner, pitch, row_height }
    }

    /// Draws matches `from..to` of a row, slanted if they are being taken.
    fn draw(
        &self,
        canvas: &Canvas,
        row: usize,
        (from, to): (u64, u64),
        taken: Option<Ink>,
    ) {
        let x = |count: f64| self.corner.0 + count * self.pitch;
        let top = self.corner.1 + (row as f64 + 0.2) * self.row_height;
        let bottom = top + 0.65 * self.row_height;
        if self.pitch < 5.0 {
            let (left, right) = (x(from as f64), x(to as f64));
            let right = if to > from { right.max(left + 1.0) } else { left };
            let ink = taken.unwrap_or(Ink::LINE);
            return canvas.rectangle(
                (left, top + 2.0),
                (right, bottom - 2.0),
                ink,
            );
        }
        let lean = if taken.is_some() {
            self.pitch.min(self.row_height / 2.0) / 4.0
        } else {
            0.0
        };
        let weight = self.row_height / 14.0;
        for middle in (from..to).map(|index| x(index as f64 + 0.5)) {
            let (head, foot) = ((middle + lean, top), (middle - lean, bottom));
            canvas.line(&[head, foot], taken.unwrap_or(Ink::QUIET), weight);
            canvas.disc(head, weight * 1.15, taken.unwrap_or(Ink::TEXT));
        }
    }
}

/// The rows of matches.
pub fn matches(position: &Position) -> Figure {
    let rows = position.rows();
    table(format!("Rows of {} matches.", series(&rows)), &rows, &rows)
        .inviting(invitation(from_ref(position), Play::Misere))
}

/// The rows, with the matches that each winning move would take.
pub fn solution(solution: &Solution) -> Figure {
    let rows = solution.position().rows();
    let mut left = rows.clone();
    for step in solution.winning_moves() {
        if let Some(row) = left.get_mut(step.row.wrapping_sub(1)) {
            *row = row.saturating_sub(step.take);
        }
    }
    let moves: Vec<_> = (solution.winning_moves().iter())
        .map(|step| format!("{} from row {}", step.take, step.row))
        .collect();
    let verdict = match moves.as_slice() {
        [] => "No move wins.".to_owned(),
        _ => format!("Taking {} wins.", list(&moves, "or")),
    };
    let description = format!("Rows of {} matches. {verdict}", series(&rows));
    let game = from_ref(solution.position());
    table(description, &rows, &left).inviting(invitation(game, solution.play()))
}

fn table(description: String, rows: &[u64], left: &[u64]) -> Figure {
    const ROW: f64 = 38.0;
    let mut legend = Legend::default();
    if rows != left {
        legend.key(
            Swatch::Line(Ink::CHOSEN, 3.0),
            "taking these, from one row, wins",
        );
    }
    note_hidden_rows(&mut legend, rows.len());
    let rows = &rows[..rows.len().min(MAX_ROWS)];
    let longest = rows.iter().copied().max().unwrap_or(0);
    let margin = 52.0 + LabelStyle::LABEL.width(&longest.to_string());
    let layout =
        Layout::new((margin + 8.0, 0.0), WIDTH - margin - 10.0, ROW, longest);
    let width = layout.corner.0 + layout.pitch * longest as f64 + 2.0;
    let panel = Panel::draw(width, ROW * rows.len() as f64, |canvas| {
        for (row, (&size, &left)) in rows.iter().zip(left).enumerate() {
            let y = (row as f64 + 0.52) * ROW;
            canvas.text(
                (0.0, y),
                &format!("row {}", row + 1),
                LabelStyle::NOTE.left(),
            );
            let number = LabelStyle { bold: true, ..LabelStyle::LABEL }.right();
            canvas.text((margin, y), &size.to_string(), number);
            layout.draw(canvas, row, (0, left), None);
            layout.draw(canvas, row, (left, size), Some(Ink::CHOSEN));
        }
    });
    Figure::new(description, vec![panel], &legend)
}

/// A game, given as its positions in order: a frame for each move.
pub fn frames(game: &[Position]) -> Figure {
    const ROW: f64 = 21.0;
    let tables: Vec<_> = game.iter().map(Position::rows).collect();
    let rows = tables.iter().map(Vec::len).max().unwrap_or(0);
    let longest = tables.iter().flatten().copied().max().unwrap_or(0);
    let layout = Layout::new((6.0, TOP), FRAME_WIDTH - 12.0, ROW, longest);
    let total = tables.len().saturating_sub(1);
    let draw = |turn: usize| {
        let (before, after) = (&tables[turn], &tables[turn + 1]);
        let title = format!("Move {} leaves {}", turn + 1, series(after));
        let height = ROW * rows.min(MAX_ROWS) as f64;
        frame(&title, height, |canvas| {
            canvas.rectangle(
                (2.0, TOP - 1.0),
                (FRAME_WIDTH - 2.0, TOP + height + 1.0),
                Ink::TILE,
            );
            let ink = Mark::from(Player::after(turn)).ink();
            for (row, (&was, &now)) in
                before.iter().zip(after).take(MAX_ROWS).enumerate()
            {
                layout.draw(canvas, row, (0, now), None);
                layout.draw(canvas, row, (now, was), Some(ink));
            }
        })
    };
    let mut panels: Vec<_> =
        (0..total).filter(|&t| is_shown(t, total)).map(draw).collect();
    if panels.is_empty() {
        panels.push(frame("No move yet.", 0.0, |_| {}));
    }
    let mut legend = Legend::default();
    legend.key(Swatch::Line(Ink::FIRST, 2.0), "first player takes");
    legend.key(Swatch::Line(Ink::SECOND, 2.0), "second player takes");
    note_gap(&mut legend, total, "move");
    note_hidden_rows(&mut legend, rows);
    let names: Vec<_> =
        tables.iter().map(|rows| format!("({})", series(rows))).collect();
    Figure::new(
        format!("A row of frames of the game {}.", series(&names)),
        panels,
        &legend,
    )
    .inviting(invitation(game, Play::Misere))
}
