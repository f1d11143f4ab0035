//! How close each convergent comes.

use crate::draw::canvas::{LabelStyle, Panel};
use crate::draw::frames::{is_shown, note_gap};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::{Figure, WIDTH};
use crate::numbers::BigInt;
use crate::numbers::fractions::Convergents;
use crate::words::{brief, brief_by};
use num_traits::{Signed, ToPrimitive};

const STEP: f64 = 22.0;
const TOP: f64 = 20.0;

/// The logarithm of a number from 1 up, however long it is.
fn log10(number: &BigInt) -> f64 {
    let cut = number.bits().saturating_sub(64);
    let leading = (number.magnitude() >> cut).to_f64().unwrap_or(1.0);
    leading.log10() + cut as f64 * std::f64::consts::LOG10_2
}

/// A bar for each convergent: the longer, the closer. Beside it is the term
/// that comes next.
pub fn errors(convergents: &Convergents) -> Figure {
    let values = convergents.values();
    let rows: Vec<_> = (0..values.len())
        .filter(|&index| is_shown(index, values.len()))
        .map(|index| {
            let error = convergents.error(&values[index]);
            let places =
                error.map(|parts| (log10(&parts), parts.is_positive()));
            (index, brief_by(&values[index], 17), places)
        })
        .collect();
    let widths = rows.iter().map(|(_, name, _)| LabelStyle::LABEL.width(name));
    let (left, right) = (widths.fold(0.0, f64::max) + 10.0, WIDTH - 62.0);
    let most =
        rows.iter().flat_map(|row| row.2).fold(1.0, |m, bar| bar.0.max(m));
    let x = |places: f64| left + places / most * (right - left);
    let bottom = TOP + STEP * rows.len() as f64;
    let panel = Panel::draw(WIDTH, bottom + 34.0, |canvas| {
        let mut steps =
            (0..).flat_map(|e| [1, 2, 5].map(|m| m * 10usize.pow(e)));
        let step = steps.find(|&step| most / step as f64 <= 4.0).unwrap_or(1);
        for tick in (0..=most as usize).step_by(step) {
            let x = x(tick as f64);
            canvas.line(&[(x, TOP), (x, bottom)], Ink::TILE, 1.0);
            canvas.text((x, bottom + 9.0), &tick.to_string(), LabelStyle::NOTE);
        }
        let title = LabelStyle { ink: Ink::TEXT, ..LabelStyle::NOTE };
        let under = ((left + right) / 2.0, bottom + 26.0);
        canvas.text(under, "decimal places of accuracy", title);
        canvas.text((WIDTH, 8.0), "next term", title.right());
        for (row, (index, name, places)) in rows.iter().enumerate() {
            let y = TOP + (row as f64 + 0.5) * STEP;
            canvas.text((left - 7.0, y), name, LabelStyle::LABEL.right());
            match *places {
                // The two sides differ in weight as well as in colour.
                Some((places, is_above)) => {
                    let (ink, half) = if is_above {
                        (Ink::SECOND, 6.5)
                    } else {
                        (Ink::FIRST, 3.0)
                    };
                    canvas.rectangle(
                        (left, y - half),
                        (x(places), y + half),
                        ink,
                    );
                }
                None => canvas.text(
                    (left + 3.0, y),
                    "exact",
                    LabelStyle::NOTE.left(),
                ),
            }
            if let Some(term) = convergents.terms.get(index + 1) {
                canvas.text(
                    (WIDTH, y),
                    &brief_by(term, 7),
                    LabelStyle::LABEL.right(),
                );
            }
        }
    });
    let mut legend = Legend::default();
    legend
        .key(Swatch::Line(Ink::FIRST, 4.0), "too small")
        .key(Swatch::Line(Ink::SECOND, 9.0), "too large");
    note_gap(&mut legend, values.len(), "convergent");
    let describe =
        |(_, name, places): &(usize, String, Option<(f64, bool)>)| match places
        {
            Some((places, _)) => {
                format!(" {name} is good to {places:.1} places.")
            }
            None => format!(" {name} is exact."),
        };
    let description = format!(
        "A bar for each convergent of {}.{}",
        brief(&convergents.number),
        rows.iter().map(describe).collect::<String>(),
    );
    Figure::new(description, vec![panel], &legend)
}
