//! What a button asks a widget to do. Each widget has an enum of its own.

use std::fmt::Display;

/// In HTML, and in a request, an action is its name in small letters.
pub trait Action: Copy + Display + PartialEq {
    fn parse(name: &str) -> Self;
}

/// Declares an enum of actions. It also gets `Other`, for any name that is not
/// its own.
macro_rules! actions {
    ($(#[$doc:meta])* $vis:vis enum $name:ident { $($action:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $vis enum $name { $($action,)+ Other }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&format!("{self:?}").to_lowercase())
            }
        }

        impl $crate::widget::action::Action for $name {
            fn parse(name: &str) -> Self {
                let mut all = [$(Self::$action),+].into_iter();
                all.find(|it| it.to_string() == name).unwrap_or(Self::Other)
            }
        }
    };
}
pub(crate) use actions;

actions! {
    /// Those that the page or the toolkit sends. A widget that takes one has an
    /// action of the same name.
    pub enum Common { Set, Share, Undo, Tap }
}
