//! The widget that shows any topic's answer box.

use crate::error::refuse;
use crate::topics::TOPICS;
use crate::widget::action::actions;
use crate::widget::answer_box::AnswerBox;
use crate::widget::html::{button, div, form, labelled, paragraph, text_box};
use crate::widget::input::Input;
use crate::widget::{View, Widget};
use crate::words::{brief, list};
use crate::{ErrorKind, Result};
use serde::{Deserialize, Serialize};

actions! {
    enum Action { Check }
}

fn boxes() -> impl Iterator<Item = &'static AnswerBox> {
    TOPICS.iter().flat_map(|topic| topic.answer_boxes)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    name: String,
    typed: String,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            name: TOPICS[0].answer_boxes[0].name.to_owned(),
            typed: String::new(),
        }
    }
}

impl Widget for Check {
    fn act(&mut self, input: &Input) -> Result<()> {
        self.name = input.text_or("name", &self.name);
        if input.is(Action::Check) {
            self.typed = input.required("answer", "Your answer")?.to_owned();
        }
        Ok(())
    }

    fn view(&self) -> Result<View> {
        let Some(AnswerBox { label, wanted, judge, .. }) =
            boxes().find(|it| it.name == self.name)
        else {
            let names = Vec::from_iter(boxes().map(|it| it.name));
            refuse!(BadInput, "The boxes are {}.", list(&names, "and"));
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
            .with(button(Action::Check, "Check").flag("data-repeats", true));
        let body = div("check").with(answer).with(paragraph(class, &status));
        Ok(View { status, body })
    }
}
