//! Tokens: a label on a shape that says what part it plays.
//!
//! Every role has its own shape as well as its own colour, so a figure
//! still reads in grey.

use super::canvas::{Canvas, LabelStyle, Point};
use super::ink::Ink;
use crate::games::Player;

/// The part that a number plays in a figure. Where several must share one
/// square, the latest in this list is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// A pale square.
    Plain,
    /// A pale disc, for a number in a graph.
    Node,
    /// A tinted disc: the first player's, but not the point of the figure.
    FirstFaint,
    /// A square with its corner turned down.
    Refused,
    /// A dashed square.
    Candidate,
    /// A label that is struck out.
    Used,
    /// A hexagon.
    Chosen,
    /// A dark square.
    Dark,
    /// A disc.
    First,
    /// A square.
    Second,
}

impl From<Player> for Mark {
    fn from(player: Player) -> Self {
        match player {
            Player::First => Self::First,
            Player::Second => Self::Second,
        }
    }
}

impl Mark {
    /// The colour of a square that is too small for a shape.
    pub fn ink(self) -> Ink {
        match self {
            Self::Plain | Self::Node => Ink::TILE,
            Self::FirstFaint => Ink::FIRST_TINT,
            Self::Refused | Self::Used => Ink::LINE,
            Self::Candidate => Ink::CANDIDATE_TILE,
            Self::Chosen => Ink::CHOSEN,
            Self::Dark => Ink::TEXT,
            Self::First => Ink::FIRST,
            Self::Second => Ink::SECOND,
        }
    }

    fn text_style(self, size: f64) -> LabelStyle {
        let (ink, bold) = match self {
            Self::Plain | Self::Node | Self::FirstFaint => (Ink::TEXT, false),
            Self::Refused => (Ink::TEXT, false),
            Self::Candidate => (Ink::TEXT, true),
            Self::Used => (Ink::QUIET, false),
            _ => (Ink::PAPER, true),
        };
        LabelStyle { size, ink, bold, ..LabelStyle::LABEL }
    }
}

/// The outline of a point on a chart.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Disc,
    Square,
    Peak,
    Diamond,
    Trough,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub centre: Point,
    pub mark: Mark,
    pub label: String,
}

impl Token {
    pub fn new(centre: Point, mark: Mark, label: impl ToString) -> Self {
        Self { centre, mark, label: label.to_string() }
    }
}

/// The size that all the tokens of a figure share.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
    pub font: f64,
}

impl Size {
    pub fn square(side: f64, font: f64) -> Self {
        Self { width: side, height: side, font }
    }

    /// Tokens with room for any number up to `largest`.
    pub fn fitting(largest: u32) -> Self {
        let width = LabelStyle::LABEL.width(&largest.to_string()) + 9.0;
        Self {
            width: width.max(24.0),
            height: 24.0,
            font: LabelStyle::LABEL.size,
        }
    }
}

impl Canvas<'_> {
    pub fn mark(&self, (x, y): Point, shape: Shape, radius: f64, ink: Ink) {
        let corners: &[Point] = match shape {
            Shape::Disc => return self.disc((x, y), radius, ink),
            Shape::Square => {
                &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]
            }
            Shape::Peak => &[(0.0, -1.4), (1.3, 0.9), (-1.3, 0.9)],
            Shape::Diamond => {
                &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)]
            }
            Shape::Trough => &[(0.0, 1.4), (-1.3, -0.9), (1.3, -0.9)],
        };
        let place = |(dx, dy): &Point| (x + dx * radius, y + dy * radius);
        self.polygon(&Vec::from_iter(corners.iter().map(place)), ink);
    }

    /// Draws tokens, which must not overlap. They are grouped by mark, with
    /// labels last, so that the backend can merge them into few elements.
    pub fn tokens(&self, mut tokens: Vec<Token>, size: Size) {
        tokens.sort_by_key(|token| token.mark);
        tokens.iter().for_each(|token| self.shape(token, size));
        tokens.iter().for_each(|token| self.trim(token, size));
        for token in tokens.iter().filter(|token| !token.label.is_empty()) {
            let text_style = token.mark.text_style(size.font);
            self.text(token.centre, &token.label, text_style);
        }
    }

    fn shape(&self, token: &Token, size: Size) {
        let (x, y) = token.centre;
        let (w, h) = (size.width / 2.0, size.height / 2.0);
        let square = |ink| self.rectangle((x - w, y - h), (x + w, y + h), ink);
        let ink = token.mark.ink();
        match token.mark {
            Mark::Used => {}
            Mark::Plain | Mark::Dark | Mark::Second => square(ink),
            Mark::Refused => square(Ink::TILE),
            Mark::Candidate => square(Ink::CANDIDATE_TINT),
            Mark::Node | Mark::First | Mark::FirstFaint if w <= h => {
                self.disc((x, y), h, ink);
            }
            Mark::Node | Mark::First | Mark::FirstFaint => {
                self.disc((x - w + h, y), h, ink);
                self.disc((x + w - h, y), h, ink);
                self.rectangle((x - w + h, y - h), (x + w - h, y + h), ink);
            }
            Mark::Chosen => {
                let (tip, flat) = (w + h * 0.1, w - h * 0.45);
                let across = [-tip, -flat, flat, tip, flat, -flat];
                let down = [0.0, -h, -h, 0.0, h, h];
                let corners: [Point; 6] =
                    std::array::from_fn(|i| (x + across[i], y + down[i]));
                self.polygon(&corners, ink);
            }
        }
    }

    fn trim(&self, token: &Token, size: Size) {
        let (x, y) = token.centre;
        let (w, h) = (size.width / 2.0, size.height / 2.0);
        let (left, right, top, bottom) = (x - w, x + w, y - h, y + h);
        match token.mark {
            Mark::Candidate => {
                let start = (left, top);
                let round = [(right, top), (right, bottom), (left, bottom)];
                let outline = [&[start][..], &round, &[start]].concat();
                self.line(&outline, Ink::CANDIDATE, 1.25);
            }
            Mark::Used => {
                let (w, h) = (w * 0.7, h * 0.7);
                self.line(&[(x - w, y + h), (x + w, y - h)], Ink::LINE, 1.5);
            }
            Mark::Refused => {
                let side = h * 0.35 + 3.0;
                let corner =
                    [(right - side, top), (right, top), (right, top + side)];
                self.polygon(&corner, Ink::REFUSED);
            }
            _ => {}
        }
    }
}
