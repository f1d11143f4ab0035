//! What the reader did: the button's action and value, and the form's fields.

use super::action::Action;
use crate::Result;
use crate::error::refuse;
use crate::numbers::ToNumber;
use crate::numbers::ranges::within;
use crate::words::{brief, list};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Default, Deserialize)]
pub(crate) struct Input(BTreeMap<String, String>);

impl Input {
    pub fn action<A: Action>(&self) -> A {
        A::parse(self.text("do"))
    }

    pub fn is<A: Action>(&self, action: A) -> bool {
        self.action::<A>() == action
    }

    /// Whether there is no action, as when a widget is first shown.
    pub fn is_blank(&self) -> bool {
        self.text("do").is_empty()
    }

    /// A field's trimmed text, or "" if the field is missing.
    pub fn text(&self, name: &str) -> &str {
        self.verbatim(name).trim()
    }

    /// A field's untrimmed text. In a table, whitespace may delimit empty
    /// cells.
    pub fn verbatim(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// A field, or what it is `now` if the request does not mention it.
    pub fn text_or(&self, name: &str, now: impl ToString) -> String {
        self.0.get(name).map_or(now.to_string(), |text| text.trim().to_owned())
    }

    /// Like `text_or`, but fails if the field is present and empty.
    pub fn required_or(
        &self,
        name: &str,
        what: &str,
        now: &str,
    ) -> Result<String> {
        let is_given = self.0.contains_key(name);
        Ok(if is_given { self.required(name, what)? } else { now }.to_owned())
    }

    pub fn number_or(
        &self,
        name: &str,
        what: &str,
        range: RangeInclusive<u32>,
        now: u32,
    ) -> Result<u32> {
        let is_given = self.0.contains_key(name);
        if is_given { self.number(name, what, range) } else { Ok(now) }
    }

    /// The value in `choices` that a field names, or `now` if it is missing.
    pub fn choice<T: Copy>(
        &self,
        name: &str,
        choices: &[(&str, T)],
        now: T,
    ) -> Result<T> {
        let Some(text) = self.0.get(name) else { return Ok(now) };
        match choices.iter().find(|(word, _)| word == text) {
            Some(&(_, choice)) => Ok(choice),
            None => {
                let words =
                    Vec::from_iter(choices.iter().map(|choice| choice.0));
                let (words, text) = (list(&words, "or"), brief(text));
                refuse!(
                    BadInput,
                    "The setting `{name}` can be {words}, not {text:?}."
                )
            }
        }
    }

    /// A field that must not be empty. `what` names it at the start of the
    /// error message.
    pub fn required(&self, name: &str, what: &str) -> Result<&str> {
        match self.text(name) {
            "" => refuse!(BadInput, "{what} is missing. Type it in its box."),
            text => Ok(text),
        }
    }

    pub fn number(
        &self,
        name: &str,
        what: &str,
        range: RangeInclusive<u32>,
    ) -> Result<u32> {
        within(self.required(name, what)?.to_integer()?, what, range)
    }

    /// A random seed from the page, since the library has no source of entropy.
    pub fn seed(&self) -> u64 {
        self.text("seed").parse().unwrap_or(0)
    }
}
