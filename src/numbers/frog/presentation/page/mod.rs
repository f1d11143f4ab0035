//! The widgets, worksheet and answer boxes for the frog.

mod answers;
mod hop;
mod stepper;
mod worksheet;

use crate::widget::stepper::Stepper;
use crate::widget::topic::{Topic, named};
use crate::widget::worksheet::Worksheet;

pub const TOPIC: Topic = Topic {
    widgets: &[
        named::<Stepper<stepper::Frog>>("frog"),
        named::<hop::Hop>("hop"),
    ],
    worksheets: &[Worksheet {
        name: "frog",
        title: "The frog",
        sheet: worksheet::frog,
    }],
    answer_boxes: answers::BOXES,
};
