//! The widgets, worksheets and answer boxes for Juniper Green.

mod answers;
mod atlas;
mod board;
mod boards;
mod chain;
mod pairs;
mod worksheet;

use super::playable::Juniper;
use crate::games::playable::Playable;
use crate::widget::game::Match;
use crate::widget::topic::{Topic, named};
use crate::widget::worksheet::Worksheet;

pub const TOPIC: Topic = Topic {
    widgets: &[
        named::<Match<Juniper>>(Juniper::NAME),
        named::<boards::Boards>("boards"),
        named::<atlas::AtlasPage>("atlas"),
        named::<chain::ChainBuilder>("chain"),
        named::<pairs::Pairs>("pairs"),
    ],
    worksheets: &[
        Worksheet {
            name: "juniper",
            title: "Juniper Green",
            sheet: worksheet::juniper,
        },
        Worksheet {
            name: "juniper-solved",
            title: "Every board, solved",
            sheet: worksheet::matchings,
        },
    ],
    answer_boxes: answers::BOXES,
};
