//! Whatever a reader might pass where a number is wanted.

use super::number::{ToNumber, whole};
use super::read::{Wanted, read};
use super::{BigInt, Number};
use crate::Result;
use crate::error::refuse;

/// A float can be trusted to give back this many of the digits typed.
const FLOAT_DIGITS: usize = 15;

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl ToNumber for $kind {
            fn to_number(&self) -> Result<Number> {
                Ok(BigInt::from(*self).into())
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl ToNumber for BigInt {
    fn to_number(&self) -> Result<Number> {
        Ok(self.clone().into())
    }
}

impl ToNumber for Number {
    fn to_number(&self) -> Result<Number> {
        Ok(self.clone())
    }
}

impl ToNumber for str {
    fn to_number(&self) -> Result<Number> {
        read(self, Wanted::Any)
    }

    fn to_integer(&self) -> Result<BigInt> {
        whole(&read(self, Wanted::Whole)?, self.trim())
    }
}

impl ToNumber for String {
    fn to_number(&self) -> Result<Number> {
        self.as_str().to_number()
    }

    fn to_integer(&self) -> Result<BigInt> {
        self.as_str().to_integer()
    }
}

impl ToNumber for f64 {
    fn to_number(&self) -> Result<Number> {
        if !self.is_finite() {
            refuse!(
                BadInput,
                "{self} is not a number that can be written out."
            );
        }
        let text = format!("{self:e}");
        let digits = text.chars().take_while(|&letter| letter != 'e');
        if digits.filter(char::is_ascii_digit).count() > FLOAT_DIGITS {
            refuse!(
                BadInput,
                "The float {self} may have been rounded. Put the digits in \
                 quotes, like \"3.43\", to have them exactly."
            );
        }
        text.to_number()
    }

    fn to_integer(&self) -> Result<BigInt> {
        whole(&self.to_number()?, self)
    }
}

impl<T: ToNumber + ?Sized> ToNumber for &T {
    fn to_number(&self) -> Result<Number> {
        T::to_number(self)
    }

    fn to_integer(&self) -> Result<BigInt> {
        T::to_integer(self)
    }
}
