//! Each starter fails, each solution passes, and a typical slip is caught.

use crate::serve::{codes, serve_the_book};
use crate::support::{ROOT, assert_has, between, read};

/// For each checker: a part of the printed solution, the slip to put in its
/// place, and the smallest case that shows it.
#[rustfmt::skip]
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("replies", "!moves.contains(&number)", "number != last",
     "On the board of 2, after 2, 1, your function gives [2]"),
    ("corridors", "game.is_free(2 * p) && game.is_free(3 * p)", "game.is_free(*p)",
     "On the board of 111, after 58, 2, you take 58, which is illegal."),
    ("matching", "partners(&a).into_iter().min_by_key(choice).unwrap()", "partners(&a)[0]",
     "On the board of 32, you make 13 pairs"),
    ("strategy", "Class::Spare", "Class::Barrier",
     "On the board of 3, at the start, your function panics"),
    ("marienbad", "u64::from(all_short)", "0",
     "From (2), your first move leaves (0), and that loses the game."),
    ("at_most_three", "size % 4", "size % 3",
     "From (3), your function panics"),
    ("squares", "while b > 0", "while b > 0 && a != b",
     "For the rectangle 1 by 1, your function gives 0"),
    ("cole_davie", "smaller * (smaller - rest) < rest * rest", "2 * smaller <= 3 * rest",
     "From (8, 5), your move is illegal."),
    ("adding_rule", "(10 * m) % divisor == 1", "(10 * m + 1) % divisor == 0",
     "For 3, your multiplier is 2. A round turns 11 into 3"),
    ("remainder_by_eleven", ".rev()", "",
     "For 10, your function gives 1, and the answer is 10."),
    ("terms", "top.div_euclid(bottom)", "top / bottom",
     "For -1/2, your function gives [0, 2], and the answer is [-1, 2]."),
    ("period", "(p, q) != start", "p != start.0",
     "For √3, your function gives [1], and the answer is [1, 2]."),
    ("tired", "2 => 2", "2 => 1",
     "For pad 2, your function gives 1, and the answer is 2."),
    ("fewest_jumps", "ways.min()", "ways.max()",
     "With 2 pads and jumps of 1 or 2, your function gives Some(2)"),
    ("shortest", "changed = true;\n            }", "changed = search.route().is_none();\n}",
     "On a map of 4 towns, from A to D, your route A, D has a length of"),
    ("cyclist", "limits.sort();", "",
     "On a map of 3 towns, from A to C, your route A, C has a longest road of 2."),
    ("closes_loop", "waiting.push(road.to);", "if town == a { waiting.push(road.to) }",
     "On a map of 4 towns, for a road from C to D, your function gives false"),
    ("spanning_tree", "joined.iter()", "joined.iter().rev().take(1)",
     "On a map of 3 towns, you build the roads below. The road A–C would join"),
];

pub struct Exercise {
    starter: String,
    solution: String,
}

/// The coding exercises of a chapter, from its Markdown.
pub fn exercises(chapter: &str) -> Vec<Exercise> {
    let source = read(format!("{ROOT}/book/{chapter}.md"));
    let parse = |text: &str| {
        let (starter, rest) = text.split_once("\n```").unwrap();
        let folds = between(rest, "<details>\n<summary>", "</details>");
        assert!(
            folds[0].starts_with("Hint") && folds[1].starts_with("Solution")
        );
        let solution = between(folds[1], "```rust,ignore\n", "\n```")[0];
        Exercise { starter: starter.into(), solution: solution.into() }
    };
    source.split("```rust,exercise\n").skip(1).map(parse).collect()
}

impl Exercise {
    /// A wrong answer and then the solution, each with part of its verdict.
    pub fn answers(&self) -> [(String, &'static str); 2] {
        let checker = between(&self.starter, "\ncheck::", "(")[0];
        assert_eq!(self.solution.lines().last(), self.starter.lines().last());
        let slip = SLIPS.iter().find(|slip| slip.0 == checker);
        let &(_, right, wrong, case) =
            slip.unwrap_or_else(|| panic!("add a slip for {checker}"));
        assert_has(&self.solution, right);
        [
            (self.solution.replace(right, wrong), case),
            (self.solution.clone(), "Correct. "),
        ]
    }
}

fn numbered_chapters() -> Vec<String> {
    let summary = read(format!("{ROOT}/book/SUMMARY.md"));
    let entries = summary.lines().filter(|line| line.starts_with("- ["));
    entries.map(|line| between(line, "](", ".md")[0].to_owned()).collect()
}

#[test]
fn each_chapter_has_three_to_six_exercises_and_two_are_coded() {
    assert!(!numbered_chapters().is_empty());
    for chapter in numbered_chapters() {
        let source = read(format!("{ROOT}/book/{chapter}.md"));
        let section = between(&source, "## Exercises", "## Sources")[0];
        let has = |number: &u32| section.contains(&format!("\n{number}. *"));
        assert!((3..=6).contains(&(1..).take_while(has).count()), "{chapter}");
        assert!(exercises(&chapter).len() >= 2, "{chapter}");
    }
}

#[test]
fn each_starter_fails_each_solution_passes_and_each_slip_is_drawn() {
    let server = serve_the_book("exercises");
    let mut faults = Vec::new();
    for chapter in numbered_chapters() {
        let codes = codes(&chapter);
        for exercise in exercises(&chapter) {
            let above =
                codes.iter().take_while(|&code| *code != exercise.starter);
            let above: Vec<_> = above.map(String::as_str).collect();
            let starter = (exercise.starter.clone(), "Not yet. ");
            for (code, verdict) in
                [starter].into_iter().chain(exercise.answers())
            {
                let html = server.output(&[&above[..], &[&code]].concat());
                let is_drawn =
                    html.contains("Not yet. ") && html.contains("<svg ");
                if !html.contains(verdict)
                    || is_drawn == (verdict == "Correct. ")
                {
                    faults.push(format!("{verdict}\n{html:.300}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
