//! Numbers, exact at any size.
//!
//! | module | asks |
//! |---|---|
//! | [`divisibility`] | does 7 go into this number? |
//! | [`fractions`] | what is its continued fraction, and what is close to it? |
//! | [`frog`] | in how many ways can a frog cross a pond? |
//!
//! Wherever a function wants a number, it takes anything that is
//! [`ToNumber`]: a plain `20`, a [`BigInt`], or text such as `"3.43"`.
//! No answer passes through a float.

pub mod divisibility;
pub mod fractions;
pub mod frog;

pub(crate) mod ranges;

mod convert;
mod excerpt;
mod lehmer;
mod number;
mod pi;
mod primes;
mod read;
mod root;

/// A whole number of any size.
pub use num_bigint::BigInt;
/// Gives a [`BigInt`] methods such as `div_mod_floor` and `is_even`.
pub use num_integer::Integer;
pub use number::{Number, ToNumber};
pub use pi::pi;
pub use primes::primes_up_to;

pub(crate) use excerpt::Excerpt;
pub(crate) use primes::is_prime;
