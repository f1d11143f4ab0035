//! Passes plain values between two WebAssembly modules, as 64-bit words through
//! one queue. Neither module can reach the other's memory.

use super::queue::{pop, push};

pub trait Give {
    fn give(&self);
}

pub trait Take {
    fn take() -> Self;
}

macro_rules! scalars {
    ($($kind:ty: $to:expr, $from:expr;)+) => {$(
        impl Give for $kind {
            fn give(&self) {
                push($to(*self))
            }
        }
        impl Take for $kind {
            fn take() -> Self {
                $from(pop())
            }
        }
    )+};
}

macro_rules! integers {
    ($($kind:ty)+) => { scalars! { $($kind: |n| n as u64, |word| word as $kind;)+ } };
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
scalars! {
    bool: u64::from, |word| word != 0;
    char: u64::from, |word| char::from_u32(word as u32).unwrap_or('?');
    f32: |x: f32| x.to_bits().into(), |word| f32::from_bits(word as u32);
    f64: f64::to_bits, f64::from_bits;
}

macro_rules! wide_integers {
    ($($kind:ty)+) => {$(
        impl Give for $kind {
            fn give(&self) {
                ((*self >> 64) as u64, *self as u64).give()
            }
        }
        impl Take for $kind {
            fn take() -> Self {
                (pop() as Self) << 64 | pop() as Self
            }
        }
    )+};
}
wide_integers!(u128 i128);

macro_rules! tuples {
    ($(($($part:ident $index:tt)*))+) => {$(
        impl<$($part: Give),*> Give for ($($part,)*) {
            fn give(&self) {
                $(self.$index.give();)*
            }
        }
        #[allow(clippy::unused_unit)]
        impl<$($part: Take),*> Take for ($($part,)*) {
            fn take() -> Self {
                ($(<$part as Take>::take(),)*)
            }
        }
    )+};
}
tuples! {
    () (A 0) (A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4)
    (A 0 B 1 C 2 D 3 E 4 F 5)
}

impl<T: Give + ?Sized> Give for &T {
    fn give(&self) {
        T::give(self)
    }
}

impl<T: Give> Give for [T] {
    fn give(&self) {
        self.len().give();
        self.iter().for_each(T::give);
    }
}

impl<T: Give> Give for Vec<T> {
    fn give(&self) {
        self[..].give()
    }
}

impl<T: Take> Take for Vec<T> {
    fn take() -> Self {
        (0..pop()).map(|_| T::take()).collect()
    }
}

impl<T: Give, const N: usize> Give for [T; N] {
    fn give(&self) {
        self.iter().for_each(T::give)
    }
}

impl<T: Take, const N: usize> Take for [T; N] {
    fn take() -> Self {
        std::array::from_fn(|_| T::take())
    }
}

impl<T: Give> Give for Option<T> {
    fn give(&self) {
        self.as_slice().give()
    }
}

impl<T: Take> Take for Option<T> {
    fn take() -> Self {
        (pop() != 0).then(T::take)
    }
}

impl Give for str {
    fn give(&self) {
        self.as_bytes().give()
    }
}

impl Give for String {
    fn give(&self) {
        self.as_str().give()
    }
}

impl Take for String {
    fn take() -> Self {
        Self::from_utf8_lossy(&Vec::take()).into_owned()
    }
}

// A reference inside another value has no owner, so what it refers to is leaked.
// The module's memory is freed when the run ends.
impl Take for &str {
    fn take() -> Self {
        String::take().leak()
    }
}

impl<T: Take> Take for &[T] {
    fn take() -> Self {
        Vec::take().leak()
    }
}

impl<T: Take> Take for &T {
    fn take() -> Self {
        Box::leak(Box::new(T::take()))
    }
}
