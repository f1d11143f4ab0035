//! A formula: MathML for the page, and TeX for Jupyter, which strips MathML
//! from a notebook that is not yet trusted.
//!
//! It is built from numbers and fixed signs only, so no reader's text can
//! reach either form.

use crate::numbers::{BigInt, Number};
use crate::words::brief_by;
use num_traits::{One, Signed, Zero};

/// A longer number is elided in the middle, so that a formula fits a phone.
const MAX_NUMBER_LENGTH: usize = 21;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Formula {
    pub mathml: String,
    pub tex: String,
}

impl Formula {
    /// Whether a formula shows this number whole.
    pub fn fits(number: &BigInt) -> bool {
        number.magnitude().to_string().len() <= MAX_NUMBER_LENGTH
    }

    fn sign(sign: &str, tex: &str) -> Self {
        Self { mathml: format!("<mo>{sign}</mo>"), tex: format!("{tex} ") }
    }

    pub fn plus() -> Self {
        Self::sign("+", "+")
    }

    pub fn minus() -> Self {
        Self::sign("−", "-")
    }

    pub fn times() -> Self {
        Self::sign("×", "\\times")
    }

    pub fn equals() -> Self {
        Self::sign("=", "=")
    }

    /// Stands for levels of a fraction that are left out.
    pub fn and_so_on() -> Self {
        Self { mathml: "<mi>⋱</mi>".to_owned(), tex: "\\ddots ".to_owned() }
    }

    pub fn row(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mathml, tex): (String, String) =
            parts.into_iter().map(|part| (part.mathml, part.tex)).unzip();
        Self { mathml: format!("<mrow>{mathml}</mrow>"), tex }
    }

    /// A fraction that keeps its size however deeply it is nested.
    pub fn over(self, bottom: Self) -> Self {
        let full = |part: &Self| {
            format!(
                "<mstyle displaystyle=\"true\" scriptlevel=\"0\">{}</mstyle>",
                part.mathml
            )
        };
        Self {
            mathml: format!("<mfrac>{}{}</mfrac>", full(&self), full(&bottom)),
            tex: format!("\\cfrac{{{}}}{{{}}}", self.tex, bottom.tex),
        }
    }

    pub fn squared(self) -> Self {
        Self {
            mathml: format!("<msup>{}<mn>2</mn></msup>", self.mathml),
            tex: format!("{{{}}}^2", self.tex),
        }
    }

    fn root(self) -> Self {
        Self {
            mathml: format!("<msqrt>{}</msqrt>", self.mathml),
            tex: format!("\\sqrt{{{}}}", self.tex),
        }
    }

    fn signed(self, is_negative: bool) -> Self {
        if is_negative { Self::row([Self::minus(), self]) } else { self }
    }
}

impl From<&BigInt> for Formula {
    fn from(number: &BigInt) -> Self {
        let digits = brief_by(number.magnitude(), MAX_NUMBER_LENGTH);
        let tex = digits.replace('…', "{\\ldots}");
        Self { mathml: format!("<mn>{digits}</mn>"), tex }
            .signed(number.is_negative())
    }
}

impl From<&Number> for Formula {
    fn from(number: &Number) -> Self {
        let [p, q, d, r] = number.parts();
        let times = (!q.abs().is_one()).then(|| Self::from(&q.abs()));
        let root = Self::row(times.into_iter().chain([Self::from(d).root()]));
        let join = if q.is_negative() { Self::minus() } else { Self::plus() };
        let (top, is_negative) = match (p.is_zero(), q.is_zero()) {
            (_, true) => (Self::from(&p.abs()), p.is_negative()),
            (true, _) => (root, q.is_negative()),
            _ => (Self::row([p.into(), join, root]), false),
        };
        if r.is_one() { top } else { top.over(r.into()) }.signed(is_negative)
    }
}
