//! Numbers in rows, as on a hundred square, at any size.
//!
//! Up to 150 numbers are labelled one by one. Past that they become small
//! squares with a ruler, and past 10,000 each square stands for several.

use super::canvas::{Canvas, LabelStyle, Panel};
use super::ink::Ink;
use super::legend::{Legend, Swatch};
use super::mark::{Mark, Size, Token};
use super::tiles::Tiles;
use super::{Figure, WIDTH};
use crate::words::quantity;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const MAX_LABELLED: u32 = 150;
pub(crate) const MAX_SQUARES: u32 = 10_000;
/// The width of the field of squares. The rest is for the row labels.
const FIELD: f64 = 300.0;

/// Draws `numbers`, leaving those with no mark blank. The legend shows only the
/// `keys` whose mark is used.
pub(crate) fn grid(
    description: String,
    numbers: RangeInclusive<u32>,
    mark: impl Fn(u32) -> Option<Mark>,
    keys: &[(Mark, &str)],
) -> Figure {
    let marked: Vec<_> =
        numbers.clone().filter_map(|n| Some((n, mark(n)?))).collect();
    let is_small = is_labelled(numbers.end() - numbers.start() + 1);
    let mut legend = Legend::default();
    for &(mark, meaning) in keys {
        if marked.iter().any(|&(_, other)| other == mark) {
            let tile = Swatch::Tile(mark.ink());
            legend.key(
                if is_small { Swatch::Token(mark) } else { tile },
                meaning,
            );
        }
    }
    let panel = if is_small {
        labelled(&numbers, &marked)
    } else {
        let field = Field::new(&numbers, MAX_SQUARES);
        if field.per_square > 1 {
            legend.note(&format!(
                "A square holds {} numbers, and shows a mark among them.",
                quantity(field.per_square)
            ));
        }
        field.draw(&marked)
    };
    Figure::new(description, vec![panel], &legend)
}

/// Whether a grid of this many numbers writes each of them.
pub(crate) fn is_labelled(count: u32) -> bool {
    count <= MAX_LABELLED
}

fn labelled(numbers: &RangeInclusive<u32>, marked: &[(u32, Mark)]) -> Panel {
    let (first, last) = (*numbers.start(), *numbers.end());
    let (columns, size) = match last {
        ..1000 => (10, Size::square(28.0, 13.0)),
        _ => (5, Size::fitting(last)),
    };
    let pitch = (WIDTH / f64::from(columns), size.height + 5.0);
    let token = |&(number, mark): &(u32, Mark)| {
        let index = number - first;
        let x = (f64::from(index % columns) + 0.5) * pitch.0;
        let y = (f64::from(index / columns) + 0.5) * pitch.1;
        Token::new((x, y), mark, number)
    };
    let width = pitch.0 * f64::from(columns.min(last - first + 1));
    let height = pitch.1 * f64::from((last - first) / columns + 1);
    Panel::draw(width, height, |canvas| {
        canvas.tokens(marked.iter().map(token).collect(), size);
    })
}

pub(crate) struct Field {
    first: u32,
    pub per_square: u32,
    pub columns: usize,
    pub rows: usize,
    side: f64,
}

impl Field {
    const ORIGIN: (f64, f64) = (WIDTH - FIELD, 16.0);

    pub fn new(numbers: &RangeInclusive<u32>, most_squares: u32) -> Self {
        let count = numbers.end() - numbers.start() + 1;
        let mut round = (0..).flat_map(|k| [1, 2, 5].map(|d| d * 10u32.pow(k)));
        let fits = |per: &u32| count.div_ceil(*per) <= most_squares;
        let per_square = round.find(fits).expect("the sequence has no end");
        let squares = count.div_ceil(per_square) as usize;
        let columns = match squares {
            ..=400 => 20,
            401..=2500 => 50,
            _ => 100,
        };
        let (rows, side) = (squares.div_ceil(columns), FIELD / columns as f64);
        Self { first: *numbers.start(), per_square, columns, rows, side }
    }

    fn draw(&self, marked: &[(u32, Mark)]) -> Panel {
        let mut squares = BTreeMap::new();
        for &(number, mark) in marked {
            let shown = squares.entry(self.index(number)).or_insert(mark);
            *shown = mark.max(*shown);
        }
        let mut layers = BTreeMap::new();
        for (index, mark) in squares {
            let blank = || Tiles::new(self.columns, self.rows);
            let layer = layers.entry(mark).or_insert_with(blank);
            layer.fill(index % self.columns, index / self.columns);
        }
        let inked = |(mark, layer): (Mark, _)| (layer, mark.ink());
        let layers = Vec::from_iter(layers.into_iter().map(inked));
        Panel::draw(WIDTH, self.bottom() + 5.0, |canvas| {
            self.paint(canvas, &layers);
            self.enlarge_lone_players(canvas, marked);
        })
    }

    pub fn bottom(&self) -> f64 {
        Self::ORIGIN.1 + self.side * self.rows as f64
    }

    pub fn paint(&self, canvas: &Canvas, layers: &[(Tiles, Ink)]) {
        for (layer, ink) in layers {
            layer.draw(canvas, Self::ORIGIN, (self.side, self.side), *ink);
        }
        self.rule(canvas, self.bottom());
    }

    /// Enlarges a player's mark if it is their only one, as it would be hard to
    /// see.
    fn enlarge_lone_players(&self, canvas: &Canvas, marked: &[(u32, Mark)]) {
        for player in [Mark::First, Mark::Second] {
            let mut theirs = marked.iter().filter(|&&(_, m)| m == player);
            if let (Some(&(number, _)), None) = (theirs.next(), theirs.next()) {
                let index = self.index(number);
                let at = |squares: usize| (squares as f64 + 0.5) * self.side;
                let x = Self::ORIGIN.0 + at(index % self.columns);
                let y = Self::ORIGIN.1 + at(index / self.columns);
                let size = Size::square(self.side.max(8.0), 0.0);
                canvas.tokens(vec![Token::new((x, y), player, "")], size);
            }
        }
    }

    pub fn index(&self, number: u32) -> usize {
        ((number - self.first) / self.per_square) as usize
    }

    /// Draws the lines between squares, and labels some rows and columns.
    fn rule(&self, canvas: &Canvas, bottom: f64) {
        let (left, top) = Self::ORIGIN;
        let at = |squares: usize| squares as f64 * self.side;
        let cut =
            |from, to| canvas.line(&[from, to], Ink::PAPER, self.side / 9.0);
        for x in (1..self.columns).map(|column| left + at(column)) {
            cut((x, top), (x, bottom));
        }
        for y in (1..self.rows).map(|row| top + at(row)) {
            cut((left, y), (WIDTH, y));
        }
        let offset = |squares: usize| squares as u32 * self.per_square;
        for row in (0..self.rows).step_by(self.columns / 10) {
            let number = self.first + offset(row * self.columns);
            let place = (left - 2.0, top + at(row) + self.side / 2.0);
            canvas.text(place, &number.to_string(), LabelStyle::NOTE.right());
        }
        for column in (0..self.columns).step_by(self.columns / 5).skip(1) {
            let place = (left + at(column) + self.side / 2.0, 7.0);
            canvas.text(
                place,
                &format!("+{}", offset(column)),
                LabelStyle::NOTE,
            );
        }
    }
}
