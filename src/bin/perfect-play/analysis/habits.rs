//! Habits from Python, each with its Rust and its row in the phrase book.

pub struct Habit {
    /// The id of its row in book/rust.md.
    pub row: &'static str,
    sign: Sign,
    /// The Rust phrases in it are in backticks, and a test compiles each.
    pub advice: &'static str,
}

/// How a habit shows in the tokens of a line.
enum Sign {
    /// A call to a function of this name, which is not a method.
    Call(&'static [&'static str]),
    Word(&'static [&'static str]),
    Test(fn(&[&str]) -> bool),
}
use Sign::{Call, Test, Word};

const fn habit(row: &'static str, sign: Sign, advice: &'static str) -> Habit {
    Habit { row, sign, advice }
}

pub const LET: Habit = habit(
    "let",
    Word(&[]),
    "A new variable starts with let: `let n = 40;` If it will change, write `let mut total = 0;` or, for two, `let (mut a, mut b) = (1, 1);`",
);

#[rustfmt::skip]
const HABITS: &[Habit] = &[
    habit("comment", Test(has_hash), "A comment starts with //, and not with #."),
    habit("def", Word(&["def"]), "def is fn, with a type for each argument and for the result: `fn double(n: u64) -> u64 { 2 * n }`"),
    habit("blocks", Test(ends_in_colon), "A block goes in braces, with no colon: `if n > 1 { total += n; }`"),
    habit("elif", Word(&["elif"]), "elif is else if: `if n > 9 { 2 } else if n > 0 { 1 } else { 0 }`"),
    habit("range", Call(&["range"]), "range(1, 10) is 1..10, and range(n) is 0..n: `for i in 1..10 { total += i; }`"),
    habit("and", Word(&["and", "or", "not"]), "and, or and not are `p && q`, `p || q` and `!p`."),
    habit("true", Word(&["True", "False"]), "`true` and `false` have no capitals."),
    habit("power", Test(has_power), "n ** 2 is `n * n`. For any power, write `u64::pow(n, 3)`, with the type of your n in place of u64."),
    habit("swap", Test(assigns_several), "To assign several variables at once, put each side in brackets: `(a, b) = (b, a);`"),
    habit("swap", Test(returns_several), "To return two values, put them in brackets: `(a / 10, a % 10)`."),
    habit("import", Test(|line| matches!(line, ["import", _, ..] | ["from", _, "import", ..])), "There is no import, and most of math is methods: `f64::sqrt(2.0)`. Other names come in by `use std::f64::consts::PI;`"),
    habit("comprehension", Test(has_comprehension), "[x * x for x in range(9) if x > 2] is `Vec::from_iter((0..9).filter(|&x| x > 2).map(|x| x * x))`."),
    habit("lambda", Word(&["lambda"]), "lambda x: x + 1 is `|x: u64| x + 1`."),
    habit("f-string", Test(|line| has(line, &["f", "\""])), "f\"{n}\" is `format!(\"{n}\")`, or `println!(\"{n}\")` to print it. Only a name can go in the braces: `println!(\"{}\", n + 1)`."),
    habit("print", Call(&["print"]), "print(n) is `println!(\"{n}\")`, and print(xs) is `println!(\"{xs:?}\")`."),
    habit("list", Test(has_empty_list), "A list that can grow is a Vec. xs = [] is `let mut xs: Vec<u64> = Vec::new();`"),
    habit("append", Test(|line| has(line, &[".", "append", "("]) && !has(line, &["append", "(", "&"])), "xs.append(5) is `xs.push(5)`, and xs must be a mut Vec."),
    habit("dictionary", Test(|line| has(line, &["=", "{", "}"])), "d = {} is `let mut d: std::collections::HashMap<u64, u64> = Default::default();`"),
    habit("in", Test(has_membership), "n in xs is `xs.contains(&n)`."),
    habit("len", Call(&["len"]), "len(xs) is `xs.len()`. That is a usize, so to mix it with a u64, write `xs.len() as u64`."),
    habit("sum", Call(&["sum"]), "sum(xs) is `xs.iter().sum::<u64>()`, with the type of your numbers in place of u64."),
    habit("abs", Call(&["abs"]), "abs(a - b) is `u64::abs_diff(a, b)`, and abs(x) is `i64::abs(x)`, with your own types in place of those."),
    habit("max", Call(&["max", "min"]), "max(a, b) is `std::cmp::max(a, b)`, and max(xs) is `*xs.iter().max().unwrap()`. The same goes for min."),
    habit("any", Call(&["all", "any"]), "any(x > 2 for x in xs) is `xs.iter().any(|&x| x > 2)`. The same goes for all."),
    habit("enumerate", Call(&["enumerate"]), "enumerate(xs) is `xs.iter().enumerate()`."),
    habit("sorted", Call(&["sorted", "reversed"]), "`xs.sort()` sorts a list in place, and `xs.iter().rev()` goes through it backwards."),
    habit("power", Call(&["pow"]), "pow(n, 3) is `u64::pow(n, 3)`, with the type of your n in place of u64."),
    habit("divide", Call(&["divmod"]), "divmod(a, b) is `(a / b, a % b)`."),
    habit("convert", Call(&["int", "float", "round"]), "A number is converted by `n as f64` or `x as i64`, rounded by `f64::round(2.5)`, and read by `\"12\".parse::<u64>().unwrap()`."),
    habit("convert", Call(&["str", "list"]), "str(n) is `n.to_string()`, and list(range(9)) is `Vec::from_iter(0..9)`."),
    habit("let", Call(&["input"]), "A cell cannot ask for input. Put the value in the cell: `let n = 40;`"),
];

