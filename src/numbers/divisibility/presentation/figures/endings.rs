//! The digits in which a number's multiples end.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::legend::Legend;
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::words::{brief_by, count, list};

const MAX_ROWS: usize = 16;
const LEFT: f64 = 50.0;
const PITCH: f64 = (WIDTH - LEFT) / 10.0;

/// A row for each divisor, with its first multiple that ends in each digit.
pub fn last_digits(divisors: &[u32]) -> Figure {
    let shown = &divisors[..divisors.len().min(MAX_ROWS)];
    let first = |divisor: u32, digit: u64| {
        let mut multiples = (1..=10).map(|times| times * u64::from(divisor));
        multiples.find(|multiple| multiple % 10 == digit)
    };
    let x = |digit: u64| LEFT + (digit as f64 + 0.5) * PITCH;
    let height = 42.0 + PITCH * shown.len() as f64;
    let panel = Panel::draw(WIDTH, height, |canvas| {
        canvas.text(
            ((WIDTH + LEFT) / 2.0, 8.0),
            "last digit",
            LabelStyle::NOTE,
        );
        canvas.text((0.0, 28.0), "table of", LabelStyle::NOTE.left());
        let heading = LabelStyle { bold: true, ..LabelStyle::LABEL };
        for digit in 0..10 {
            canvas.text((x(digit), 28.0), &digit.to_string(), heading);
        }
        let mut tokens = Vec::new();
        for (row, &divisor) in shown.iter().enumerate() {
            let y = 40.0 + (row as f64 + 0.5) * PITCH;
            canvas.text(
                (LEFT - 10.0, y),
                &brief_by(divisor, 5),
                heading.right(),
            );
            tokens.extend((0..10).map(|digit| match first(divisor, digit) {
                Some(multiple @ ..1000) => {
                    Token::new((x(digit), y), Mark::First, multiple)
                }
                Some(_) => Token::new((x(digit), y), Mark::First, ""),
                None => Token::new((x(digit), y), Mark::Plain, ""),
            }));
        }
        canvas.tokens(tokens, Size::square(PITCH - 3.0, 12.0));
    });
    let mut legend = Legend::default();
    legend.token(Mark::First, "the first multiple that ends so");
    legend.token(Mark::Plain, "none does");
    if divisors.len() > shown.len() {
        let more = count(divisors.len() - shown.len(), "more row");
        legend.note(&format!("Not shown: {more}."));
    }
    let describe = |&divisor: &u32| {
        let ends: Vec<_> =
            (0..10).filter(|&digit| first(divisor, digit).is_some()).collect();
        format!(" Multiples of {divisor} end in {}.", list(&ends, "or"))
    };
    let rows: String = shown.iter().map(describe).collect();
    Figure::new(format!("A table of last digits.{rows}"), vec![panel], &legend)
}
