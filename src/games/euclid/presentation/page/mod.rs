//! The widget, worksheet and answer boxes for Euclid's game.

mod answers;
mod board;
mod worksheet;

use super::playable::Euclid;
use crate::games::playable::Playable;
use crate::widget::game::Match;
use crate::widget::topic::{Topic, named};
use crate::widget::worksheet::Worksheet;

pub const TOPIC: Topic = Topic {
    widgets: &[named::<Match<Euclid>>(Euclid::NAME)],
    worksheets: &[Worksheet {
        name: "euclid",
        title: "Euclid's game",
        sheet: worksheet::euclid,
    }],
    answer_boxes: answers::BOXES,
};
