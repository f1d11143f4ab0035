//! Hints for mistakes that come from habits in other languages, mostly Python.

use super::habits::{self, Habit};
use super::problem::Problem;
use syn::parse::Parser;
use syn::{Expr, Item, Stmt};

/// A hint for a cell that ran, but probably not as its writer intended.
pub fn for_success(code: &str) -> Option<String> {
    let statements = syn::Block::parse_within.parse_str(code).ok()?;
    let is_main = |statement: &Stmt| matches!(statement, Stmt::Item(Item::Fn(f)) if f.sig.ident == "main");
    let hint = match statements.last()? {
        Stmt::Expr(last, Some(_)) if is_checker(last) => {
            "The checker ran, but the semicolon after it hides its verdict. \
             Take that away."
        }
        _ if statements.iter().any(is_main)
            && code.matches("main").count() == 1 =>
        {
            "Nothing calls `main` here. A cell needs none: write its lines by \
             themselves, or add the line `main()` at the end."
        }
        _ if code.lines().any(|it| {
            habits::tokens(it).windows(2).any(|it| it == ["^", "2"])
        }) =>
        {
            "In Rust, as in Python, ^ is not a power. For a square, write n * n."
        }
        _ => floor_division(code)?,
    };
    Some(hint.to_owned())
}

/// Whether it is a call such as `check::squares(…)` or `check_double(…)`.
pub fn is_checker(expression: &Expr) -> bool {
    let Expr::Call(call) = expression else { return false };
    let Expr::Path(name) = &*call.func else { return false };
    let first = name.path.segments[0].ident.to_string();
    first == "check" || first.starts_with("check_")
}

/// Puts every hint that applies in front of a compile error in `code`. Rustc
/// stops at the first syntax error, so a reader would meet them one at a time.
pub fn added_to(mut problem: Problem, code: &str) -> Problem {
    let habits = habits_in(code, &problem.text);
    let mut hints = Vec::from_iter(habits.iter().map(|it| it.advice));
    hints.extend(
        floor_division(code).into_iter().chain(for_types(&problem.text)),
    );
    problem.rows = habits.iter().map(|it| it.row).collect();
    problem.rows.dedup();
    if !hints.is_empty() {
        let lead = if habits.is_empty() {
            ""
        } else {
            "Some of this looks like Python. In Rust:\n"
        };
        let bullet = if hints.len() > 1 { "• " } else { "" };
        let list =
            String::from_iter(hints.iter().map(|it| format!("{bullet}{it}\n")));
        problem.text = format!("{lead}{list}\n{}", problem.text);
    }
    problem
}

/// The hints for one error, given only the lines of `code` that it points at.
pub fn for_error(code: &str, message: &str) -> Vec<&'static str> {
    let habits = habits_in(code, message);
    habits.iter().map(|it| it.advice).chain(for_types(message)).collect()
}

fn habits_in(code: &str, message: &str) -> Vec<&'static Habit> {
    let lines = Vec::from_iter(code.lines().map(habits::tokens));
    let mut found = habits::found_in(&lines);
    // After a syntax error, rustc has not yet looked for any name.
    let is_unread = !message.contains("[E0");
    let is_declared = |name: &str| {
        lines.iter().any(|line| {
            line.contains(&name)
                && line.iter().any(|it| ["let", "fn", "def"].contains(it))
        })
    };
    let is_assigned = |line: &Vec<&str>| {
        (0..line.len()).any(|at| match line[at..] {
            [name, "=", next, ..] if !["=", ">"].contains(&next) => {
                let is_first = at == 0 || [";", "{"].contains(&line[at - 1]);
                message.contains(&format!("cannot find value `{name}`"))
                    || is_unread && is_first && !is_declared(name)
            }
            _ => false,
        })
    };
    if lines.iter().any(is_assigned) {
        found.insert(0, &habits::LET);
    }
    found
}

/// Detects Python's `a // b`: a comment after a value that looks like code.
fn floor_division(code: &str) -> Option<&'static str> {
    let is_division = |line: &str| {
        let Some((before, after)) = line.split_once("//") else { return false };
        let after = after.trim().trim_end_matches([';', '{', ')', ' ']);
        let first = after.split([' ', ')', ',']).next().unwrap_or("");
        let is_value = syn::parse_str::<Expr>(after).is_ok()
            && !after.starts_with(char::is_uppercase)
            || after.len() > first.len()
                && first.parse::<u64>().is_ok()
                && !after[first.len()..]
                    .trim()
                    .starts_with(char::is_alphabetic);
        before
            .trim_end()
            .ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c))
            && !before.contains('"')
            && is_value
    };
    code.lines().any(is_division).then_some(
        "In Rust, // starts a comment, so the rest of its line is ignored. To \
         divide whole numbers, write one /.",
    )
}

/// Whether an error is about a missing function that is a Python builtin.
pub fn is_about_builtin(message: &str) -> bool {
    let before = ["cannot find function `", "found builtin type `"];
    let rest = before.iter().find_map(|words| message.split_once(words));
    rest.and_then(|it| it.1.split('`').next()).is_some_and(habits::is_builtin)
}

/// A hint for an error that suggests a habit from a language with one type of
/// number, from matplotlib, or from desktop plotters.
fn for_types(message: &str) -> Option<&'static str> {
    let has = |words| message.contains(words);
    Some(if has("`Chart`") && has("no method named") {
        "A Chart takes `curve`, `points` or `bars` from any (x, y) pairs, \
         and `histogram` or `grid`."
    } else if has("Borrow<(_, _)>") {
        "A Chart needs (x, y) pairs. From two lists, write xs.iter().zip(&ys)."
    } else if has("`BitMapBackend`") {
        "Plotters has no bitmaps here. Draw inside `evcxr_figure`, and \
         use `save_as` for a file."
    } else if has("ambiguous numeric type `{integer}`") {
        "Rust has to know a number's type before it can find a method. Give \
         it where the number is made: `let n: u64 = 40;` or `for i in 1..10_u64 {}`"
    } else if has("no method named `abs` found for type `u") {
        "A u64 is never negative. The distance between two is `u64::abs_diff(a, b)`."
    } else if has("can't capture dynamic environment") {
        "A function cannot see a variable from outside it. Move that line inside, \
         or make it a constant: `const K: u64 = 2;`"
    } else if has("cannot be indexed by `u") || has("cannot be indexed by `i") {
        "An index has to be a usize: `xs[n as usize]`."
    } else {
        return None;
    })
}
