//! How everyday values are shown: numbers, options, results and figures.

use super::output::Block;
use super::{Output, Show, Table};
use crate::draw::{Chart, Figure};
use crate::games::Player;
use crate::words::quantity;
use crate::{Budget, Error};
use plotters::evcxr::SVGWrapper;
use serde_json::{Number, Value};
use std::fmt::Display;

macro_rules! show_as_printed {
    ($($kind:ty),+ => $data:expr) => {$(
        impl Show for $kind {
            fn show(&self) -> Output {
                Output::text(self.to_string())
            }

            fn show_as_data(&self) -> Value {
                $data(self.to_string())
            }
        }
    )+};
}

show_as_printed!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => whole
);
show_as_printed!(f32, f64 => decimal);
show_as_printed!(bool => |text| Value::Bool(text == "true"));
show_as_printed!(char, str, String, Player => Value::String);

/// An integer as JSON. Past 64 bits it is a string, so that no parser rounds
/// it.
fn whole(digits: String) -> Value {
    let number = digits.parse().ok().and_then(Number::from_i128);
    number.map_or(Value::String(digits), Value::Number)
}

/// JSON has no number for NaN or infinity.
fn decimal(digits: String) -> Value {
    let number = digits.parse().ok().and_then(Number::from_f64);
    number.map_or(Value::String(digits), Value::Number)
}

impl Show for () {
    fn show(&self) -> Output {
        Output::default()
    }
}

impl<T: Show + ?Sized> Show for &T {
    fn show(&self) -> Output {
        T::show(self)
    }

    fn show_as_data(&self) -> Value {
        T::show_as_data(self)
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> Output {
        self.as_ref().map_or_else(|| Output::text("none"), T::show)
    }

    fn show_as_data(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::show_as_data)
    }
}

/// An error is shown as its message, so a cell can end on a failed call.
impl<T: Show, E: Display> Show for Result<T, E> {
    fn show(&self) -> Output {
        match self {
            Ok(value) => value.show(),
            Err(error) => Output::refusal(error.to_string()),
        }
    }

    fn show_as_data(&self) -> Value {
        self.as_ref().map_or_else(|e| e.to_string().into(), T::show_as_data)
    }
}

impl Show for Error {
    fn show(&self) -> Output {
        Output::refusal(self.to_string())
    }
}

impl Show for Value {
    fn show(&self) -> Output {
        Output::text(self.to_string())
    }

    fn show_as_data(&self) -> Value {
        self.clone()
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
        self.refusal().map_or_else(|| self.figure().into(), Output::refusal)
    }
}

/// The result of plotters' `evcxr_figure`, which exposes its SVG only through
/// `Debug`.
impl Show for SVGWrapper {
    fn show(&self) -> Output {
        let all = format!("{self:?}");
        let start = all.find("<svg").unwrap_or(0);
        let end = all.rfind("</div>").unwrap_or(all.len());
        Output { blocks: vec![Block::Image(all[start..end].to_owned())] }
    }
}

impl Show for Budget {
    fn show(&self) -> Output {
        let (spent, limit) = (quantity(self.spent()), quantity(self.limit()));
        Output::text(format!("Steps taken: {spent}, of {limit} allowed."))
    }
}
