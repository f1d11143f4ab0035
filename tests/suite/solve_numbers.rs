//! `solve divisible`, `fraction`, `pell` and `frog`.

use crate::support::{Ran, assert_has, command, run, write};
use perfect_play::numbers::BigInt;
use serde_json::{Value, json};

/// Arguments are split at spaces, and `~` is a space within one.
fn solve_reading(args: &str, input: &[u8]) -> Ran {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path().join("input"), input);
    let mut solve = command(&dir, &["solve"]);
    solve.args(args.split(' ').map(|arg| arg.replace('~', " ")));
    run(solve.stdin(std::fs::File::open(dir.path().join("input")).unwrap()))
}

fn solve(args: &str) -> Ran {
    solve_reading(args, b"")
}

fn answer(ran: Ran) -> Value {
    serde_json::from_str(&ran.succeeds().stdout).unwrap()
}

#[test]
fn json_has_the_promised_keys() {
    for (args, expected) in [
        (
            "divisible 658 --by 7",
            json!({"divisible": true, "steps": ["658", "49"]}),
        ),
        (
            "divisible -659 --by -7",
            json!({"divisible": false, "steps": ["-659", "47"]}),
        ),
        (
            "divisible 1,000 --by 8",
            json!({"divisible": true, "steps": ["1000"]}),
        ),
        (
            "divisible 45 --by 3 --base 2",
            json!({"steps": ["45", "21", "9", "3"]}),
        ),
        ("fraction -9/4", json!({"terms": ["-3", "1", "3"], "period": []})),
        (
            "fraction -sqrt(2)",
            json!({"terms": ["-2", "1", "1"], "period": ["2"]}),
        ),
        ("fraction -2 3/4", json!({"number": "-11/4"})),
        ("fraction 3 -2√2", json!({"number": "3-2√2"})),
        ("fraction 1 -sqrt2", json!({"number": "1-√2"})),
        (
            "pell 1 000 000 000 000 000 000 000 000 000 001",
            json!({"y": "2000000000000000"}),
        ),
        ("fraction √½", json!({"number": "√2/2"})),
        ("fraction 2^61 - 1", json!({"number": "2305843009213693951"})),
        ("divisible -1,001 --by -1_001", json!({"divisible": true})),
        ("divisible --by 7 1 234 569", json!({"divisible": true})),
        ("frog --missing 10 20", json!({"routes": "3025"})),
        ("frog --jumps 1 1 000", json!({"pads": "1000"})),
        ("fraction 1 000 000", json!({"terms": ["1000000"]})),
        ("fraction [2;~2,~1,~4,~2]", json!({"number": "73/31"})),
        ("fraction 3.43 --max-denominator 51", json!({"best": "175/51"})),
        ("fraction -.9 --max-denominator 1", json!({"best": "-1/1"})),
        ("pell 61", json!({"x": "1766319049", "y": "226153980"})),
        ("frog 20", json!({"routes": "10946"})),
        ("frog 0 --jumps 1..2", json!({"routes": "1"})),
        ("frog 7 --jumps 3,~5", json!({"routes": "0"})),
        ("frog 20 --jumps 1..=2,3-4", json!({"routes": "283953"})),
        ("frog 20 --jumps 1..1e18", json!({"routes": "524288"})),
        ("frog 20 --missing 10", json!({"routes": "3025"})),
        ("frog 10^18 --modulo 1000", json!({"routes": "501"})),
    ] {
        let answer = answer(solve(&format!("{args} --json")));
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&answer[key], value, "{args}");
        }
    }
    assert_eq!(answer(solve("--json fraction -1/2"))["number"], "-1/2");
}

