//! HTML in which text can only be text, and the controls made from it.
//!
//! The page sends an [`Input`](crate::widget::input::Input) when a button with a
//! `data-do` is pressed, along with the fields of the button's form.

use super::action::{Action, Common};
use crate::show::Show;
use html_escape::{encode_double_quoted_attribute, encode_text};
use std::fmt::{self, Display};

/// One element. Names are fixed in the source, and all else is escaped.
#[must_use]
pub(crate) struct Html {
    name: &'static str,
    attributes: String,
    content: String,
}

pub(crate) fn tag(name: &'static str) -> Html {
    Html { name, attributes: String::new(), content: String::new() }
}

impl Html {
    pub fn set(mut self, name: &'static str, value: impl Display) -> Self {
        let value = value.to_string();
        let value = encode_double_quoted_attribute(&value);
        self.attributes += &format!(" {name}=\"{value}\"");
        self
    }

    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        if is_on { self.set(name, "") } else { self }
    }

    pub fn text(mut self, text: impl Display) -> Self {
        self.content += &encode_text(&text.to_string());
        self
    }

    pub fn with(self, child: Html) -> Self {
        self.with_all([child])
    }

    pub fn with_all(mut self, all: impl IntoIterator<Item = Html>) -> Self {
        self.content.extend(all.into_iter().map(|child| child.to_string()));
        self
    }

    /// A result or a figure, just as a cell would show it.
    pub fn showing(mut self, value: &dyn Show) -> Self {
        self.content += &value.show().to_html_with(|_| String::new());
        self
    }

    /// Each press of it, or of a button in it, counts. Other buttons ignore
    /// the second half of a double tap.
    pub fn repeating(self) -> Self {
        self.flag("data-repeats", true)
    }

    /// It can still hold the keyboard's place, which `disabled` would lose.
    pub fn usable(self, is_usable: bool) -> Self {
        if is_usable { self } else { self.set("aria-disabled", true) }
    }
}

impl Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, attributes, content } = self;
        match *name {
            "input" => write!(f, "<input{attributes}>"),
            _ => write!(f, "<{name}{attributes}>{content}</{name}>"),
        }
    }
}

pub(crate) fn div(class: &str) -> Html {
    tag("div").set("class", class)
}

pub(crate) fn paragraph(class: &str, text: impl Display) -> Html {
    tag("p").set("class", class).text(text)
}

pub(crate) fn button(action: impl Action, text: impl Display) -> Html {
    tag("button").set("data-do", action).text(text)
}

pub(crate) fn undo_button(is_usable: bool) -> Html {
    button(Common::Undo, "Undo").repeating().usable(is_usable)
}

/// A button among the settings that throws the game away. Enter in one of
/// their boxes does not press it.
pub(crate) fn restart_button(action: impl Action, text: impl Display) -> Html {
    button(action, text).set("type", "button")
}

/// One of many buttons that share an action.
pub(crate) fn key(
    action: impl Action,
    value: impl Display,
    text: impl Display,
) -> Html {
    button(action, text).set("value", value)
}

/// Keys that are one stop for Tab, with the arrow keys to move among them.
pub(crate) fn keypad(class: &str, name: &str) -> Html {
    div(class).set("role", "toolbar").set("aria-label", name)
}

/// Enter presses its first button.
pub(crate) fn form() -> Html {
    tag("form").set("class", "row")
}

/// A form that sends the action `set` as soon as a field is changed.
pub(crate) fn settings() -> Html {
    form().set("data-do", Common::Set)
}

pub(crate) fn labelled(label: &str, control: Html) -> Html {
    tag("label").with(tag("span").text(label)).with(control)
}

pub(crate) fn text_box(name: &str, value: impl Display, width: u32) -> Html {
    let input = tag("input").set("name", name).set("value", value);
    input.set("size", width).set("autocomplete", "off").set("spellcheck", false)
}

pub(crate) fn number_box(name: &str, value: impl Display, width: u32) -> Html {
    text_box(name, value, width).set("inputmode", "numeric")
}

/// A list of `(value, text)` to choose from.
pub(crate) fn menu(
    name: &str,
    chosen: impl Display,
    options: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> Html {
    let option = |(value, text): (_, _)| {
        let is_chosen = format!("{value}") == chosen.to_string();
        tag("option").set("value", value).flag("selected", is_chosen).text(text)
    };
    tag("select").set("name", name).with_all(options.into_iter().map(option))
}

/// A box with its own scroll bar, which starts at its end.
pub(crate) fn listing(name: &str, content: Html) -> Html {
    let listing = div("listing").set("tabindex", 0).set("role", "group");
    listing.set("aria-label", name).with(content)
}

pub(crate) fn fold(summary: &str) -> Html {
    tag("details").with(tag("summary").text(summary))
}

/// It gives something away, so a teacher's link can hide it.
pub(crate) fn help_button(action: impl Action, text: impl Display) -> Html {
    button(action, text).set("class", "help")
}

/// The field `one_way`. With an `action`, it takes effect when it is changed.
pub(crate) fn tick_box(
    label: &str,
    is_on: bool,
    action: Option<impl Action>,
) -> Html {
    let input = tag("input").set("type", "checkbox").set("name", "one_way");
    let input =
        action.into_iter().fold(input, |it, action| it.set("data-do", action));
    tag("label")
        .set("class", "tick")
        .with(input.flag("checked", is_on))
        .text(label)
}
