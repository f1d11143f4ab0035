//! The answer boxes for continued fractions.

use crate::Result;
use crate::numbers::fractions::{ContinuedFraction, best, expand};
use crate::widget::answer_box::AnswerBox;
use crate::widget::typed;

pub const BOXES: &[AnswerBox] = &[
    AnswerBox {
        name: "staircase",
        label: "The ordinary fraction",
        wanted: "one fraction, such as 7/5",
        judge: |text| {
            let right = ContinuedFraction::new([1, 2, 3, 4])?.value();
            Ok(typed::fraction(text, &["fraction", "equals", "x ="])? == right)
        },
    },
    AnswerBox {
        name: "upside-down",
        label: "The terms",
        wanted: "all the terms in order, such as [1; 2, 3]",
        judge: |text| {
            // Round brackets inside would mean terms that repeat.
            let between = ["[", "]", ":", "-", "then"];
            let terms = typed::numbers(text, &["terms", "31/73"], &between)?;
            let given = ContinuedFraction::new(terms)?;
            Ok(expand(given.value())? == expand("31/73")?)
        },
    },
    AnswerBox {
        name: "calculator",
        label: "The fraction",
        wanted: "one fraction, such as 7/5",
        judge: calculator,
    },
];

/// The exercise asks for two numbers, so "17 and 6" answers it too.
fn calculator(text: &str) -> Result<bool> {
    let around = ["fraction", "numbers", "0.3529412 =", "= 0.3529412"];
    let right = best("0.3529412", 1000)?;
    if let Ok(&[a, b]) = typed::numbers(text, &around, &[]).as_deref() {
        let (top, bottom) = right.as_ratio()?;
        return Ok(a.min(b) > 0 && top * a.max(b) == bottom * a.min(b));
    }
    Ok(typed::fraction(text, &around)? == right)
}