#[test]
fn answers_are_sentences_and_long_ones_are_shortened() {
    for (args, said) in [
        ("divisible 270102 --by 7", "270102 → 27006 → 2688 → 252 → 21"),
        (
            "divisible 659 --by 7",
            "1 round leads to 47, which is not a multiple",
        ),
        ("fraction sqrt(2)", "√2 = [1; (2)], with a period of 1 term."),
        ("pell 2", "x² − 2y² = 1 is x = 3, y = 2."),
        ("frog 20", "There are 10946 routes to pad 20, in jumps of 1 or 2."),
        (
            "frog 10 --jumps 1..5000",
            "512 routes to pad 10, in jumps of 1–5000.",
        ),
        ("frog 3 --jumps 9..20,1,5..8,30", "of 1, 5–20 or 30."),
        ("frog 3 --jumps 1..2^64-1 --modulo 3", "1–18446744073709551615 is 1."),
        ("frog 1000", "(209 digits) routes"),
        ("fraction 3^900/2^1400", "Add --json"),
    ] {
        let stdout = solve(args).succeeds().stdout;
        assert_has(&stdout, said);
        assert!(stdout.len() < 500);
    }
}

#[test]
fn the_best_fraction_is_found_at_the_limit_on_digits() {
    let args = "fraction sqrt(2) --max-denominator 10^499999 --json";
    let answer = answer(solve(args));
    let (top, bottom) =
        answer["best"].as_str().unwrap().split_once('/').unwrap();
    assert_eq!(bottom.len(), 499_999);
    // Only the convergents of √2, and the fractions halfway to them, do this.
    let [top, bottom] = [top, bottom].map(|n| n.parse::<BigInt>().unwrap());
    let miss = top.pow(2) - bottom.pow(2) * 2;
    assert!([-1, 1, -2, 2].map(BigInt::from).contains(&miss));
}

#[test]
fn a_long_number_comes_from_standard_input_however_it_was_saved() {
    let number = "142857".repeat(17_000) + "0";
    let lines: Vec<_> =
        number.as_bytes().chunks(68).map(String::from_utf8_lossy).collect();
    let utf16 = format!("\u{feff}{number}\r\n");
    for input in [
        format!("{number}\n").into_bytes(),
        lines.join("\\\n").into_bytes(),
        lines.join("\r\n").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let answer =
            answer(solve_reading("divisible - --by 13 --json", &input));
        assert_eq!(answer["divisible"], true);
        assert_eq!(answer["steps"][0], number);
        assert!(answer["steps_omitted"].as_u64().unwrap() > 100_000);
    }
    solve_reading("pell -", b"61\n62\n").fails(2, "2 lines");
    solve("fraction -").fails(2, "empty");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (args, saying) in [
        ("divisible 5 --by 0", "divisor is 0"),
        ("divisible 3.5 --by 7", "not a whole number"),
        ("fraction 1/0", "denominator is 0"),
        ("fraction sqrt(-2)", "negative"),
        ("fraction 1,5", "ambiguous"),
        ("fraction 355 113", "two numbers"),
        ("fraction 1e999999999", "limit is 500,000 digits"),
        ("fraction 1 --max-denominator -3", "1 or more"),
        ("pell 49", "square"),
        ("pell -2", "above 0"),
        ("frog -1", "negative"),
        ("frog 20 -j 3", "'-j' for '[WORD]': there is no such flag"),
        ("fraction 3 -x", "no such flag"),
        ("frog 500 --missing 100 200 300", "list with commas"),
        ("frog --missing 100 200 300 500", "list with commas"),
        ("frog 1 --jumps 2 000", "--jumps takes one word, and 000 follows"),
        ("frog --missing 5, 7", "list with commas"),
        ("divisible --by 1 001", "takes one word"),
        ("divisible 658 --by 7 000", "takes one word"),
        ("divisible --by 1 000 658 000", "takes one word"),
        ("fraction 2 --max-denominator 5 3/4", "takes one word"),
        ("frog 1e30", "at most"),
        ("frog 1e18", "modulo"),
        ("frog 5 --jumps 0..2", "jump of 0"),
        ("frog 5 --jumps -1,2", "negative"),
        ("frog 5 --jumps 3..1", "backwards"),
        ("frog 5 --jumps 1...3", "not a range"),
        ("frog 5 --jumps 1,000", "is a list"),
        ("frog 5 --modulo 0", "modulus"),
    ] {
        assert_eq!(solve(args).fails(2, saying).stdout, "");
    }
}
