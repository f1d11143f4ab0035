//! The rows in binary, one under another.

use super::limit::{MAX_ROWS, note_hidden_rows};
use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::ink::Ink;
use crate::draw::legend::Legend;
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::games::impartial::Play;
use crate::games::nim::Position;
use crate::games::nim::presentation::playable::invitation;
use crate::games::playable::beside;
use crate::words::series;

const ROW: f64 = 28.0;
/// With more columns than this there is no room for digits.
const MAX_LABELLED: u32 = 9;

/// Each row as powers of two, and under them `sum`, which should be their
/// nim-sum. The columns in which it has a 1 are picked out.
pub fn columns(position: &Position, sum: u64) -> Figure {
    let all = position.rows();
    let rows = &all[..all.len().min(MAX_ROWS)];
    let largest = rows.iter().fold(sum, |most, &row| most.max(row));
    let bits = largest.max(1).ilog2() + 1;
    let has_digits = bits <= MAX_LABELLED;
    let margin = LabelStyle::LABEL.width(&largest.to_string()).max(50.0) + 10.0;
    let pitch = ((WIDTH - margin) / f64::from(bits)).min(30.0);
    let x = |bit: u32| margin + (f64::from(bits - 1 - bit) + 0.5) * pitch;
    let y = |line: usize| 20.0 + (line as f64 + 0.5) * ROW;
    let (width, sum_y) =
        (margin + pitch * f64::from(bits), y(rows.len()) + 8.0);

    let panel = Panel::draw(width, sum_y + ROW / 2.0, |canvas| {
        let lines = rows.iter().enumerate().map(|(i, &row)| (row, y(i), false));
        let mut tokens = Vec::new();
        for (value, y, is_sum) in lines.chain([(sum, sum_y, true)]) {
            let name =
                if is_sum { "nim-sum".to_owned() } else { value.to_string() };
            canvas.text((margin - 8.0, y), &name, LabelStyle::LABEL.right());
            for bit in 0..bits {
                let digit = value >> bit & 1;
                let mark = match (digit, is_sum) {
                    (0, _) => Mark::Plain,
                    (_, false) => Mark::Dark,
                    (_, true) => Mark::Candidate,
                };
                let label =
                    if has_digits { digit.to_string() } else { String::new() };
                tokens.push(Token::new((x(bit), y), mark, label));
            }
        }
        canvas.tokens(tokens, Size { width: pitch * 0.8, ..Size::fitting(0) });
        let rule = sum_y - ROW / 2.0 - 4.0;
        canvas.line(&[(0.0, rule), (width, rule)], Ink::TEXT, 1.0);
        for bit in (0..bits).filter(|_| has_digits) {
            canvas.text(
                (x(bit), 10.0),
                &(1 << bit).to_string(),
                LabelStyle::NOTE,
            );
        }
    });
    let mut legend = Legend::default();
    if sum != 0 {
        legend.token(Mark::Candidate, "a column with an odd number of 1s");
    }
    note_hidden_rows(&mut legend, all.len());
    let description = format!(
        "The rows {} in binary columns. Their nim-sum is {sum}, or {sum:b} in \
         binary.",
        series(&all)
    );
    let game = std::slice::from_ref(position);
    Figure::new(description, vec![panel], &legend)
        .inviting(beside(invitation(game, Play::Normal)))
}
