//! Hints for mistakes that come from habits in other languages, mostly Python.

use syn::{Expr, Item, Stmt};

/// A hint for a cell that ran, but probably not as its writer intended.
pub fn for_success(code: &str, statements: &[Stmt]) -> Option<String> {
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
        _ => floor_division(code)?,
    };
    Some(hint.to_owned())
}

pub fn is_checker(expression: &Expr) -> bool {
    let Expr::Call(call) = expression else { return false };
    matches!(&*call.func, Expr::Path(name) if name.path.segments[0].ident == "check")
}

/// A hint for a cell that does not compile.
pub fn for_error(code: &str) -> Option<&'static str> {
    let lines =
        || code.lines().map(|line| line.split(['"', '/']).next().unwrap_or(""));
    let has_hash = |line: &str| {
        line.split('#')
            .skip(1)
            .any(|rest| !rest.is_empty() && !rest.starts_with(['[', '!']))
    };
    let has_power = |line: &str| {
        let before = line.split_once("**").map_or("", |it| it.0);
        before.ends_with(|it: char| it.is_alphanumeric() || it == ')')
    };
    let has_word = |words: &[&str]| {
        let mut all =
            lines().flat_map(|line| line.split([' ', '(', ')', ';', ':', ',']));
        all.any(|word| words.contains(&word))
    };
    if lines().any(has_hash) {
        Some("In Rust a comment starts with //, and not with #.")
    } else if has_word(&["def", "elif"]) {
        Some(
            "In Rust, `def` is `fn`, `elif` is `else if`, and blocks go in braces.",
        )
    } else if lines().any(|line| line.contains(" in range(")) {
        Some(RANGE)
    } else if has_word(&["and", "or", "not"]) {
        Some("In Rust, `and` is &&, `or` is ||, and `not` is !.")
    } else if has_word(&["True", "False"]) {
        Some("In Rust, `true` and `false` have no capitals.")
    } else if has_word(&["**"]) || lines().any(has_power) {
        Some("In Rust, a ** b is a.pow(b).")
    } else {
        floor_division(code)
    }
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

const RANGE: &str = "In Rust, range(a, b) is a..b, and a loop's body goes in \
                     braces: for n in 1..10 { … }";

/// A hint for an error about a missing function that is a Python builtin.
pub fn for_python_function(message: &str) -> Option<&'static str> {
    let before = ["cannot find function `", "found builtin type `"];
    let (_, rest) =
        before.iter().find_map(|words| message.split_once(words))?;
    Some(match rest.split('`').next()? {
        "range" => RANGE,
        "abs" => "In Rust, abs(a) is a.abs(), and abs(a - b) is a.abs_diff(b).",
        "all" | "any" => {
            "In Rust, write list.iter().all(|x| …) or list.iter().any(|x| …)."
        }
        "divmod" => "In Rust, divmod(a, b) is (a / b, a % b).",
        "enumerate" => "In Rust, enumerate(list) is list.iter().enumerate().",
        "float" | "int" => {
            "In Rust, a number is converted by `x as f64` or `x as i64`, and \
             text by text.parse::<i64>()?."
        }
        "input" => "A cell cannot ask for input. Put the value in the cell.",
        "len" => "In Rust, len(list) is list.len().",
        "list" => "In Rust, list(items) is Vec::from_iter(items).",
        "max" => {
            "In Rust, max(a, b) is a.max(b), and max(list) is list.iter().max()."
        }
        "min" => {
            "In Rust, min(a, b) is a.min(b), and min(list) is list.iter().min()."
        }
        "pow" => "In Rust, pow(a, b) is a.pow(b).",
        "reversed" => "In Rust, reversed(list) is list.iter().rev().",
        "round" => "In Rust, round(x) is x.round().",
        "sorted" => "In Rust, list.sort() sorts a list in place.",
        "str" => "In Rust, str(x) is x.to_string().",
        "sum" => {
            "In Rust, sum(list) is list.iter().sum::<u64>(), or whatever type its numbers have."
        }
        _ => return None,
    })
}

/// Whether an error quotes a line that assigns to the name that it cannot find.
fn lacks_let(message: &str) -> bool {
    let Some((_, rest)) = message.split_once("cannot find value `") else {
        return false;
    };
    let name = rest.split('`').next().unwrap_or_default();
    rest.match_indices(name).any(|(at, _)| {
        let after = rest[at + name.len()..].trim_start_matches(' ');
        rest[..at].ends_with(' ')
            && after.starts_with('=')
            && !after.starts_with("==")
    })
}

/// A hint for an error message that suggests a habit from Python, matplotlib or
/// desktop plotters.
pub fn for_message(message: &str) -> Option<&'static str> {
    let has = |words| message.contains(words);
    if has("`Chart`") && has("no method named") {
        Some(
            "A Chart takes `curve`, `points` or `bars` from any (x, y) pairs, \
             and `histogram` or `grid`.",
        )
    } else if has("Borrow<(_, _)>") {
        Some(
            "A Chart needs (x, y) pairs. From two lists, write xs.iter().zip(&ys).",
        )
    } else if has("`BitMapBackend`") {
        Some(
            "Plotters has no bitmaps here. Draw inside `evcxr_figure`, and \
             use `save_as` for a file.",
        )
    } else if lacks_let(message) {
        Some(
            "In Rust a new variable starts with `let`, or with `let mut` if it \
             will change.",
        )
    } else {
        for_python_function(message)
    }
}
