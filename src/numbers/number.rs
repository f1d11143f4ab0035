//! One type for whole numbers, fractions, and numbers with a square root.
//!
//! Each is (p + q√d)/r, for four whole numbers. Adding, multiplying or
//! dividing two that share their d gives another, so nothing is rounded.
//!
//! Invariant: r is above 0, and p, q and r have no common factor. Either q
//! is 0 and d is 1, or else d is above 1 and is not a square.

use super::lehmer::gcd;
use super::root;
use crate::Result;
use crate::error::refuse;
use crate::words::{brief, quantity};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use std::fmt;

/// An exact number: `20`, `-9/4`, or `(1+√5)/2`.
///
/// It prints in full, in a form that [`Number::new`] reads back. Arithmetic
/// is by methods, since dividing by 0 and adding unlike roots are refused.
///
/// ```
/// use perfect_play::numbers::Number;
///
/// let golden = Number::new("√5")?.plus(1)?.over(2)?;
/// assert_eq!(golden.to_string(), "(1+√5)/2");
/// assert_eq!(golden.times(&golden)?, golden.plus(1)?);
/// assert_eq!(golden.decimal(5)?, "1.61803…");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone)]
pub struct Number {
    p: BigInt,
    q: BigInt,
    d: BigInt,
    r: BigInt,
}

impl Number {
    /// The most digits in any one number that is read from text.
    pub(crate) const MAX_DIGITS: usize = 500_000;

    /// Reads a number. [`ToNumber`] lists the ways to write one.
    pub fn new(number: impl ToNumber) -> Result<Self> {
        number.to_number()
    }

    /// Keeps the invariant, given a d that does and an r that is not 0.
    fn reduced(p: BigInt, q: BigInt, d: BigInt, r: BigInt) -> Self {
        let common = gcd(&gcd(&q, &r), &p) * r.signum();
        let d = if q.is_zero() { BigInt::one() } else { d };
        Self { p: p / &common, q: q / &common, d, r: r / &common }
    }

    /// A fraction that is known to be in lowest terms, with a bottom above 0.
    pub(super) fn lowest(top: BigInt, bottom: BigInt) -> Self {
        Self { p: top, q: BigInt::ZERO, d: BigInt::one(), r: bottom }
    }

    /// The p, q, d and r of (p + q√d)/r.
    pub(crate) fn parts(&self) -> [&BigInt; 4] {
        [&self.p, &self.q, &self.d, &self.r]
    }

    /// Whether this is a fraction or a whole number.
    pub fn is_rational(&self) -> bool {
        self.q.is_zero()
    }

    /// The top and the bottom, in lowest terms. The bottom is above 0.
    pub fn as_ratio(&self) -> Result<(BigInt, BigInt)> {
        if !self.is_rational() {
            refuse!(BadInput, "{} is not a fraction.", brief(self));
        }
        Ok((self.p.clone(), self.r.clone()))
    }

    /// The sum.
    pub fn plus(&self, other: impl ToNumber) -> Result<Self> {
        let (Self { p, q, r, .. }, b) = (self, self.align(other)?);
        let (p, q) = (p * &b.r + b.p * r, q * &b.r + &b.q * r);
        // Adding a whole number cannot bring a common factor.
        if b.r.is_one() && b.q.is_zero() {
            return Ok(Self { p, ..self.clone() });
        }
        Ok(Self::reduced(p, q, b.d, r * b.r))
    }

    /// The difference.
    pub fn minus(&self, other: impl ToNumber) -> Result<Self> {
        self.plus(other.to_number()?.negated())
    }

    /// The product.
    pub fn times(&self, other: impl ToNumber) -> Result<Self> {
        let (Self { p, q, r, .. }, b) = (self, self.align(other)?);
        let (p, q) = (p * &b.p + q * &b.q * &b.d, p * b.q + q * b.p);
        Ok(Self::reduced(p, q, b.d, r * b.r))
    }

    /// The quotient.
    pub fn over(&self, other: impl ToNumber) -> Result<Self> {
        self.times(other.to_number()?.reciprocal()?)
    }

    /// One over this number.
    pub fn reciprocal(&self) -> Result<Self> {
        let Self { p, q, d, r } = self;
        if !self.is_rational() {
            let bottom = p * p - q * q * d;
            return Ok(Self::reduced(r * p, -r * q, d.clone(), bottom));
        }
        if p.is_zero() {
            refuse!(BadInput, "A denominator is 0, and nothing divides by 0.");
        }
        Ok(Self::lowest(r * p.signum(), p.abs()))
    }

    /// The square root of a fraction that is not negative.
    pub fn sqrt(&self) -> Result<Self> {
        if self.is_negative() {
            let name = brief(self);
            refuse!(BadInput, "{name} is negative, so it has no square root.");
        }
        if !self.is_rational() {
            let name = brief(self);
            refuse!(BadInput, "A root of {name} would nest roots. Use one.");
        }
        let (outside, d) = root::simplify(&self.p * &self.r);
        let (p, q) = if d.is_one() {
            (outside, BigInt::ZERO)
        } else {
            (BigInt::ZERO, outside)
        };
        Ok(Self::reduced(p, q, d, self.r.clone()))
    }

    pub(super) fn negated(self) -> Self {
        Self { p: -self.p, q: -self.q, ..self }
    }

    /// Whether this is below 0.
    pub fn is_negative(&self) -> bool {
        let Self { p, q, d, .. } = self;
        p * p.abs() + q * q.abs() * d < BigInt::ZERO
    }

