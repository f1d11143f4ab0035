//! `solve`, `completions` and `doctor`, run where there is no book.

use crate::support::{Ran, assert_has, command, contents, run, write};
use serde_json::{Value, json};
use std::process::Stdio;

fn far_away(args: &str) -> Ran {
    let dir = tempfile::tempdir().unwrap();
    run(&mut command(&dir, &args.split(' ').collect::<Vec<_>>()))
}

fn answers(args: &str) -> Vec<Value> {
    let stdout =
        far_away(&format!("solve juniper {args} --json")).succeeds().stdout;
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_answers_in_words() {
    assert_eq!(
        far_away("solve juniper 40").succeeds().stdout,
        "On the board of 40 the first player wins, by opening 22 or 26.\n"
    );
    let long = far_away("solve juniper 100,000").succeeds().stdout;
    assert_has(&long, "8431 openings");
    assert_has(&long, "--json");
}

#[test]
fn json_has_the_promised_keys() {
    let expected = json!({
        "topic": "juniper", "board": 100, "opening": "even", "after": [58, 29],
        "winner": "first", "winning_moves": [87],
    });
    assert_eq!(answers("100 --after 58,29"), [expected]);
    assert_eq!(
        answers("100000")[0]["winning_moves"].as_array().unwrap().len(),
        8431
    );
}

#[test]
fn the_winner_is_counted_from_the_start_of_the_game() {
    for (args, winner, moves) in [
        ("40 --after 22", "first", json!([])),
        ("40 --after 20", "second", json!([4, 10])),
        ("40 --after 20,2,1,37", "second", json!([])),
        ("1", "second", json!([])),
        ("1 --opening any", "first", json!([1])),
        ("12 --opening composite", "first", json!([4, 6, 8, 9, 12])),
        ("12 --opening even-below-half", "first", json!([2, 4])),
    ] {
        let answer = &answers(args)[0];
        assert_eq!(
            (&answer["winner"], &answer["winning_moves"]),
            (&json!(winner), &moves)
        );
    }
}

#[test]
fn a_range_includes_its_end() {
    let all = answers("1..1000");
    assert!(
        all.iter().map(|answer| answer["board"].as_u64().unwrap()).eq(1..=1000)
    );
    assert_eq!(
        all.iter().filter(|answer| answer["winner"] == "second").count(),
        44
    );
    assert_eq!(answers("3..=5"), all[2..5]);
    assert_eq!(answers("499..=1000"), all[498..]);
}

#[test]
fn verify_adds_what_the_checker_counted() {
    let counts = json!({
        "pair_count": 18, "single_count": 4,
        "barrier_size": 7, "odd_piece_count": 11,
    });
    assert_eq!(answers("40 --verify")[0]["verified"], counts);
    assert_eq!(answers("38..40 --verify")[2]["verified"], counts);
    let words = far_away("solve juniper 40 --verify").succeeds().stdout;
    assert_has(&words, "22 or 26. Verified: a matching of 18 pairs");
}

#[test]
#[cfg(target_os = "linux")]
fn a_board_that_would_not_fit_in_memory_is_refused_first() {
    let script = r#"ulimit -v 500000 && exec "$0" solve juniper 50000000"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, crate::support::BUILT_PROGRAM]);
    run(&mut shell).fails(2, "2400 MB of memory");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        ("0", "A board of 0"),
        ("0..10", "A board of 0"),
        ("-5", "\"-5\" is not a board"),
        ("forty", "\"forty\" is not a board"),
        ("4.5", "is not a board"),
        ("40,100", "is not a board"),
        ("1..", "is not a board"),
        ("1000000001", "The limit is 1,000,000,000"),
        ("99999999999999999999", "too large"),
        ("10..1", "smaller end first"),
        ("1..1000000", "too many boards"),
        ("40 --opening odd", "even, any, composite or even-below-half"),
        ("40 --after 7", "an even number"),
        ("40 --after 20,9", "9 is not a factor or a multiple of 20"),
        ("40 --after 20,x", "\"x\" is not a number"),
        ("40 --after -2", "\"-2\" is not a number"),
        ("1..40 --after 2", "one board"),
    ] {
        let ran =
            far_away(&format!("solve juniper {args} --json")).fails(2, cause);
        assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn nim_and_euclid_have_the_promised_keys() {
    let answer = |args: &str| -> Value {
        let ran = far_away(&format!("solve {args} --json")).succeeds();
        serde_json::from_str(&ran.stdout).unwrap()
    };
    let most = u64::MAX.to_string();
    for (args, winner, moves) in [
        ("nim 1 3 5 7 --misere".into(), "second", json!([])),
        ("nim 0 0 --misere".into(), "first", json!([])),
        ("nim 0".into(), "second", json!([])),
        (
            "nim 0 1 1 --misere".into(),
            "first",
            json!([{"row": 2, "take": "1"}, {"row": 3, "take": "1"}]),
        ),
        (format!("nim {most} 0"), "first", json!([{"row": 1, "take": most}])),
    ] {
        let answer = answer(&args);
        assert_eq!(
            (&answer["winner"], &answer["winning_moves"]),
            (&json!(winner), &moves)
        );
    }
    let expected = json!({
        "topic": "euclid", "a": "40", "b": "12",
        "winner": "second", "moves": "8", "gcd": "4",
    });
    assert_eq!(answer("euclid 40 12"), expected);
    assert_eq!(
        answer(&format!("euclid 1 {most}"))["moves"],
        (u64::MAX - 2).to_string()
    );
    assert_has(
        &far_away("solve nim 3 4 5").succeeds().stdout,
        "by taking 2 from row 1.",
    );
    assert_has(
        &far_away("solve euclid 7 7").succeeds().stdout,
        "allows no move",
    );
}

#[test]
fn bad_rows_and_numbers_get_a_sentence() {
    for (args, cause) in [
        ("nim", "at least one row"),
        ("nim --misere", "at least one row"),
        ("nim 1 three", "\"three\" is not a whole number"),
        ("nim 1,3,5", "with a space between"),
        ("nim 1 -3", "-3 is negative"),
        ("nim 18446744073709551616", "too large"),
        ("euclid 0 12", "above 0"),
        ("euclid 0 0", "above 0"),
        ("euclid -40 12", "-40 is negative"),
        ("euclid 4.5 3", "not a whole number"),
        ("euclid 40", "two numbers"),
        ("euclid 1 2 3", "two numbers"),
    ] {
        let ran = far_away(&format!("solve {args}")).fails(2, cause);
        assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn with_no_book_at_hand_it_says_to_run_init() {
    for args in ["--no-open", "serve", "build", "lab", "notebooks"] {
        far_away(args).fails(2, "perfect-play init DIR");
    }
}

#[test]
fn the_answer_and_the_status_outlast_a_closed_or_full_standard_error() {
    let sinks = || {
        let (_, closed) = std::io::pipe().unwrap();
        let full = std::fs::File::options().write(true).open("/dev/full");
        [Stdio::from(closed)].into_iter().chain(full.map(Stdio::from))
    };
    // The search reports its progress after two seconds.
    let slow = ["solve", "chain", "9000", "--seconds", "3"];
    for (args, status) in
        [(&slow[..], 0), (&["solve", "pell", "4"], 2), (&["--nope"], 2)]
    {
        for sink in sinks() {
            let ran = run(command(".", args).stderr(sink));
            assert_eq!(ran.status, Some(status), "{args:?}");
            assert_eq!(ran.stdout.contains("here is a chain"), status == 0);
        }
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let dir = tempfile::tempdir().unwrap();
    let name = "a\u{1b}[2J\u{9b}\u{7}b";
    write(dir.path().join("map"), "A\u{9b}2J,B,1\nB,C\u{7f},2\n");
    for args in [
        &["solve", "tree", name][..],
        &["solve", "route", "map", "--from", name, "--to", "B"],
        &["solve", "tree", "map"],
        &["solve", "tree", "map", "--json"],
        &["solve", "euclid", "1", name],
        &["init", &format!("map/{name}")],
        &[name],
    ] {
        let ran = run(command(&dir, args).env("CLICOLOR_FORCE", "1"));
        let said = ran.stdout + &ran.stderr;
        assert!(said.lines().count() > 0, "{args:?}");
        assert!(!said.replace('\n', "").contains(char::is_control), "{said:?}");
    }
    let error = perfect_play::roads::Map::load(name).unwrap_err().to_string();
    assert!(error.contains("[2J") && !error.contains(char::is_control));
}

#[test]
fn only_an_answer_that_was_shortened_offers_json() {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path().join("map"), "Far…,Near,1\n");
    let said = run(&mut command(&dir, &["solve", "tree", "map"])).succeeds();
    assert!(said.stdout.contains("Far…") && !said.stdout.contains("--json"));
}

#[test]
fn each_shell_gets_completions_for_the_commands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script =
            far_away(&format!("completions {shell}")).succeeds().stdout;
        for word in ["perfect-play", "juniper", "max-denominator"] {
            assert_has(&script, word);
        }
    }
    if cfg!(target_os = "linux") {
        let complete = r#"source <("$0" completions bash)
            COMP_WORDS=(perfect-play solve frog 9 --mi) COMP_CWORD=4
            _perfect__play perfect-play --mi 9 && echo "${COMPREPLY[@]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", complete, crate::support::BUILT_PROGRAM]);
        assert_eq!(run(&mut bash).succeeds().stdout, "--missing\n");
    }
    far_away("completions dos").fails(2, "possible values");
}

#[test]
fn doctor_says_what_is_missing_and_notices_a_stale_kernel() {
    let dir = tempfile::tempdir().unwrap();
    let doctor = || {
        let mut doctor = command(&dir, &["doctor"]);
        doctor.env("PERFECT_PLAY_CACHE", dir.path().join("cache"));
        doctor.env("JUPYTER_DATA_DIR", dir.path().join("jupyter"));
        doctor
    };
    let report = run(&mut doctor()).succeeds().stdout;
    assert_has(&report, "ok       Rust");
    assert_has(&report, "missing  The book          `perfect-play init DIR`");
    assert_has(&report, "missing  JupyterLab        `perfect-play lab`");
    assert!(contents(dir.path()).is_empty());

    let without_rust =
        run(doctor().env("PATH", "").env_remove("RUSTC")).fails(1, "broken");
    assert_has(&without_rust.stdout, "Install it with rustup");

    let spec = json!({"argv": ["x", "kernel", dir.path().join("gone")]});
    write(
        dir.path().join("jupyter/kernels/perfect-play/kernel.json"),
        spec.to_string(),
    );
    let stale = run(&mut doctor()).fails(1, "broken").stdout;
    assert_has(&stale, "is gone. Run `perfect-play lab --install-kernel`");
}
