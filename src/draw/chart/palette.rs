//! The colours of a grid, and their key.

use super::dimension::{Dimension, is_drawable};
use super::series::STYLES;
use crate::draw::axes::number_label;
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};

/// The most shades. If whole numbers span no more than this, each gets its own.
const SHADES: usize = 8;

pub(super) struct Palette {
    pub inks: Vec<Ink>,
    meaning: Meaning,
}

enum Meaning {
    Flags,
    Names(Vec<String>),
    /// Each shade spans `span`, upwards from `low`.
    Numbers {
        low: f64,
        span: f64,
    },
}

impl Palette {
    pub fn of_flags() -> Self {
        let filled = [0.55, 0.7, 0.85, 1.0].map(|o| Ink::CHOSEN.faded(o));
        let inks = [Ink::TILE].into_iter().chain(filled).collect();
        Self { inks, meaning: Meaning::Flags }
    }

    /// A palette for values from `low` to `high`. It is paler if `is_written`,
    /// since the values are then printed on the squares.
    pub fn new(
        scale: &Dimension,
        (low, high): (f64, f64),
        is_written: bool,
    ) -> Self {
        let names = scale.names();
        if !names.is_empty() {
            // Alternate colours are pale, so that they differ in greyscale too.
            let ink = |i: usize| STYLES[i].ink.faded([0.45, 1.0][i % 2]);
            let inks = (0..names.len()).map(ink).collect();
            return Self { inks, meaning: Meaning::Names(names) };
        }
        let strongest = if is_written { 0.6 } else { 1.0 };
        if low < 0.0 && high > 0.0 {
            return Self::of_signs(high.max(-low), scale.is_whole(), strongest);
        }
        let (span, count) = if scale.is_whole() || low == high {
            let span = ((high - low + 1.0) / SHADES as f64).ceil();
            (span, ((high - low) / span) as usize + 1)
        } else {
            ((high - low) / SHADES as f64, SHADES)
        };
        let ink = |shade: usize| {
            let share = shade as f64 / (count - 1).max(1) as f64;
            Ink::CHOSEN.faded(0.08 + share * (strongest - 0.08))
        };
        let meaning = Meaning::Numbers { low, span };
        Self { inks: (0..count).map(ink).collect(), meaning }
    }

    /// One colour below 0 and another from 0 up, each paler towards the middle.
    fn of_signs(reach: f64, is_whole: bool, strongest: f64) -> Self {
        let span =
            if is_whole { ((reach + 1.0) / 4.0).ceil() } else { reach / 4.0 };
        let side =
            |ink: Ink| [0.15, 0.42, 0.7, 1.0].map(|o| ink.faded(o * strongest));
        let below = side(Ink::SECOND).into_iter().rev();
        let inks = below.chain(side(Ink::FIRST)).collect();
        Self { inks, meaning: Meaning::Numbers { low: -4.0 * span, span } }
    }

    /// The shade of a block of squares, unless all are blank.
    pub fn shade(&self, values: impl Iterator<Item = f64>) -> Option<usize> {
        let mut known = values.filter(|&value| is_drawable(value));
        let first = known.next()?;
        let (sum, count) =
            known.fold((first, 1.0), |(s, n), v| (s + v, n + 1.0));
        let shade = match self.meaning {
            // Rounded up, so that one `true` among thousands still shows.
            Meaning::Flags => (4.0 * sum / count).ceil(),
            Meaning::Names(_) => first,
            Meaning::Numbers { low, span } => (sum / count - low) / span,
        };
        Some((shade as usize).min(self.inks.len() - 1))
    }

    pub fn explain(
        &self,
        scale: &Dimension,
        steps: (usize, usize),
        is_written: bool,
        legend: &mut Legend,
    ) {
        let swatch = |shade: usize| Swatch::Tile(self.inks[shade]);
        let merged = match &self.meaning {
            Meaning::Flags => {
                legend.key(swatch(self.inks.len() - 1), &scale.title);
                "is stronger where more are filled"
            }
            Meaning::Names(names) => {
                legend.note(&format!("Each square shows {}.", scale.title));
                for (shade, name) in names.iter().enumerate() {
                    legend.key(swatch(shade), name);
                }
                "shows the first"
            }
            &Meaning::Numbers { low, span } => {
                legend.note(&format!("Each square shows {}.", scale.title));
                for shade in (0..self.inks.len()).filter(|_| !is_written) {
                    let from = low + shade as f64 * span;
                    let rounded = |value: f64| {
                        let unit = 10f64.powi(span.log10().floor() as i32 - 1);
                        number_label((value / unit).round() * unit)
                    };
                    legend.key(
                        swatch(shade),
                        match (scale.is_whole(), span) {
                            (true, 1.0) => number_label(from),
                            (true, _) => format!("from {}", number_label(from)),
                            _ => format!("from {}", rounded(from)),
                        },
                    );
                }
                "shows their average"
            }
        };
        if steps != (1, 1) {
            let (wide, high) = steps;
            legend.note(&format!(
                "Each stands for {wide} by {high}, and {merged}."
            ));
        }
    }
}
