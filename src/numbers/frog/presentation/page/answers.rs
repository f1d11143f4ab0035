//! The answer boxes for the frog.

use crate::Budget;
use crate::numbers::frog::{Pond, count, list_routes};
use crate::widget::answer_box::{AnswerBox, is};
use crate::widget::typed::Phrases;

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "sunk",
        label: "Routes left",
        wanted: "the number of routes",
        judge: |text| {
            let around = [ROUTES, &["left", "remain", "remaining"]].concat();
            is(text, &around, count(&Pond::new(20, 1..=2)?.without([10])?)?)
        },
    },
    AnswerBox {
        name: "long-jumps",
        label: "Routes with three long jumps",
        wanted: "the number of routes",
        judge: |text| {
            let mut routes =
                list_routes(&Pond::new(20, 1..=2)?, &mut Budget::default())?;
            routes.retain(|route| {
                route.jumps().iter().filter(|&&jump| jump == 2).count() == 3
            });
            is(text, &[ROUTES, LONG_JUMPS].concat(), routes.len())
        },
    },
];

#[rustfmt::skip]
const ROUTES: Phrases = &[
    "routes", "route", "ways", "paths", "different", "possible", "of them",
    "to pad 20",
];

#[rustfmt::skip]
const LONG_JUMPS: Phrases = &[
    "of 10946", "out of 10946", "of the 10946", "with three long jumps",
    "with 3 long jumps", "have three long jumps", "have 3 long jumps",
];
