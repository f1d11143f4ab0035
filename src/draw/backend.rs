//! A plotters backend that writes small SVG in the page's colours.
//!
//! Plotters' own SVG backend spends over 100 bytes on each shape, fixes its
//! colour, and in a browser measures text through the DOM. This one joins a
//! run of shapes in one style into a single path, at about 15 bytes each,
//! names colours by CSS variable, and estimates text by its length.

use super::ink::Ink;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend,
    DrawingErrorKind, FontStyle,
};
use std::convert::Infallible;

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

/// About how wide `text` is, in a sans-serif face of this size.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let ems = |letter: char| match letter {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 't' | 'f' | 'r' => 0.32,
        'm' | 'w' | '…' | '%' | 'A'..='Z' => 0.86,
        letter if letter.is_ascii() => 0.57,
        _ => 1.0,
    };
    text.chars().map(ems).sum::<f64>() * size
}

/// Shapes or labels that follow one another in the same style.
pub(crate) struct Run {
    open: String,
    content: String,
    close: &'static str,
}

/// The SVG elements for everything that was drawn.
pub(crate) fn markup(runs: &[Run]) -> String {
    runs.iter().flat_map(|run| [&run.open, &run.content, run.close]).collect()
}

pub(crate) struct Backend<'a> {
    pub runs: &'a mut Vec<Run>,
    pub size: (u32, u32),
}

impl Backend<'_> {
    fn add(&mut self, open: String, content: String, close: &'static str) {
        match self.runs.last_mut() {
            Some(run) if run.open == open => run.content += &content,
            _ => self.runs.push(Run { open, content, close }),
        }
    }

    fn path(
        &mut self,
        data: String,
        style: &impl BackendStyle,
        fill: bool,
    ) -> Drawn {
        if style.color().alpha == 0.0 {
            return Ok(());
        }
        let (ink, width) = (Ink::of(style.color().rgb), style.stroke_width());
        let css = if fill && style.color().alpha < 1.0 {
            format!("fill:{};fill-opacity:{}", ink.css(), style.color().alpha)
        } else if fill {
            format!("fill:{}", ink.css())
        } else {
            let dash = match ink {
                Ink::CANDIDATE => format!(";stroke-dasharray:{}", 2 * width),
                _ => String::new(),
            };
            format!("fill:none;stroke:{};stroke-width:{width}{dash}", ink.css())
        };
        self.add(format!("<path style=\"{css}\" d=\""), data, "\"/>");
        Ok(())
    }
}

/// SVG path data through some points, in relative coordinates to save digits.
fn through(points: impl IntoIterator<Item = BackendCoord>) -> String {
    let mut last = None;
    let step = |(x, y)| match last.replace((x, y)) {
        None => format!("M{x} {y}"),
        Some((from_x, from_y)) => format!("l{} {}", x - from_x, y - from_y),
    };
    points.into_iter().map(step).collect()
}

impl DrawingBackend for Backend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, ink: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &ink, true)
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (left, top): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let (wide, high) = (right - left, bottom - top);
        self.path(
            format!("M{left} {top}h{wide}v{high}h{}z", -wide),
            style,
            fill,
        )
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        points: I,
        style: &S,
    ) -> Drawn {
        self.path(through(points), style, false)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        // Clockwise, like a rectangle, since opposite windings in one path
        // cancel.
        let (left, across) = (x - radius as i32, 2 * radius);
        let arc = format!("a{radius} {radius} 0 0 1");
        let data = format!("M{left} {y}{arc} {across} 0{arc} -{across} 0z");
        self.path(data, style, fill)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        self.path(through(corners) + "z", style, true)
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        (x, y): BackendCoord,
    ) -> Drawn {
        let (ink, size) = (Ink::of(style.color().rgb).css(), style.size());
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let drop = match style.anchor().v_pos {
            VPos::Top => 0.75,
            VPos::Center => 0.34,
            VPos::Bottom => 0.0,
        };
        let weight = match style.style() {
            FontStyle::Bold => " font-weight=\"600\"",
            _ => "",
        };
        let open = format!(
            "<g style=\"fill:{ink}\" font-size=\"{size}\" \
             text-anchor=\"{anchor}\"{weight}>"
        );
        let y = y + (size * drop).round() as i32;
        let text = text.replace(char::is_control, " ");
        let text = html_escape::encode_text(&text);
        self.add(
            open,
            format!("<text x=\"{x}\" y=\"{y}\">{text}</text>"),
            "</g>",
        );
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Drawn<(u32, u32)> {
        Ok((text_width(text, style.size()) as u32, style.size() as u32))
    }
}
