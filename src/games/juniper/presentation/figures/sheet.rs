//! A board to print, and play on with a pencil.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::grid::is_labelled;
use crate::draw::ink::Ink;
use crate::draw::legend::Legend;
use crate::draw::{Figure, WIDTH};
use crate::games::juniper::Board;

const COLUMNS: u32 = 10;

/// The numbers in ruled squares, ten to a row, with nothing marked. A board
/// past 150 would not fit on a page, and is drawn as by [`board`](crate::games::juniper::presentation::figures::board).
pub fn sheet(board: &Board) -> Figure {
    let size = board.size();
    if !is_labelled(size) {
        return super::board(&board.start());
    }
    let side = (WIDTH - 2.0) / f64::from(COLUMNS);
    let height = side * f64::from(size.div_ceil(COLUMNS)) + 2.0;
    let corner = |number: u32| {
        let (column, row) = ((number - 1) % COLUMNS, (number - 1) / COLUMNS);
        (1.0 + side * f64::from(column), 1.0 + side * f64::from(row))
    };
    let panel = Panel::draw(WIDTH, height, |canvas| {
        for (x, y) in (1..=size).map(corner) {
            let (right, bottom) = (x + side, y + side);
            let outline =
                [(x, y), (right, y), (right, bottom), (x, bottom), (x, y)];
            canvas.line(&outline, Ink::QUIET, 0.5);
        }
        for number in 1..=size {
            let ((x, y), style) = (
                corner(number),
                LabelStyle { size: 14.0, ..LabelStyle::LABEL },
            );
            canvas.text(
                (x + side / 2.0, y + side / 2.0),
                &number.to_string(),
                style,
            );
        }
    });
    let description = format!("A ruled grid of the numbers from 1 to {size}.");
    Figure::new(description, vec![panel], &Legend::default())
}