/// Splits a line into words and single signs. A string becomes one `"`, and a
/// comment is dropped. Python is often not valid Rust even as tokens.
pub fn tokens(mut line: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    loop {
        line = line.trim_start();
        let Some(first) =
            line.chars().next().filter(|_| !line.starts_with("//"))
        else {
            return tokens;
        };
        let (token, rest) = match first {
            '"' => ("\"", line[1..].split_once('"').map_or("", |it| it.1)),
            '#' => (
                "#",
                if line[1..].starts_with(['[', '!', '"']) {
                    &line[1..]
                } else {
                    ""
                },
            ),
            '\'' if line.chars().nth(2) == Some('\'') => {
                ("'", line.splitn(3, '\'').last().unwrap_or(""))
            }
            '*' if line.starts_with("**") => line.split_at(2),
            _ if is_word(first) => {
                line.split_at(line.find(|c| !is_word(c)).unwrap_or(line.len()))
            }
            _ => line.split_at(first.len_utf8()),
        };
        tokens.push(token);
        line = rest;
    }
}

fn has(line: &[&str], run: &[&str]) -> bool {
    line.windows(run.len()).any(|window| window == run)
}

fn is_value_end(token: &str) -> bool {
    token.ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c))
        && !["if", "in", "return", "while", "match"].contains(&token)
}

fn has_hash(line: &[&str]) -> bool {
    line.last() == Some(&"#") && !has(line, &["\"", "#"])
}

fn ends_in_colon(line: &[&str]) -> bool {
    let line = line.strip_suffix(&["#"]).unwrap_or(line);
    let starts = ["def", "elif", "else", "for", "if", "while"];
    matches!(line, [first, .., ":"] if starts.contains(first))
}

fn has_power(line: &[&str]) -> bool {
    line.windows(2).any(|it| is_value_end(it[0]) && it[1] == "**")
}

fn assigns_several(line: &[&str]) -> bool {
    let line = line.strip_prefix(&["let"]).unwrap_or(line);
    let Some(end) = line.iter().position(|&it| it == "=") else { return false };
    let is_place =
        |it: &&str| is_value_end(it) && *it != ")" || ",[.".contains(it);
    line[..end].contains(&",")
        && line[..end].iter().all(is_place)
        && line[0] != "["
        && line.get(end + 1).is_some_and(|next| !["=", ">"].contains(next))
}

fn returns_several(line: &[&str]) -> bool {
    let mut depth = 0;
    let mut is_outer_comma = |token: &str| {
        depth += i32::from("([{<|".contains(token))
            - i32::from(")]}".contains(token));
        token == "," && depth == 0
    };
    matches!(line, ["return", inner @ .., _] if inner.iter().any(|it| is_outer_comma(it)))
}

fn has_comprehension(line: &[&str]) -> bool {
    let is_inside =
        |at: usize| line[..at].iter().any(|it| ["[", "("].contains(it));
    (1..line.len()).any(|at| {
        line[at] == "for"
            && is_value_end(line[at - 1])
            && is_inside(at)
            && line[at..].contains(&"in")
    })
}

fn has_empty_list(line: &[&str]) -> bool {
    has(line, &["=", "[", "]"]) || has(line, &["return", "[", "]"])
}

fn has_membership(line: &[&str]) -> bool {
    line.contains(&"in") && !line.contains(&"for")
}

impl Habit {
    fn is_in(&self, line: &[&str], lines: &[Vec<&str>]) -> bool {
        let is_free = |at: usize| {
            at == 0
                || ![".", "fn"].contains(&line[at - 1])
                    && !line[..at].ends_with(&[":", ":"])
        };
        // The reader may have defined or imported a function of that name.
        let is_defined = |name| {
            lines.iter().any(|it| {
                has(it, &["fn", name])
                    || has(it, &["let", name, "=", "|"])
                    || it.first() == Some(&"use") && it.contains(&name)
            })
        };
        match self.sign {
            Test(test) => test(line),
            Word(words) => (0..line.len())
                .any(|at| words.contains(&line[at]) && is_free(at)),
            Call(names) => (1..line.len()).any(|at| {
                line[at] == "("
                    && names.contains(&line[at - 1])
                    && is_free(at - 1)
                    && !is_defined(line[at - 1])
            }),
        }
    }
}

/// The habits in these lines of tokens, in a fixed order.
pub fn found_in(lines: &[Vec<&str>]) -> Vec<&'static Habit> {
    let is_found =
        |habit: &&Habit| lines.iter().any(|line| habit.is_in(line, lines));
    let mut found = Vec::from_iter(HABITS.iter().filter(is_found));
    // The advice on f-strings covers printing them.
    if found.iter().any(|it| it.row == "f-string") {
        found.retain(|it| it.row != "print");
    }
    found
}

/// Whether Python has a function of this name that the hints cover.
pub fn is_builtin(name: &str) -> bool {
    HABITS
        .iter()
        .any(|it| matches!(it.sign, Call(names) if names.contains(&name)))
}