    /// The largest whole number that is not above this one.
    pub fn floor(&self) -> BigInt {
        let root = (&self.q * &self.q * &self.d).sqrt();
        let root = if self.q.is_negative() { -root - 1 } else { root };
        (root + &self.p).div_floor(&self.r)
    }

    /// The decimal, cut off after `places` with "…" if there is more.
    /// The limit is 500,000 places.
    pub fn decimal(&self, places: usize) -> Result<String> {
        if places > Self::MAX_DIGITS {
            let most = quantity(Self::MAX_DIGITS);
            refuse!(TooLarge, "The limit is {most} decimal places.");
        }
        let (sign, by) = if self.is_negative() { ("-", -1) } else { ("", 1) };
        let scaled = self.times(BigInt::from(10).pow(places as u32) * by)?;
        let digits = scaled.floor().to_string();
        let digits =
            "0".repeat(places.saturating_sub(digits.len() - 1)) + &digits;
        let (whole, rest) = digits.split_at(digits.len() - places);
        let (rest, more) = if scaled.is_rational() && scaled.r.is_one() {
            (rest.trim_end_matches('0'), "")
        } else {
            (rest, "…")
        };
        let point = if rest.is_empty() { "" } else { "." };
        Ok(format!("{sign}{whole}{point}{rest}{more}"))
    }

    /// A float that is close to this number, for drawing a chart.
    pub fn approximate(&self) -> f64 {
        let Self { p, q, d, r } = self;
        // The two parts may almost cancel, so allow for that many bits more.
        let shift = 64 + r.bits() + p.bits().max(q.bits() + d.bits());
        let (p, q) = (p << shift, q << shift);
        let scaled = Self { p, q, ..self.clone() }.floor();
        let cut = scaled.bits().saturating_sub(64);
        let leading = i128::try_from(scaled >> cut).unwrap_or(0) as f64;
        leading * (cut as f64 - shift as f64).exp2()
    }

    /// `other`, written with the d that the two can share.
    fn align(&self, other: impl ToNumber) -> Result<Self> {
        let Self { p, q, d, r } = other.to_number()?;
        if self.is_rational() || d == self.d {
            return Ok(Self { p, q, d, r });
        }
        if q.is_zero() {
            return Ok(Self { p, q, d: self.d.clone(), r });
        }
        let Some(both) = root::exact(&(&d * &self.d)) else {
            refuse!(
                BadInput,
                "√{} and √{} are different roots, and a number may have one.",
                brief(&self.d),
                brief(&d),
            );
        };
        Ok(Self::reduced(p * &self.d, q * both, self.d.clone(), r * &self.d))
    }
}

impl From<BigInt> for Number {
    fn from(whole: BigInt) -> Self {
        Self::lowest(whole, BigInt::one())
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        let scaled = |a: &Self, by: &BigInt| {
            (&a.p * by, &a.q * a.q.abs() * &a.d * by * by)
        };
        scaled(self, &other.r) == scaled(other, &self.r)
    }
}

impl Eq for Number {}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { p, q, d, r } = self;
        let sign = if q.is_negative() { "-" } else { "" };
        let root = if q.abs().is_one() {
            format!("{sign}√{d}")
        } else {
            format!("{q}√{d}")
        };
        let plus = if q.is_positive() { "+" } else { "" };
        let top = match (p.is_zero(), q.is_zero()) {
            (_, true) => p.to_string(),
            (true, _) => root,
            _ if r.is_one() => format!("{p}{plus}{root}"),
            _ => format!("({p}{plus}{root})"),
        };
        if r.is_one() { f.write_str(&top) } else { write!(f, "{top}/{r}") }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::str::FromStr for Number {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        text.to_number()
    }
}

/// A number, or something that spells one.
///
/// Every integer type will do, and so will text:
///
/// | kind | examples |
/// |---|---|
/// | whole | `-20`, `−20`, `+20`, `1_000`, `1 000 000`, `1,000,000`, `2^61 - 1` |
/// | decimal | `3.43`, `.5`, `1e-3`, and `0.(142857)`, which repeats |
/// | fraction | `73/31`, `73 / 31`, `2 3/4`, `2¾` |
/// | root | `√2`, `sqrt(8)`, `2√3`, `(-5+sqrt(17))/4` |
/// | continued | `[2; 2, 1, 4, 2]`, and `[1; (2)]`, which repeats |
///
/// Text that could mean two things, such as `1,5`, is refused. A float
/// stands for the decimal that was typed, if that had at most 15 digits.
///
/// ```
/// use perfect_play::numbers::ToNumber;
///
/// assert_eq!("2 3/4".to_number()?, 2.75.to_number()?);
/// assert_eq!("1,000".to_integer()?, 1000.into());
/// assert!("1,000".to_number().is_err()); // One, or a thousand?
/// # Ok::<(), perfect_play::Error>(())
/// ```
pub trait ToNumber {
    /// The exact value.
    fn to_number(&self) -> Result<Number>;

    /// The value, which must be whole.
    fn to_integer(&self) -> Result<BigInt> {
        let number = self.to_number()?;
        whole(&number, &number)
    }
}

/// A refusal quotes the number as it was `written`.
pub(super) fn whole(
    number: &Number,
    written: impl fmt::Display,
) -> Result<BigInt> {
    match number.as_ratio() {
        Ok((top, bottom)) if bottom.is_one() => Ok(top),
        _ => refuse!(BadInput, "{} is not a whole number.", brief(written)),
    }
}
