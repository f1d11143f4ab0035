//! What a button asks a widget to do. Each widget has an enum of its own.

use std::fmt::Display;

/// In HTML and in requests, an action is written as its name in lower case.
pub trait Action: Copy + Display + PartialEq {
    fn parse(name: &str) -> Self;
}

/// Declares an enum of actions, with an extra variant `Other` to which any
/// unknown name parses.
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
    /// The actions that the page or the toolkit sends. To handle one, a widget
    /// declares an action of the same name.
    pub enum Common { Set, Share, Undo, Tap }
}
