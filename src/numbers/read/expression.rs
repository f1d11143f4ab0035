//! Numerals joined by signs, slashes, powers, roots and brackets.
//!
//! ```text
//! sum     = product, then any number of: + or -, product
//! product = signed, then any number of: * signed, or a root; then at most
//!           once: / signed
//! signed  = perhaps + or -, then an atom, then perhaps: ^ signed
//! atom    = numeral, a sign such as ¾, mixed number, ( sum ), or √ atom
//! ```

use super::numeral::{self, Wanted, leading_digits, too_long};
use crate::error::refuse;
use crate::numbers::{BigInt, Number, ToNumber};
use crate::words::brief;
use crate::{Error, ErrorKind, Result};
use num_traits::{Signed, Zero};

/// Bounds the depth of the recursion, and the work that one text can ask.
const MAX_ATOMS: usize = 24;
/// The bits of the first number that has too many digits.
const MAX_BITS: u64 =
    (Number::MAX_DIGITS as f64 * std::f64::consts::LOG2_10) as u64 + 1;

const VULGAR: [(char, u8, u8); 15] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅕', 1, 5),
    ('⅖', 2, 5),
    ('⅗', 3, 5),
    ('⅘', 4, 5),
    ('⅙', 1, 6),
    ('⅚', 5, 6),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
];

pub(super) fn read(text: &str, wanted: Wanted) -> Result<Number> {
    let mut parser = Parser { text, rest: text, wanted, atoms: 0 };
    let number = parser.sum()?;
    if !parser.rest.is_empty() {
        return Err(parser.syntax_error());
    }
    Ok(number)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    wanted: Wanted,
    atoms: usize,
}

impl Parser<'_> {
    fn peek(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start_matches(' ');
        self.rest.starts_with(sign)
    }

    fn eat(&mut self, sign: char) -> bool {
        let is_there = self.peek(sign);
        self.rest = self.rest.strip_prefix(sign).unwrap_or(self.rest);
        is_there
    }

    fn sum(&mut self) -> Result<Number> {
        let mut total = self.product()?;
        while self.peek('+') || self.peek('-') {
            // 2-3/4 may be a mixed number, and 555-1234 no sum at all.
            if self.peek('-') && !self.text.contains(['√', '^']) {
                refuse!(
                    BadInput,
                    "{:?} has a dash in the middle. Give one number. A mixed \
                     number has a space, like 2 3/4.",
                    brief(self.text),
                );
            }
            // A minus stays, as the sign of what follows.
            self.eat('+');
            total = bounded(total.plus(self.product()?)?)?;
        }
        Ok(total)
    }

    fn product(&mut self) -> Result<Number> {
        let mut total = self.signed()?;
        while self.eat('*') || self.peek('√') {
            total = bounded(total.times(self.signed()?)?)?;
        }
        if self.eat('/') {
            total = bounded(total.over(self.signed()?)?)?;
            if self.peek('/') || self.peek('*') || self.peek('√') {
                refuse!(
                    BadInput,
                    "{:?} is ambiguous: how much is under the slash? Add round \
                     brackets, like 1/(2√3) or (1/2)/3.",
                    brief(self.text),
                );
            }
        }
        Ok(total)
    }

    fn signed(&mut self) -> Result<Number> {
        let is_negative = !self.eat('+') && self.eat('-');
        let mut number = self.atom()?;
        if self.eat('^') {
            let Ok(exponent) = self.signed()?.to_integer() else {
                refuse!(
                    BadInput,
                    "A power must be whole. Write a square root as sqrt(2)."
                );
            };
            number = power(&number, &exponent)?;
        }
        Ok(if is_negative { number.negated() } else { number })
    }

    fn atom(&mut self) -> Result<Number> {
        self.atoms += 1;
        if self.atoms > MAX_ATOMS {
            refuse!(
                TooLarge,
                "That has too many parts. The limit is {MAX_ATOMS} numerals, \
                 roots and brackets."
            );
        }
        if self.eat('√') {
            return self.atom()?.sqrt();
        }
        if self.eat('(') {
            let inside = self.sum()?;
            return self.eat(')').then_some(inside).ok_or(self.syntax_error());
        }
        if let Some(fraction) = self.vulgar_fraction() {
            return Ok(fraction);
        }
        if !self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return Err(self.syntax_error());
        }
        self.numeral()
    }

    /// A sign such as ¾. It is one number, and not two with a slash between.
    fn vulgar_fraction(&mut self) -> Option<Number> {
        let (_, top, bottom) = VULGAR.into_iter().find(|v| self.eat(v.0))?;
        Some(Number::lowest(top.into(), bottom.into()))
    }

    /// A numeral, with the fraction after it if it is a mixed number.
    fn numeral(&mut self) -> Result<Number> {
        let start = self.rest;
        let before = self.text[..self.text.len() - start.len()].trim_end();
        let (number, rest) = numeral::read(start, self.wanted)?;
        self.rest = rest;
        let written = &start[..start.len() - rest.len()];
        if let Some((whole, top)) = written.split_once(' ')
            && let Some((top, bottom, after)) =
                proper_fraction(&start[written.len() - top.len()..])
            && !top.starts_with('0')
            && !after.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            let bottom = brief(bottom);
            refuse!(
                BadInput,
                "{whole} {top}/{bottom} is ambiguous: the space could set off \
                 thousands or a whole part. Write {whole}{top}/{bottom}, or \
                 {whole}+{top}/{bottom}."
            );
        }
        // After √, / or ^, a mixed number would need brackets.
        let may_mix =
            !before.ends_with(['√', '/', '^']) && !written.contains(['.', 'e']);
        let fraction = match rest.strip_prefix(' ').and_then(proper_fraction) {
            _ if !may_mix => None,
            Some((top, bottom, rest)) => {
                self.rest = rest;
                Some(top.to_number()?.over(bottom)?)
            }
            None => self.vulgar_fraction(),
        };
        bounded(match fraction {
            Some(fraction) => number.plus(fraction)?,
            None => number,
        })
    }

    fn syntax_error(&self) -> Error {
        let fault = match self.rest {
            "" => "it stops too soon".to_owned(),
            rest if rest == self.text => {
                "it does not start like one".to_owned()
            }
            rest => format!("it goes wrong at {:?}", brief(rest)),
        };
        let examples = match self.wanted {
            Wanted::Any => "20, -9/4, 3.43, 2 3/4, sqrt(2) or [1; 2, 3]",
            Wanted::Whole => "658, 1_000_000 or 2^31",
        };
        let text = brief(self.text);
        Error::new(
            ErrorKind::BadInput,
            format!("{text:?} is not a number: {fault}. Write {examples}."),
        )
    }
}

