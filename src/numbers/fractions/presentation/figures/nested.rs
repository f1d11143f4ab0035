//! A fraction inside a fraction, as a staircase.

use crate::draw::canvas::{Canvas, LabelStyle, Panel, Point};
use crate::draw::frames::{FRAME_WIDTH, TOP, frame, note_gap};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::{Figure, WIDTH};
use crate::numbers::fractions::{ContinuedFraction, Evaluation, notation};
use crate::numbers::{BigInt, Number};
use crate::words::{brief, brief_by, series_by};

/// Terms down the stairs, and the value at their foot.
struct Stairs {
    terms: Vec<String>,
    /// One line, or a top and a bottom.
    foot: Vec<String>,
    style: LabelStyle,
}

fn format_number(number: &BigInt, longest: usize) -> String {
    brief_by(number, longest).replace('-', "−")
}

impl Stairs {
    fn step_width(&self, term: &str) -> f64 {
        self.style.width(term) + 1.6 * self.style.size
    }

    fn foot_width(&self) -> f64 {
        let widths = self.foot.iter().map(|line| self.style.width(line));
        widths.fold(0.0, f64::max) + 0.6 * self.style.size
    }

    fn width(&self) -> f64 {
        self.terms.iter().map(|t| self.step_width(t)).sum::<f64>()
            + self.foot_width()
    }

    fn rise(&self) -> f64 {
        1.6 * self.style.size
    }

    /// Draws from `corner`, with the terms in `ink`, and the foot on `ground`.
    fn draw(
        &self,
        canvas: &Canvas,
        corner: Point,
        ink: Ink,
        ground: Option<Ink>,
    ) {
        let (right, half) = (corner.0 + self.width(), self.rise() / 2.0);
        let (mut x, mut y) = (corner.0, corner.1 + self.rise());
        let marked = LabelStyle { ink, bold: ink != Ink::TEXT, ..self.style };
        for term in &self.terms {
            canvas.text((x + 1.0, y), term, marked.left());
            x += self.step_width(term);
            canvas.text((x - 0.75 * self.style.size, y), "+", self.style);
            canvas.line(&[(x, y), (right, y)], Ink::TEXT, 1.0);
            canvas.text(((x + right) / 2.0, y - half), "1", self.style);
            y += self.rise();
        }
        let (middle, top) = ((x + right) / 2.0, y - self.rise());
        if let Some(ground) = ground {
            let bottom = top + self.foot.len() as f64 * self.rise();
            canvas.rectangle((x, top + 2.0), (right, bottom - 1.0), ground);
        }
        for (line, text) in self.foot.iter().enumerate() {
            canvas.text(
                (middle, y - half + line as f64 * self.rise()),
                text,
                marked,
            );
        }
        if self.foot.len() > 1 {
            canvas.line(&[(x + 3.0, y), (right - 3.0, y)], Ink::TEXT, 0.75);
        }
    }
}

/// The nested fraction, as far down as fits.
pub fn nested(fraction: &ContinuedFraction) -> Figure {
    let all =
        || fraction.terms().iter().chain(fraction.period().iter().cycle());
    let style = LabelStyle { size: 18.0, ..LabelStyle::LABEL };
    let stairs = |levels: usize| {
        let mut terms: Vec<_> =
            all().take(levels).map(|t| format_number(t, 11)).collect();
        let foot = if all().nth(levels).is_some() {
            "⋱".to_owned()
        } else {
            terms.pop().unwrap_or_default()
        };
        Stairs { terms, foot: vec![foot], style }
    };
    let fitting = (2..=8).rev().map(stairs).find(|s| s.width() <= WIDTH);
    let stairs = fitting.unwrap_or_else(|| stairs(1));
    let height = (stairs.terms.len() + 1) as f64 * stairs.rise() + 4.0;
    let panel = Panel::draw(WIDTH, height, |canvas| {
        let corner = ((WIDTH - stairs.width()) / 2.0, 0.0);
        stairs.draw(canvas, corner, Ink::FIRST, None);
    });
    let terms = notation(fraction.terms(), fraction.period(), |terms| {
        series_by(terms, 16, |t| brief(t))
    });
    let description = format!("A nested fraction with the terms {terms}.");
    Figure::new(description, vec![panel], &Legend::default())
}

/// A frame for each step of working a fraction out from the bottom.
pub fn evaluation(work: &Evaluation) -> Figure {
    const MAX_LEVELS: usize = 4;
    let terms = work.fraction.terms();
    let style = LabelStyle { size: 13.0, ..LabelStyle::LABEL };
    let levels = (terms.len() - 1).min(MAX_LEVELS);
    let mut is_cut = false;
    let mut draw = |(step, value): (usize, &Number)| {
        let foot = match value.as_ratio() {
            Ok((top, bottom)) if bottom == 1.into() => {
                vec![format_number(&top, 9)]
            }
            Ok((top, bottom)) => {
                vec![format_number(&top, 9), format_number(&bottom, 9)]
            }
            Err(_) => vec![brief_by(value, 9)],
        };
        let above = &terms[..terms.len().saturating_sub(step + 1)];
        let near = &above[above.len().saturating_sub(MAX_LEVELS)..];
        let terms = near.iter().map(|term| format_number(term, 7)).collect();
        let mut stairs = Stairs { terms, foot, style };
        while stairs.width() > FRAME_WIDTH - 4.0 {
            stairs.terms.remove(0);
        }
        is_cut |= stairs.terms.len() < above.len();
        let title =
            if step == 0 { "Start".to_owned() } else { format!("Step {step}") };
        let lines = levels + usize::from(levels == MAX_LEVELS) + 1;
        frame(&title, lines as f64 * stairs.rise() + 2.0, |canvas| {
            stairs.draw(canvas, (2.0, TOP), Ink::TEXT, Some(Ink::FIRST_TINT));
        })
    };
    let panels = work.values.kept().map(&mut draw).collect();
    let mut legend = Legend::default();
    legend.key(Swatch::Tile(Ink::FIRST_TINT), "worked out so far");
    if is_cut {
        legend.note("Only the lowest levels are drawn.");
    }
    note_gap(&mut legend, work.values.len(), "step");
    let values: Vec<_> = work.values.kept().map(|(_, v)| brief(v)).collect();
    let description = format!(
        "A nested fraction, worked out from the bottom: {}.",
        values.join(", then "),
    );
    Figure::new(description, panels, &legend)
}
