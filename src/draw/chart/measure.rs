//! What can be charted.

use crate::games::Player;
use crate::numbers::Number;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

/// Anything that a [`Chart`](crate::figures::Chart) can place, with no cast.
///
/// That is a number of any type, or a name: some text, a `bool` or a
/// [`Player`]. Names are placed in the order in which they first appear. A
/// `None` or an `Err` has no place.
pub trait Measure {
    #[doc(hidden)]
    fn measure(&self) -> Value;
}

/// A measured value. It is not exported, which seals the trait [`Measure`].
pub enum Value {
    Number(f64),
    Name(String),
    Flag(bool),
}

impl Value {
    const MISSING: Self = Self::Number(f64::NAN);

    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

macro_rules! measure {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {$(
        impl Measure for $kind {
            fn measure(&self) -> Value {
                let $it = self;
                $value
            }
        }
    )+};
}

measure!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64,
    BigInt, BigUint
    => |number| number.to_f64().map_or(Value::MISSING, Value::Number)
);
measure!(Number => |exact| Value::Number(exact.approximate()));
measure!(str, String, char, Player => |name| Value::Name(name.to_string()));
measure!(bool => |flag| Value::Flag(*flag));

impl<T: Measure + ?Sized> Measure for &T {
    fn measure(&self) -> Value {
        T::measure(self)
    }
}

impl<T: Measure> Measure for Option<T> {
    fn measure(&self) -> Value {
        self.as_ref().map_or(Value::MISSING, T::measure)
    }
}

impl<T: Measure, E> Measure for Result<T, E> {
    fn measure(&self) -> Value {
        self.as_ref().ok().measure()
    }
}
