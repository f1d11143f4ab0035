//! A process as a row of small frames, all laid out alike.

use super::canvas::{Canvas, LabelStyle, Panel};
use super::legend::{Legend, clip};
use super::mark::{Mark, Size, Token};
use crate::words::count;

/// Two fit side by side on a phone.
pub(crate) const FRAME_WIDTH: f64 = 164.0;
/// Where a frame's picture starts, under its title.
pub(crate) const TOP: f64 = 20.0;
/// Past this, a small board has no room for its labels.
pub(crate) const LARGEST_BOARD: u32 = 60;

/// A process with more steps has its middle ones left out.
const MAX_SHOWN: usize = 16;

/// Whether step `index` is drawn, out of `total`.
pub(crate) fn is_shown(index: usize, total: usize) -> bool {
    index < MAX_SHOWN / 2 || index + MAX_SHOWN / 2 >= total
}

/// Adds a note to the legend if any steps were not drawn.
pub(crate) fn note_gap(legend: &mut Legend, total: usize, step: &str) {
    if total > MAX_SHOWN {
        let missing = count(total - MAX_SHOWN, step);
        legend.note(&format!("Not shown: {missing} in the middle."));
    }
}

pub(crate) fn frame(
    title: &str,
    height: f64,
    paint: impl FnOnce(&Canvas),
) -> Panel {
    Panel::draw(FRAME_WIDTH, TOP + height + 4.0, |canvas| {
        let heading = LabelStyle { size: 11.0, ..LabelStyle::LABEL }.left();
        canvas.text((2.0, 10.0), &clip(title, FRAME_WIDTH - 4.0), heading);
        paint(canvas);
    })
}

/// The numbers 1 to `size`, ten to a row. Only those in play are labelled.
pub(crate) fn small_board(
    title: &str,
    size: u32,
    mark: impl Fn(u32) -> Mark,
) -> Panel {
    const PITCH: f64 = 16.0;
    let token = |number: u32| {
        let x = 2.0 + (f64::from((number - 1) % 10) + 0.5) * PITCH;
        let y = TOP + (f64::from((number - 1) / 10) + 0.5) * PITCH;
        match mark(number) {
            quiet @ (Mark::Plain | Mark::Used) => Token::new((x, y), quiet, ""),
            mark => Token::new((x, y), mark, number),
        }
    };
    frame(title, f64::from(size.div_ceil(10)) * PITCH, |canvas| {
        canvas
            .tokens((1..=size).map(token).collect(), Size::square(14.5, 10.5));
    })
}
