//! Boxes that check the answers to the exercises by hand.

mod boxes;
pub(super) mod read;

use super::html::{button, div, form, labelled, paragraph, text_box};
use super::{Input, View, Widget};
use crate::error::refuse;
use crate::words::{brief, list};
use crate::{ErrorKind, Result};
use boxes::{AnswerBox, BOXES};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    name: String,
    typed: String,
}

impl Default for Check {
    fn default() -> Self {
        Self { name: BOXES[0].name.to_owned(), typed: String::new() }
    }
}

impl Widget for Check {
    fn act(&mut self, input: &Input) -> Result<()> {
        self.name = input.text_or("name", &self.name);
        if input.verb() == "check" {
            self.typed = input.required("answer", "Your answer")?.to_owned();
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let Some(AnswerBox { label, wanted, judge, .. }) =
            BOXES.iter().find(|entry| entry.name == self.name)
        else {
            refuse!(
                BadInput,
                "The boxes are {}.",
                list(&BOXES.map(|entry| entry.name), "and")
            );
        };
        let typed = brief(&self.typed);
        let (class, status) = match (!typed.is_empty())
            .then(|| judge(&self.typed))
        {
            None => ("verdict", String::new()),
            Some(Ok(true)) => ("verdict", format!("Correct: {typed}")),
            Some(Ok(false)) => ("verdict wrong", format!("Not yet: {typed}")),
            Some(Err(error)) if error.kind() == ErrorKind::BadInput => {
                ("verdict wrong", format!("{error} Type {wanted}."))
            }
            Some(Err(error)) => ("verdict wrong", format!("Not yet. {error}")),
        };
        let answer = form()
            .with(labelled(label, text_box("answer", &self.typed, 14)))
            .with(button("check", "Check").flag("data-repeats", true));
        let body = div("check").with(answer).with(paragraph(class, &status));
        Ok(View { status, body })
    }
}
