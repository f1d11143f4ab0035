//! A field of small squares, drawn with few rectangles.
//!
//! The number of squares is fixed, however many items fall on them, so the size
//! of the SVG is bounded.

use super::canvas::{Canvas, Point};
use super::ink::Ink;

pub(crate) struct Tiles {
    columns: usize,
    rows: usize,
    filled: Vec<bool>,
}

/// The first and last square of a run, each as (column, row).
type Run = [(usize, usize); 2];

impl Tiles {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows, filled: vec![false; columns * rows] }
    }

    pub fn fill(&mut self, column: usize, row: usize) {
        self.filled[row * self.columns + column] = true;
    }

    /// Joins neighbours along the rows or down the columns, whichever gives
    /// fewer rectangles.
    fn rectangles(&self) -> Vec<Run> {
        let across = self.runs(self.rows, self.columns, |row, at| (at, row));
        let down = self.runs(self.columns, self.rows, |col, at| (col, at));
        std::cmp::min_by_key(across, down, Vec::len)
    }

    pub fn rectangle_count(&self) -> usize {
        self.rectangles().len()
    }

    pub fn draw(&self, canvas: &Canvas, origin: Point, tile: Point, ink: Ink) {
        let corner = |column: usize, row: usize| {
            (origin.0 + column as f64 * tile.0, origin.1 + row as f64 * tile.1)
        };
        for [first, last] in self.rectangles() {
            let opposite = corner(last.0 + 1, last.1 + 1);
            canvas.rectangle(corner(first.0, first.1), opposite, ink);
        }
    }

    fn runs(
        &self,
        lines: usize,
        length: usize,
        square: impl Fn(usize, usize) -> (usize, usize),
    ) -> Vec<Run> {
        let is_filled = |&(x, y): &_| self.filled[y * self.columns + x];
        let mut runs = Vec::new();
        for line in 0..lines {
            let squares: Vec<_> =
                (0..length).map(|i| square(line, i)).collect();
            for run in squares.split(|square| !is_filled(square)) {
                if let (Some(&first), Some(&last)) = (run.first(), run.last()) {
                    runs.push([first, last]);
                }
            }
        }
        runs
    }
}

/// One axis of a chart, divided into equal intervals.
pub(crate) struct Cut {
    pub start: f64,
    /// The length of an interval, in axis units (`span`) and on the canvas.
    pub span: f64,
    pub pixels: f64,
    pub count: usize,
}

impl Cut {
    pub fn index(&self, value: f64) -> usize {
        (((value - self.start) / self.span) as usize).min(self.count - 1)
    }
}

/// A chart, cut into squares that are counted from its bottom left.
pub(crate) struct Squares {
    /// The top left, on the canvas.
    pub corner: Point,
    pub x: Cut,
    pub y: Cut,
}

impl Squares {
    /// The square in which a pair of values falls.
    pub fn of(&self, (x, y): Point) -> (usize, usize) {
        (self.x.index(x), self.y.index(y))
    }

    pub fn fill(
        &self,
        canvas: &Canvas,
        squares: impl Iterator<Item = (usize, usize)>,
        ink: Ink,
    ) {
        self.paint(canvas, &self.tiles(squares), ink);
    }

    pub fn tiles(
        &self,
        squares: impl Iterator<Item = (usize, usize)>,
    ) -> Tiles {
        let mut tiles = Tiles::new(self.x.count, self.y.count);
        squares.for_each(|(x, y)| tiles.fill(x, self.y.count - 1 - y));
        tiles
    }

    pub fn paint(&self, canvas: &Canvas, tiles: &Tiles, ink: Ink) {
        tiles.draw(canvas, self.corner, (self.x.pixels, self.y.pixels), ink);
    }
}
