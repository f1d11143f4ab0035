//! What a topic adds to the page.

use super::Widget;
use super::answer_box::AnswerBox;
use super::protocol::{Reply, Request, handle};
use super::worksheet::Worksheet;
use crate::Result;

/// Each topic has one, which `src/topics.rs` lists.
pub struct Topic {
    pub widgets: &'static [Named],
    pub worksheets: &'static [Worksheet],
    pub answer_boxes: &'static [AnswerBox],
}

/// A widget, under the name that chapters and links give it.
pub struct Named {
    pub name: &'static str,
    pub handle: fn(&Request) -> Result<Reply>,
}

pub const fn named<W: Widget>(name: &'static str) -> Named {
    Named { name, handle: handle::<W> }
}
