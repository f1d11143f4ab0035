//! The widget, worksheet and answer boxes for divisibility.

mod answers;
mod stepper;
mod worksheet;

use crate::widget::stepper::Stepper;
use crate::widget::topic::{Topic, named};
use crate::widget::worksheet::Worksheet;

pub const TOPIC: Topic = Topic {
    widgets: &[named::<Stepper<stepper::Divisible>>("divisible")],
    worksheets: &[Worksheet {
        name: "divisibility",
        title: "Divisibility by 7 and 11",
        sheet: worksheet::divisibility,
    }],
    answer_boxes: answers::BOXES,
};
