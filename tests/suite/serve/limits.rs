//! A run that goes wrong ends with a plain message, and leaves nothing behind.

use super::serve;
use crate::support::books::SmallBook;
use crate::support::server::{Server, request, response};
use crate::support::{assert_has, read, write};

fn with_limits(seconds: u32, megabytes: u32) -> SmallBook {
    let book = SmallBook::new("# One\n");
    let config = read(book.root.join("book.toml"))
        .replace("seconds = 30", &format!("seconds = {seconds}"))
        .replace("megabytes = 2000", &format!("megabytes = {megabytes}"));
    write(book.root.join("book.toml"), config);
    book
}

#[track_caller]
fn fails_and_recovers(server: &Server, code: &str, saying: &str) {
    let reply = server.run(&["let n = 6;", &format!("let _ = n;\n{code}")]);
    assert_eq!(reply["problem"]["cell"], 1, "{reply}");
    assert_has(reply["problem"]["text"].as_str().unwrap(), saying);
    assert!(reply.to_string().len() < 20_000);
    assert_has(&server.output(&["let n = 6;", "n * 7"]), "42");
}

#[test]
fn an_endless_loop_is_stopped() {
    let book = with_limits(3, 2000);
    let server = serve(&book);
    fails_and_recovers(&server, "loop {}", "was stopped after 3 s");
    let check = "use perfect_play::exercises::frog as check;";
    let stuck =
        r#"check::tired(|n| { println!("at {n}"); while n == 3 {} n })"#;
    let html = server.output(&[check, stuck]);
    assert_has(&html, "For pad 3, your function had not finished");
    assert_has(&html, "at 3");
    let deep = "fn f(n: u64) -> u64 { if n < 2 { 1 } else { std::hint::black_box(f(n)) + 1 } }";
    let html = server.output(&[check, deep, "check::tired(f)"]);
    assert_has(&html, "For pad 2, your function overflowed its stack");
}

#[test]
fn a_right_answer_that_prints_a_flood_still_gets_its_verdict() {
    let book = SmallBook::new("# One\n");
    let html = serve(&book).output(&[
        "use perfect_play::exercises::divisibility as check;",
        "check::remainder_by_eleven(|digits| {
            println!(\"{:999}\", 1);
            digits.iter().fold(0, |rest, digit| (rest * 10 + digit) % 11)
        })",
    ]);
    assert!(html.contains("Correct. ") && html.len() < 20_000);
}

#[test]
fn a_flood_a_panic_an_overflow_and_a_hoard_each_get_a_plain_message() {
    let book = with_limits(900, 100);
    let server = serve(&book);
    for (code, saying) in [
        ("loop { println!(\"{:999}\", 1) }", "printing more than 1 MB"),
        ("loop { eprintln!(\"{:999}\", 1) }", "printing more than 1 MB"),
        (
            "#[derive(Debug)] struct Own;\n(0..999_999).map(|_| Own).collect::<Vec<_>>()",
            "more than 4 MB",
        ),
        ("panic!(\"<oh>\");", "panicked: <oh>\n   2 | panic!"),
        ("std::process::abort();", "ended the program"),
        (
            "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 }\nf(0)",
            "has overflowed its stack",
        ),
        (
            "let _hoard = std::hint::black_box(vec![1u8; 150_000_000]);\nloop {}",
            "using more than 100 MB of memory",
        ),
        (
            "std::hint::black_box(vec![1u8; 1 << 60]).len()",
            "asked for more memory than there is",
        ),
    ] {
        fails_and_recovers(&server, code, saying);
    }
}

#[test]
fn a_request_past_the_limits_or_out_of_shape_is_refused() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let nest = |open: &str, close: &str| {
        let depth = 29_990 / (open.len() + close.len());
        request(&[
            &format!("{}1{}", open.repeat(depth), close.repeat(depth)),
            "?",
        ])
    };
    for (body, saying) in [
        (request(&[&"1".repeat(30_001)]), "A cell may hold 30000 bytes"),
        (request(&["1"; 501]), "may have 500 cells"),
        (request(&[&*"1".repeat(25_000); 40]), "more than 1 MB"),
        ("{\"cells\": 1}".to_owned(), "invalid type"),
        // These are as deep as a cell can be, and the server must read on.
        (nest("(", ")"), "\"cell\":1"),
        (nest("{", "}"), "\"cell\":1"),
        (nest("-", ""), "\"cell\":1"),
        (nest("||", ""), "\"cell\":1"),
    ] {
        assert_has(&response(server.begin_run(&body)), saying);
    }
    assert_has(&server.output(&["6 * 7"]), "42");
}

#[cfg(unix)]
#[test]
fn whatever_a_run_started_ends_with_it_however_it_ends() {
    use crate::support::server::eventually;
    let book = with_limits(9999, 2000);
    let server = serve(&book);
    let path = book.root.join("target/held");
    // A grandchild holds the file's lock for as long as it lives.
    let start = |then: &str| {
        std::fs::remove_file(&path).ok();
        request(&[&format!(
            r#"let file = std::fs::File::create("target/held")?;
            file.lock()?;
            std::process::Command::new("sh")
                .args(["-c", "sleep 2000 & echo started"])
                .stdout(file)
                .status()?;
            {then}"#
        )])
    };
    let has_started = || {
        let text = || std::fs::read_to_string(&path).ok();
        eventually("a start", || text().filter(|text| text == "started\n"));
    };
    let is_over = || std::fs::File::open(&path).unwrap().try_lock().is_ok();

    assert_has(&response(server.begin_run(&start("1"))), "\"problem\":null");
    has_started();
    eventually("the end of a finished run", || is_over().then_some(()));

    let line = server.begin_run(&start("loop {}"));
    has_started();
    assert!(!is_over());
    drop(line);
    eventually("the end of a stopped run", || is_over().then_some(()));
    assert_has(&server.output(&["6 * 7"]), "42");

    let _line = server.begin_run(&start("loop {}"));
    has_started();
    drop(server);
    eventually("the end of a killed server's", || is_over().then_some(()));
}
