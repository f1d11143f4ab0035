//! Positions of three rows, as a table of the third against the other two.

use crate::draw::Figure;
use crate::draw::axes::{Axis, plot};
use crate::draw::canvas::LabelStyle;
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::words::count;

/// Only this corner is drawn: further out, a square would be under 2 pixels.
const MAX_ACROSS: u64 = 128;
const MAX_LABELLED: u64 = 16;

/// A square for each `[a, b, c]`, at a across and b up, shaded by c.
pub fn triples(positions: &[[u64; 3]]) -> Figure {
    let fits = |[a, b, _]: &&[u64; 3]| *a < MAX_ACROSS && *b < MAX_ACROSS;
    let shown: Vec<_> = positions.iter().filter(fits).collect();
    let last = shown.iter().map(|[a, b, _]| *a.max(b)).max().unwrap_or(0);
    let band = shown.iter().map(|[.., c]| c / 4 + 1).max().unwrap_or(1);
    let level = |c: u64| (c / band) as usize;
    let point = |[a, b, _]: &[u64; 3]| (*a as f64, *b as f64);

    let axis = |title| Axis::counting(title, 0, last as u32);
    let panel = plot(&axis("first row"), &axis("second row"), 360.0, |plot| {
        let squares = plot.squares(2.0);
        for (index, ink) in Ink::SHADES.into_iter().enumerate() {
            let shaded = shown.iter().filter(|[.., c]| level(*c) == index);
            squares.fill(
                plot.canvas,
                shaded.map(|p| squares.of(point(p))),
                ink,
            );
        }
        let one_each = shown.len() as u64 <= (last + 1).pow(2);
        if last < MAX_LABELLED && band <= 25 && one_each {
            for &position in &shown {
                let ink = if level(position[2]) == 3 {
                    Ink::PAPER
                } else {
                    Ink::TEXT
                };
                let place = plot.place(point(position));
                plot.canvas.text(
                    place,
                    &position[2].to_string(),
                    LabelStyle { ink, ..LabelStyle::NOTE },
                );
            }
        }
    });
    let mut legend = Legend::default();
    for (index, ink) in (0..).zip(Ink::SHADES) {
        legend.key(
            Swatch::Tile(ink),
            format!("{}–{}", index * band, index * band + (band - 1)),
        );
    }
    legend.note("matches in the third row.");
    if shown.len() < positions.len() {
        legend.note(&format!("Only rows below {MAX_ACROSS} are drawn."));
    }
    let description = format!(
        "A table of {} of three rows, with the first two up to {last}, shaded \
         by the third.",
        count(shown.len(), "position")
    );
    Figure::new(description, vec![panel], &legend)
}
