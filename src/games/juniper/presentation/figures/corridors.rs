//! The three corridors between 2 and 3.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::ink::Ink;
use crate::draw::legend::Legend;
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::words::series_of;

const ROW: f64 = 44.0;

/// A corridor 2p, p, 3p for each of the
/// [three primes](crate::games::juniper::three_primes). At most five are drawn.
pub fn corridors(primes: &[u32]) -> Figure {
    let row = |&prime: &u32| [2, 1, 3].map(|k| k * u64::from(prime));
    let rows = Vec::from_iter(primes.iter().take(5).map(row));
    let widest = rows.iter().map(|row| row[2]).max().unwrap_or(0).to_string();
    let width = (LabelStyle::LABEL.width(&widest) + 9.0).max(24.0);
    let x = |column: usize| WIDTH / 2.0 + (column as f64 - 1.0) * 84.0;
    let y = |row: usize| 18.0 + (row as f64 + 0.5) * ROW;
    let bottom = y(rows.len().saturating_sub(1));
    let middle = y(0).midpoint(bottom);
    let (two, three) = ((14.0, middle), (WIDTH - 14.0, middle));
    let panel = Panel::draw(WIDTH, bottom + 16.0, |canvas| {
        let mut tokens = Vec::new();
        for (row, numbers) in rows.iter().enumerate() {
            let path = [two, (x(0), y(row)), (x(2), y(row)), three];
            canvas.line(&path, Ink::QUIET, 1.25);
            for (column, number) in numbers.iter().enumerate() {
                let mark = if column == 1 { Mark::Second } else { Mark::First };
                tokens.push(Token::new((x(column), y(row)), mark, number));
            }
        }
        canvas.tokens(tokens, Size { width, ..Size::fitting(0) });
        let doors = [(two, 2), (three, 3)];
        let doors = doors.map(|(at, door)| Token::new(at, Mark::Second, door));
        canvas.tokens(doors.to_vec(), Size::fitting(0));
        for (column, name) in
            ["twice", "the prime", "three times"].iter().enumerate()
        {
            canvas.text((x(column), 9.0), name, LabelStyle::NOTE);
        }
    });
    let mut legend = Legend::default();
    legend.token(Mark::First, "our move").token(Mark::Second, "their reply");
    let paths = series_of(&rows, |[a, b, c]| format!("{a}–{b}–{c}"));
    let description = format!("Corridors from 2 to 3: {paths}.");
    Figure::new(description, vec![panel], &legend)
}
