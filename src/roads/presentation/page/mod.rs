//! The widgets, worksheets and answer boxes for maps, routes and trees.

mod answers;
mod controls;
mod drive;
mod editor;
mod effects;
pub mod import;
pub mod map_cache;
mod maps;
mod network;
mod race;
mod route;
mod tree;
mod worksheet;

use crate::widget::stepper::Stepper;
use crate::widget::topic::{Topic, named};
use crate::widget::worksheet::Worksheet;

pub const TOPIC: Topic = Topic {
    widgets: &[
        named::<drive::Drive>("drive"),
        named::<Stepper<route::Route>>("route"),
        named::<Stepper<race::Race>>("race"),
        named::<network::Network>("network"),
        named::<Stepper<tree::Tree>>("tree"),
    ],
    worksheets: &[
        Worksheet {
            name: "shortest-path",
            title: "The shortest path",
            sheet: worksheet::shortest_path,
        },
        Worksheet {
            name: "spanning-tree",
            title: "Kruskal's algorithm",
            sheet: worksheet::spanning_tree,
        },
    ],
    answer_boxes: answers::BOXES,
};
