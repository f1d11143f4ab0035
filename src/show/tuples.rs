//! How tuples are shown. They are the way to end a cell on several things.

use super::collections::stack;
use super::{Output, Show};
use serde_json::Value;
use std::fmt::Debug;

/// Plain values are shown as `(a, b)`. Sentences and figures are stacked.
fn tuple(parts: Vec<Output>) -> Output {
    match parts.iter().map(Output::as_item).collect::<Option<Vec<_>>>() {
        Some(items) => Output::text(format!("({})", items.join(", "))),
        None => stack(parts),
    }
}

macro_rules! show_tuple {
    ($($kind:ident $index:tt),+) => {
        impl<$($kind: Show),+> Show for ($($kind,)+) {
            fn show(&self) -> Output {
                tuple(vec![$(self.$index.show()),+])
            }

            fn show_as_data(&self) -> Value {
                Value::Array(vec![$(self.$index.show_as_data()),+])
            }
        }
    };
}

show_tuple!(A 0, B 1);
show_tuple!(A 0, B 1, C 2);
show_tuple!(A 0, B 1, C 2, D 3);

/// A tuple whose part at `ODD` has only `Debug`. It is for the kernel and the
/// page to call, and is not stable.
///
/// Method resolution tries `&self` before `&mut self`. So a tuple that is
/// [`Show`] never uses this trait, and any other matches at most one `ODD`.
pub trait PartlyShown<const ODD: usize> {
    /// The tuple, with that part as `Debug` writes it.
    fn show_partly(&self) -> Output;

    /// As [`Show::evcxr_display`].
    fn evcxr_display(&mut self) {
        Show::evcxr_display(&self.show_partly());
    }
}

macro_rules! show_partly {
    ($($before:ident $b:tt),* ; $odd:tt ; $($after:ident $a:tt),*) => {
        impl<$($before: Show,)* Odd: Debug, $($after: Show),*> PartlyShown<$odd>
            for ($($before,)* Odd, $($after),*)
        {
            fn show_partly(&self) -> Output {
                let odd = Output::text(format!("{:?}", self.$odd));
                tuple(vec![$(self.$b.show(),)* odd, $(self.$a.show()),*])
            }
        }
    };
}

show_partly!(; 0; B 1);
show_partly!(A 0; 1;);
show_partly!(; 0; B 1, C 2);
show_partly!(A 0; 1; C 2);
show_partly!(A 0, B 1; 2;);
show_partly!(; 0; B 1, C 2, D 3);
show_partly!(A 0; 1; C 2, D 3);
show_partly!(A 0, B 1; 2; D 3);
show_partly!(A 0, B 1, C 2; 3;);
