//! The checker for an exercise that is written in Markdown alone.

use super::Verdict;
use super::attempt::attempt;
use super::trial::wrong_answer;
use crate::words::{brief_by, quantity};
use std::fmt::Debug;
use std::str::Lines;

/// Compares a function's answers with a list of right ones, in order.
///
/// The build writes a call to this for each exercise that has a block of
/// inputs, and takes the right answers from the exercise's solution.
///
/// ```
/// use perfect_play::exercises::Cases;
///
/// let mut cases = Cases::new("0\n1\n4");
/// for n in 0..3 {
///     cases.check(&format!("square({n})"), || n + n);
/// }
/// assert_eq!(
///     cases.verdict().to_string(),
///     "Not yet. For square(1), your function gives 2, and the answer is 1.",
/// );
/// ```
#[derive(Debug)]
pub struct Cases<'a> {
    answers: Lines<'a>,
    passed: usize,
    failure: Option<Verdict>,
}

impl<'a> Cases<'a> {
    /// Takes the right answers, one on each line, as `{:?}` writes them.
    pub fn new(answers: &'a str) -> Self {
        Self { answers: answers.lines(), passed: 0, failure: None }
    }

    /// Tries the next case, unless one has failed. `call` names it. Decimals
    /// may differ by a part in a billion, since rounding depends on the method.
    pub fn check<T: Debug>(&mut self, call: &str, yours: impl FnOnce() -> T) {
        if self.failure.is_some() {
            return;
        }
        let right = self.answers.next().unwrap_or("missing");
        let has_decimals = ["f32", "f64"]
            .iter()
            .any(|name| std::any::type_name::<T>().contains(name));
        let fault = match attempt(yours).map(|answer| format!("{answer:?}")) {
            Ok(text)
                if text == right || has_decimals && is_close(&text, right) =>
            {
                self.passed += 1;
                return;
            }
            Ok(text) => wrong_answer(&text, right),
            Err(panic) => panic,
        };
        let call = brief_by(call, 300);
        self.failure = Some(Verdict::wrong(format!("For {call}, {fault}")));
    }

    /// The first case that failed, or else how many passed.
    pub fn verdict(self) -> Verdict {
        self.failure.unwrap_or_else(|| {
            Verdict::right(match self.passed {
                1 => "It passes on the one case.".to_owned(),
                all => format!("It passes on all {} cases.", quantity(all)),
            })
        })
    }
}

/// Whether two values, as `{:?}` writes them, differ only by rounding.
fn is_close(ours: &str, theirs: &str) -> bool {
    const MARKS: [char; 5] = ['(', ')', '[', ']', ','];
    let decimal = |part: &str| {
        part.trim().parse::<f64>().ok().filter(|_| part.contains(['.', 'e']))
    };
    let is_same = |(a, b): (&str, &str)| match (decimal(a), decimal(b)) {
        (Some(a), Some(b)) => (a - b).abs() <= 1e-9 * b.abs().max(1e-3),
        _ => a == b,
    };
    ours.matches(MARKS).eq(theirs.matches(MARKS))
        && ours.split(MARKS).zip(theirs.split(MARKS)).all(is_same)
}
