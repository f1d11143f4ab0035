//! The list of topics, from which the page gets its widgets, its worksheets
//! and its answer boxes.

use crate::widget::topic::Topic;
use crate::{games, numbers, roads};

/// In the book's order.
pub static TOPICS: &[Topic] = &[
    games::juniper::presentation::page::TOPIC,
    games::nim::presentation::page::TOPIC,
    games::euclid::presentation::page::TOPIC,
    numbers::divisibility::presentation::page::TOPIC,
    numbers::fractions::presentation::page::TOPIC,
    numbers::frog::presentation::page::TOPIC,
    roads::presentation::page::TOPIC,
];
