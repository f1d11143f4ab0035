//! Euclid's algorithm as lengths, and as squares cut from a rectangle.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::frames::{is_shown, note_gap};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::{Figure, WIDTH};
use crate::games::euclid::Steps;
use crate::words::series_by;

fn describe(form: &str, pairs: &[(u64, u64)]) -> String {
    let names = series_by(pairs, 20, |(a, b)| format!("{a} and {b}"));
    format!("{form} for the pairs {names}.")
}

/// Each pair as two bars, with the part that the next step removes.
pub fn bars(steps: &Steps) -> Figure {
    const STEP: f64 = 36.0;
    let pairs = steps.pairs();
    let shown: Vec<_> =
        (0..pairs.len()).filter(|&i| is_shown(i, pairs.len())).collect();
    let margin = LabelStyle::LABEL.width(&pairs[0].0.to_string()) + 8.0;
    let x = |length: u64| {
        margin + length as f64 / pairs[0].0 as f64 * (WIDTH - margin)
    };
    let panel = Panel::draw(WIDTH, STEP * shown.len() as f64, |canvas| {
        for (line, &index) in shown.iter().enumerate() {
            let (larger, smaller) = pairs[index];
            // The next pair is the smaller number and what the larger became.
            let kept = pairs
                .get(index + 1)
                .map_or(larger, |next| next.0 - smaller + next.1);
            for (drop, length, kept) in
                [(2.0, larger, kept), (16.0, smaller, smaller)]
            {
                let top = line as f64 * STEP + drop;
                let bar = |from, to, ink| {
                    canvas.rectangle((x(from), top), (x(to), top + 11.0), ink)
                };
                bar(0, kept, Ink::CHOSEN);
                bar(kept, length, Ink::LINE);
                canvas.text(
                    (margin - 6.0, top + 5.5),
                    &length.to_string(),
                    LabelStyle::LABEL.right(),
                );
            }
        }
    });
    let mut legend = Legend::default();
    legend
        .key(Swatch::Tile(Ink::CHOSEN), "kept")
        .key(Swatch::Tile(Ink::LINE), "taken away");
    note_gap(&mut legend, pairs.len(), "pair");
    Figure::new(describe("Two bars each", &pairs), vec![panel], &legend)
}

/// The rectangle of the first pair, with the squares that the steps cut off.
pub fn squares(steps: &Steps) -> Figure {
    let pairs = steps.pairs();
    let (long, short) = pairs[0];
    let scale = ((WIDTH - 2.0) / long as f64).min(220.0 / short as f64);
    let (right, bottom) =
        (1.0 + long as f64 * scale, 1.0 + short as f64 * scale);
    let mut hidden = false;
    let panel = Panel::draw(right + 1.0, bottom + 2.0, |canvas| {
        canvas.rectangle((1.0, 1.0), (right, bottom.max(2.0)), Ink::CHOSEN);
        let (mut x, mut y) = (1.0, 1.0);
        let (mut wide, mut high) = (long, short);
        // Whichever way the steps were taken, each cuts whole squares.
        while wide > 0 && high > 0 {
            let side = wide.min(high);
            let pixels = side as f64 * scale;
            if pixels < 2.0 {
                hidden = true;
                break;
            }
            let is_last = wide.max(high).is_multiple_of(side);
            let (ground, ink) = if is_last {
                (Ink::CHOSEN, Ink::PAPER)
            } else {
                (Ink::TILE, Ink::TEXT)
            };
            let (far_x, far_y) = (x + pixels, y + pixels);
            canvas.rectangle((x, y), (far_x, far_y), ground);
            let outline =
                [(x, y), (far_x, y), (far_x, far_y), (x, far_y), (x, y)];
            canvas.line(&outline, Ink::TEXT, 0.75);
            let label = side.to_string();
            if pixels > LabelStyle::LABEL.width(&label).max(12.0) + 3.0 {
                let centre = (x + pixels / 2.0, y + pixels / 2.0);
                canvas.text(
                    centre,
                    &label,
                    LabelStyle { ink, ..LabelStyle::LABEL },
                );
            }
            if wide >= high {
                (wide, x) = (wide - side, far_x);
            } else {
                (high, y) = (high - side, far_y);
            }
        }
    });
    let mut legend = Legend::default();
    let gcd = pairs[pairs.len() - 1].0;
    legend.key(
        Swatch::Tile(Ink::CHOSEN),
        format!("the last squares, of side {gcd}"),
    );
    legend.note(&format!("The rectangle is {long} by {short}."));
    if hidden {
        legend.note("Some squares are too small to draw.");
    }
    Figure::new(
        describe("Squares cut from a rectangle", &pairs),
        vec![panel],
        &legend,
    )
}
