//! A density plot of numbers, in a range that is too long to draw each one.

use super::canvas::Panel;
use super::grid::Field;
use super::ink::Ink;
use super::legend::{Legend, Swatch};
use super::tiles::Tiles;
use super::{Figure, WIDTH};
use crate::words::quantity;

/// Few enough for each square to hold a fair sample.
const MAX_SQUARES: u32 = 2500;

/// Squares that cover 1 to `size`, darker where they hold more of `numbers`.
/// `what` names those numbers in the legend.
pub(crate) fn density(
    description: String,
    size: u32,
    numbers: &[u32],
    what: &str,
) -> Figure {
    let field = Field::new(&(1..=size), MAX_SQUARES);
    let mut counts = vec![0_u32; field.index(size) + 1];
    numbers.iter().for_each(|&number| counts[field.index(number)] += 1);
    // The last square may be short, and must not stretch the scale.
    let whole = counts[..counts.len() - 1].iter().copied();
    let least = whole.clone().min().unwrap_or(0).max(1);
    let most = whole.max().unwrap_or(0).max(least);
    let band = (most - least) / Ink::SHADES.len() as u32 + 1;

    let mut legend = Legend::default();
    let mut layers = Vec::new();
    let shades = (0..).map(|rank| least + rank * band).zip(Ink::SHADES);
    let bands = shades.map(|(low, ink)| (low..=low + band - 1, ink));
    for (range, ink) in [(0..=least - 1, Ink::TILE)].into_iter().chain(bands) {
        let mut tiles = Tiles::new(field.columns, field.rows);
        let squares = counts.iter().enumerate();
        for (index, _) in
            squares.filter(|&(_, &n)| range.contains(&n.min(most)))
        {
            tiles.fill(index % field.columns, index / field.columns);
        }
        if tiles.rectangle_count() > 0 {
            let (low, high) = (*range.start(), most.min(*range.end()));
            let name = match low == high {
                true => low.to_string(),
                false => format!("{low}–{high}"),
            };
            legend.key(Swatch::Tile(ink), name);
            layers.push((tiles, ink));
        }
    }
    legend.note(&format!(
        "A square holds {} numbers. Its shade counts the {what}.",
        quantity(field.per_square)
    ));
    let panel = Panel::draw(WIDTH, field.bottom() + 5.0, |canvas| {
        field.paint(canvas, &layers);
    });
    Figure::new(description, vec![panel], &legend)
}
