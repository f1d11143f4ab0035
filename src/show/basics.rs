//! How everyday values are shown: numbers, lists, options and results.

use super::{Output, Show, Table};
use crate::figures::{Chart, Figure};
use crate::games::Player;
use crate::words::{is_short, quantity, series_of};
use crate::{Budget, Error};
use std::fmt::Display;

/// A list of sentences or figures stops after this many.
const MAX_STACKED: usize = 12;

macro_rules! show_as_printed {
    ($($kind:ty),+) => {$(
        impl Show for $kind {
            fn show(&self) -> Output {
                Output::text(self.to_string())
            }
        }
    )+};
}

show_as_printed!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128);
show_as_printed!(isize, f32, f64, bool, char, str, String, Player);

impl Show for () {
    fn show(&self) -> Output {
        Output::default()
    }
}

impl<T: Show + ?Sized> Show for &T {
    fn show(&self) -> Output {
        T::show(self)
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> Output {
        self.as_ref().map_or_else(|| Output::text("none"), T::show)
    }
}

/// An error is shown as its sentence, so a cell can display a refusal.
impl<T: Show, E: Display> Show for Result<T, E> {
    fn show(&self) -> Output {
        match self {
            Ok(value) => value.show(),
            Err(error) => Output::refusal(error.to_string()),
        }
    }
}

impl Show for Error {
    fn show(&self) -> Output {
        Output::refusal(self.to_string())
    }
}

fn stack(outputs: impl IntoIterator<Item = Output>) -> Output {
    outputs.into_iter().fold(Output::default(), Output::then)
}

/// Bare values run on in a line. Sentences and figures are stacked.
impl<T: Show> Show for [T] {
    fn show(&self) -> Output {
        let first: Vec<_> =
            self.iter().take(MAX_STACKED).map(T::show).collect();
        if self.is_empty() {
            return Output::text("none");
        }
        if first.iter().any(|output| output.as_item().is_none()) {
            let left = self.len() - first.len();
            let rest = Output::text(format!("… and {} more.", quantity(left)));
            return stack(first.into_iter().chain((left > 0).then_some(rest)));
        }
        let mut line = series_of(self, |item| {
            let output = item.show();
            output.as_item().unwrap_or_else(|| output.to_text())
        });
        if !is_short(self) {
            line += &format!(" ({} in all)", quantity(self.len()));
        }
        Output::list(line)
    }
}

impl<T: Show> Show for Vec<T> {
    fn show(&self) -> Output {
        self.as_slice().show()
    }
}

impl<T: Show, const N: usize> Show for [T; N] {
    fn show(&self) -> Output {
        self.as_slice().show()
    }
}

fn tuple(parts: Vec<Output>) -> Output {
    match parts.iter().map(Output::as_item).collect::<Option<Vec<_>>>() {
        Some(items) => Output::text(format!("({})", items.join(", "))),
        None => stack(parts),
    }
}

/// A pair is the way to end a cell on both a sentence and a figure.
impl<A: Show, B: Show> Show for (A, B) {
    fn show(&self) -> Output {
        tuple(vec![self.0.show(), self.1.show()])
    }
}

impl<A: Show, B: Show, C: Show> Show for (A, B, C) {
    fn show(&self) -> Output {
        tuple(vec![self.0.show(), self.1.show(), self.2.show()])
    }
}

impl Show for Output {
    fn show(&self) -> Output {
        self.clone()
    }
}

impl Show for Table {
    fn show(&self) -> Output {
        self.clone().into()
    }
}

impl Show for Figure {
    fn show(&self) -> Output {
        self.clone().into()
    }
}

impl Show for Chart {
    fn show(&self) -> Output {
        self.figure().into()
    }
}

impl Show for Budget {
    fn show(&self) -> Output {
        let (spent, limit) = (quantity(self.spent()), quantity(self.limit()));
        Output::text(format!("Steps taken: {spent}, of {limit} allowed."))
    }
}
