//! The answer boxes for divisibility.

use crate::Result;
use crate::numbers::divisibility::{Rule, test};
use crate::widget::answer_box::AnswerBox;
use crate::widget::typed::{self, Replies};

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "270102",
        label: "Your answer: yes or no",
        wanted: "yes or no",
        judge: |text| divides(text, 7, 270_102),
    },
    AnswerBox {
        name: "86415",
        label: "86415: yes or no",
        wanted: "yes or no",
        judge: |text| divides(text, 7, 86_415),
    },
    AnswerBox {
        name: "918082",
        label: "918082: yes or no",
        wanted: "yes or no",
        judge: |text| divides(text, 11, 918_082),
    },
];

fn divides(text: &str, divisor: u32, number: u32) -> Result<bool> {
    let (of, by) = (format!("of {divisor}"), format!("by {divisor}"));
    let replies = Replies {
        yes: &["it is", "multiple", "divisible"],
        no: &[],
        neutral: &["it", "it's", "its", "a", &number.to_string(), &of, &by],
    };
    let is_multiple = test(number, &Rule::new(divisor)?)?.is_divisible();
    Ok(typed::yes(text, &replies)? == is_multiple)
}
