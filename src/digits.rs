//! Whole numbers in JSON, where anything past 2^53 would be rounded.
//!
//! Use as `#[serde(with = "crate::digits")]`. A number is written as a
//! string of digits, and read from that or from a plain JSON number.

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serializer};

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number from 0 up, or its digits")]
enum Written {
    Plain(u64),
    Digits(String),
}

impl Written {
    fn value<E: Error>(self) -> Result<u64, E> {
        match self {
            Self::Plain(number) => Ok(number),
            Self::Digits(text) => text.parse().map_err(|_| {
                E::custom(format!("{text:?} is not a whole number of 64 bits"))
            }),
        }
    }
}

pub fn serialize<S: Serializer>(
    number: &u64,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_str(number)
}

pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<u64, D::Error> {
    Written::deserialize(from)?.value()
}

/// Like [`serialize`], for a list.
pub fn list<S: Serializer>(list: &[u64], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(list.iter().map(u64::to_string))
}
