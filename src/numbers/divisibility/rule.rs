//! The rule for one divisor in one base.
//!
//! A divisor splits into two parts with no common factor: one made of the
//! base's own primes, and one with none of them. The first goes into a power
//! of the base, so the last few digits settle it. The second is for popping.

use crate::Result;
use crate::error::refuse;
use crate::numbers::lehmer::gcd;
use crate::numbers::{BigInt, Integer, ToNumber};
use crate::words::{brief, quantity};
use num_traits::{One, Signed, Zero};

// ANCHOR: multiplier
/// The smallest m for which `divisor` goes into `base` × m + 1, if any.
pub fn multiplier(divisor: u32, base: u32) -> Option<u64> {
    let (divisor, base) = (u64::from(divisor), u64::from(base));
    (0..divisor).find(|m| (base * m + 1) % divisor == 0)
}
// ANCHOR_END: multiplier

/// How to test for one divisor.
///
/// ```
/// use perfect_play::numbers::divisibility::Rule;
///
/// assert_eq!(Rule::new(13)?.multiplier(), &9.into());
/// // 28 is 4 × 7: look at two digits for the 4, and pop for the 7.
/// let rule = Rule::new(28)?;
/// assert_eq!((rule.ending_digits(), rule.popped_divisor()), (2, &7.into()));
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    divisor: BigInt,
    base: u32,
    popped: BigInt,
    ending_digits: u32,
    multiplier: BigInt,
}

impl Rule {
    /// The most digits in a divisor or a multiplier.
    pub(crate) const MAX_DIGITS: u32 = 1000;

    /// The rule in base ten. The divisor's sign is dropped, and 0 is refused.
    pub fn new(divisor: impl ToNumber) -> Result<Self> {
        Self::in_base(divisor, 10)
    }

    /// The rule for numbers that are written in a base from 2 up.
    pub fn in_base(divisor: impl ToNumber, base: u32) -> Result<Self> {
        let divisor = bounded(divisor)?.abs();
        if divisor.is_zero() {
            refuse!(BadInput, "The divisor is 0, and nothing divides by 0.");
        }
        check_base(base)?;
        let (mut popped, mut ending_digits) = (divisor.clone(), 0);
        loop {
            let shared = gcd(&popped, &base.into());
            if shared.is_one() {
                break;
            }
            popped /= shared;
            ending_digits += 1;
        }
        let inverse = BigInt::from(base).modinv(&popped).unwrap_or_default();
        let multiplier = (-inverse).mod_floor(&popped);
        Ok(Self { divisor, base, popped, ending_digits, multiplier })
    }

    /// The same rule with a multiplier of your own, right or wrong. A
    /// negative one adds.
    pub fn with_multiplier(self, multiplier: impl ToNumber) -> Result<Self> {
        Ok(Self { multiplier: bounded(multiplier)?, ..self })
    }

    /// The number that we test for.
    pub fn divisor(&self) -> &BigInt {
        &self.divisor
    }

    /// The base in which digits are popped.
    pub fn base(&self) -> u32 {
        self.base
    }

    /// What the popped digit is multiplied by.
    pub fn multiplier(&self) -> &BigInt {
        &self.multiplier
    }

    /// The part of the divisor that shares no factor with the base.
    pub fn popped_divisor(&self) -> &BigInt {
        &self.popped
    }

    /// The other part, which the number's ending settles.
    pub fn ending_divisor(&self) -> BigInt {
        &self.divisor / &self.popped
    }

    /// How many digits that ending has.
    pub fn ending_digits(&self) -> u32 {
        self.ending_digits
    }

    /// Whether another round is called for. Below base × divisor a round
    /// may not shrink the number, and a divisor of 1 needs none.
    pub fn applies_to(&self, number: &BigInt) -> bool {
        !self.popped.is_one() && *number >= &self.popped * self.base
    }

    /// The result of one round, with its sign still on.
    pub(crate) fn round(&self, number: &BigInt) -> BigInt {
        let (rest, digit) = number.div_mod_floor(&self.base.into());
        rest - digit * self.multiplier()
    }
}

pub(super) fn check_base(base: u32) -> Result<()> {
    if base < 2 {
        refuse!(BadInput, "A base must be 2 or more, not {base}.");
    }
    Ok(())
}

fn bounded(number: impl ToNumber) -> Result<BigInt> {
    let number = number.to_integer()?;
    if number.abs() >= BigInt::from(10).pow(Rule::MAX_DIGITS) {
        refuse!(
            TooLarge,
            "{} is too long for a rule. The limit is {} digits.",
            brief(&number),
            quantity(Rule::MAX_DIGITS),
        );
    }
    Ok(number)
}
