//! Hints for Python's habits, and the Rust that the book offers in their place.

use crate::serve::serve;
use crate::support::books::SmallBook;
use crate::support::{ROOT, assert_has, between, read};
use std::collections::BTreeSet;

/// As a beginner's numbers are: with a type, and with none written.
const CONTEXTS: [&str; 2] = [
    "let (mut a, mut b, n, mut total): (u64, u64, u64, u64) = (3, 2, 4, 0);",
    "let (mut a, mut b, n, mut total) = (3, 2, 4, 0);",
];
const COMMON: &str = "use std::collections::HashMap;
    let (p, q, x) = (true, false, -2);
    let mut xs: Vec<u64> = vec![1, 2, 3, 4, 5];
    let mut d: HashMap<u64, u64> = HashMap::new();";

/// A cell that uses each phrase in each context. It is compiled, but not run.
fn using<'a>(
    phrases: impl IntoIterator<Item = &'a str>,
    contexts: &[&str],
) -> String {
    let each = |phrase| {
        contexts.iter().map(move |it| {
            format!("if false {{ {it} {COMMON}\n{phrase};\n}}\n")
        })
    };
    phrases.into_iter().flat_map(each).collect()
}

#[test]
fn each_habit_is_recognised_and_links_to_its_row_and_its_advice_compiles() {
    let book = SmallBook::new("# One\n");
    let (server, phrase_book) =
        (serve(&book), read(format!("{ROOT}/book/rust.md")));
    let mut phrases = BTreeSet::new();
    for (python, rows) in [
        ("count = 0;\ncount += 1;", "let"),
        ("for i in range(1, 5) {}", "range"),
        ("len(xs) + sum(xs) + abs(x)", "len sum abs"),
        ("let ys = [];\nys.append(1);", "list append"),
        ("n**2", "power"),
        ("pow(n, 2) + max(a, b)", "max power"),
        ("print(f\"{n}\")", "f-string"),
        ("print(str(n), int(x))", "print convert"),
        ("a, b = b, a;", "swap"),
        ("[i * i for i in xs]", "comprehension"),
        ("let f = lambda i: i + 1;", "lambda"),
        ("if p { 1 } elif q { 2 }", "elif"),
        ("p and not True", "and true"),
        ("let e = {};\nif n in xs {}", "dictionary in"),
        (
            "enumerate(sorted(xs)); any(xs); divmod(a, b); input()",
            "any enumerate sorted divide let",
        ),
        // All at once, though rustc stops at the first.
        (
            "def f(m): # It's a sum.\n    t = 0\n    for i in range(m):\n        t += i ** 2\n    return t",
            "let comment def blocks range power",
        ),
        ("for i in 1..4 { i.pow(2); }", ""),
        ("xs[n]", ""),
        ("(a - b).abs()", ""),
        ("fn f() -> u64 { n }", ""),
        ("import math\nreturn a / 10, a % 10", "swap import"),
    ] {
        let reply = server.run(&[&format!("{} {COMMON}", CONTEXTS[0]), python]);
        let found = reply["problem"]["rows"].as_array().unwrap().iter();
        assert_eq!(
            Vec::from_iter(found.flat_map(|it| it.as_str())).join(" "),
            rows,
            "{python}"
        );
        for row in rows.split_whitespace() {
            assert_has(&phrase_book, &format!("| <span id=\"py-{row}\">"));
        }
        let (hints, _) = reply["problem"]["text"]
            .as_str()
            .unwrap()
            .split_once("\n\n")
            .unwrap();
        assert!(hints.contains('`') && !hints.starts_with("[E"), "{hints}");
        phrases.extend(hints.split('`').skip(1).step_by(2).map(String::from));
    }
    assert!(phrases.len() > 40, "{phrases:?}");
    let reply =
        server.run(&[&using(phrases.iter().map(String::as_str), &CONTEXTS)]);
    assert!(
        reply["problem"].is_null(),
        "{}",
        reply["problem"]["text"].as_str().unwrap()
    );
}

#[test]
fn rust_that_only_resembles_python_gets_no_hint() {
    let book = SmallBook::new("# One\n");
    let code = r##"
#[derive(Debug)]
struct Pair { a: u8, b: u8 }
fn sum(xs: &[u8]) -> u8 { xs.iter().sum::<u8>().max(xs.len() as u8) }
let (mut xs, mut ys) = (vec![1], vec![2]);
xs.append(&mut ys);
for x in [&&1] { let _ = 2 * **x + 2 * *x.to_owned(); }
let (hash, text) = ('#', "a and b # range(3)"); // not len(xs)
let t = match (1, 2) { (a, b) => std::cmp::max(a, b) };
sum(&xs) + nothing"##;
    let reply = serve(&book).run(&[code]);
    assert!(
        reply["problem"]["text"].as_str().unwrap().starts_with("[E0"),
        "{reply}"
    );
}

#[test]
fn each_example_of_an_everyday_method_compiles_and_calls_it() {
    let script = read(format!("{ROOT}/book/cells/std.js"));
    let rows = between(&script, "ROWS = `\n", "\n`")[0].lines();
    let example = |row: &'_ str| {
        let name = between(row, " | ", "(")[0];
        let example = row.rsplit_once(". | ").unwrap().1.to_owned();
        assert_has(&example, name);
        example
    };
    let examples = Vec::from_iter(rows.map(example));
    assert!(examples.len() > 50);
    let book = SmallBook::new("# One\n");
    let context = format!("use std::collections::HashSet; {}", CONTEXTS[0]);
    let halves = examples
        .chunks(40)
        .map(|it| using(it.iter().map(String::as_str), &[&context]));
    book.set(crate::support::books::cells(&Vec::from_iter(
        Vec::from_iter(halves).iter().map(String::as_str),
    )));
    book.run(&["notebooks"]).succeeds();
}