/// The top and bottom of the fraction that `text` starts with, and what
/// follows. Its top must be the smaller, unless its bottom is 0.
fn proper_fraction(text: &str) -> Option<(&str, &str, &str)> {
    let (top, rest) = leading_digits(text);
    let (bottom, rest) =
        leading_digits(rest.trim_start().strip_prefix('/')?.trim_start());
    let [a, b] = [top, bottom].map(|digits| digits.trim_start_matches('0'));
    let is_proper = (a.len(), a) < (b.len(), b) || b.is_empty();
    (!top.is_empty() && !bottom.is_empty() && is_proper)
        .then_some((top, bottom, rest))
}

fn size(number: &Number) -> u64 {
    number.parts().map(BigInt::bits).into_iter().fold(0, u64::max)
}

pub(super) fn bounded(number: Number) -> Result<Number> {
    let is_too_long = |part: &BigInt| {
        part.bits() >= MAX_BITS
            && part.abs() >= BigInt::from(10).pow(Number::MAX_DIGITS as u32)
    };
    if number.parts().into_iter().any(is_too_long) {
        return Err(too_long());
    }
    Ok(number)
}

/// By repeated squaring, which finds out early if the result is too long.
fn power(base: &Number, exponent: &BigInt) -> Result<Number> {
    if exponent.bits() > 32 {
        return Err(too_long());
    }
    if exponent.is_zero() && base.parts()[..2].iter().all(|n| n.is_zero()) {
        refuse!(BadInput, "0^0 has no agreed value.");
    }
    let least = size(base).saturating_sub(1) * exponent.abs();
    if base.is_rational() && least > MAX_BITS.into() {
        return Err(too_long());
    }
    let mut result = Number::new(1)?;
    if let Ok((top, bottom)) = base.as_ratio() {
        // Powers of a fraction in lowest terms are in lowest terms.
        let times =
            u32::try_from(exponent.magnitude()).map_err(|_| too_long())?;
        result = bounded(Number::lowest(top.pow(times), bottom.pow(times)))?;
        return if exponent.is_negative() {
            result.reciprocal()
        } else {
            Ok(result)
        };
    }
    for place in (0..exponent.bits()).rev() {
        result = bounded(result.times(&result)?)?;
        if exponent.magnitude().bit(place) {
            result = bounded(result.times(base)?)?;
        }
    }
    if exponent.is_negative() { result.reciprocal() } else { Ok(result) }
}
