//! Questions about the frog.

use super::show::{remainder, verdict};
use crate::Result;
use crate::numbers::ToNumber;
use crate::numbers::frog::{Pond, count, count_modulo};
use crate::numbers::ranges::{ranges, size};
use crate::show::answer::Answer;
use crate::show::numbers::has_few_digits;
use crate::words::is_brief;
use serde::Serialize;
use std::fmt;

/// In how many ways can the frog reach the last pad? Each part is text as a
/// person would type it, or a whole JSON number.
#[derive(Clone, Debug)]
pub struct FrogQuestion {
    /// The number of the last pad.
    pub pads: String,
    /// Numbers and ranges, like `1..2` or `1,3,4`. A range has both its ends.
    pub jumps: String,
    /// The pads that are gone, in the same form.
    pub missing: String,
    /// Asks only for the remainder by this.
    pub modulo: Option<String>,
}

/// The count, as a string of digits.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "topic", rename = "frog")]
pub struct FrogAnswer {
    /// The number of the last pad.
    #[serde(with = "crate::digits")]
    pub pads: u64,
    /// The modulus, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modulo: Option<String>,
    /// How many routes there are, or the remainder of that.
    pub routes: String,
    /// The question and the answer, in words.
    pub explanation: String,
}

impl FrogQuestion {
    /// Asks for the exact count, with no pad missing.
    pub fn new(pads: impl Into<String>, jumps: impl Into<String>) -> Self {
        let (pads, jumps) = (pads.into(), jumps.into());
        Self { pads, jumps, missing: String::new(), modulo: None }
    }

    pub(crate) fn pond(&self) -> Result<Pond> {
        let pads = size(&self.pads, "The number of pads")?;
        let jumps = ranges(&self.jumps, "A jump")?;
        let missing = ranges(&self.missing, "A missing pad")?;
        Pond::with_ranges(pads, jumps)?.without(missing.into_iter().flatten())
    }

    /// Counts the routes.
    pub fn answer(&self) -> Result<FrogAnswer> {
        let pond = self.pond()?;
        let modulo =
            self.modulo.as_ref().map(ToNumber::to_integer).transpose()?;
        let routes = match &modulo {
            Some(modulus) => count_modulo(&pond, modulus)?.to_string(),
            None => count(&pond)?.to_string(),
        };
        let modulo = modulo.map(|modulus| modulus.to_string());
        let explanation = match &modulo {
            Some(modulus) => remainder(&pond, modulus, &routes),
            None => verdict(&pond, &routes),
        };
        Ok(FrogAnswer { pads: pond.pads(), modulo, routes, explanation })
    }
}

impl Answer for FrogAnswer {
    fn is_abridged(&self) -> bool {
        match &self.modulo {
            Some(modulus) => !(is_brief(modulus) && is_brief(&self.routes)),
            None => !has_few_digits(&self.routes),
        }
    }
}

impl fmt::Display for FrogAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explanation)
    }
}
