//! What a student's code cannot reach. The tests plant all that they look for.

use super::{ENDLESS, begin, class_in, compile, expect, public, request};
use crate::support::books::SmallBook;
use crate::support::python::script;
use crate::support::server::{Server, eventually, response};
use crate::support::{PROGRAM, ROOT, assert_has, command, read, run, write};
use serde_json::json;
use std::ffi::OsString;

const PLANTED: &str = "planted_7f3a";

#[test]
#[ignore = "needs Landlock"]
fn the_compiler_reads_no_file_but_its_own() {
    let (dir, server) = (tempfile::tempdir().unwrap(), public());
    let in_book = tempfile::tempdir_in(format!("{ROOT}/target/class")).unwrap();
    for file in [&dir, &in_book].map(|dir| dir.path().join("a.rs")) {
        write(&file, PLANTED);
        for code in [
            format!("include_str!({file:?})"),
            format!("include_bytes!({file:?})"),
            format!("include!({file:?})"),
            format!("use std::include_str as other;\nother!({file:?})"),
            format!("#[path = {file:?}] mod other;"),
        ] {
            let reply = compile(&server, &[&code]);
            assert!(!reply.contains(PLANTED), "{code}");
            expect(&reply, 422, "Permission denied");
        }
    }
}

#[test]
#[ignore = "needs Landlock"]
fn the_compiler_has_no_environment() {
    let mut class = class_in(ROOT);
    let server = Server::start(class.arg("--public").env("PLANTED", PLANTED));
    let reply =
        compile(&server, &["option_env!(\"PLANTED\").unwrap_or(\"not_set\")"]);
    assert!(!reply.contains(PLANTED));
    expect(&reply, 200, "not_set");
}

#[test]
#[ignore = "needs Landlock"]
fn one_student_cannot_read_anothers_code_and_nothing_is_left() {
    let book = SmallBook::new("# One\n");
    let server = Server::start(class_in(&book.root).arg("--public"));
    let scratch = book.root.join("target/class/1/scratch");
    let slow =
        begin(&server, "", &request(&[&format!("// {PLANTED}\n{ENDLESS}")]));
    let theirs = eventually("their source", || {
        let file =
            scratch.read_dir().ok()?.next()?.ok()?.path().join("chapter.rs");
        std::fs::read_to_string(&file).ok()?.contains(PLANTED).then_some(file)
    });
    let reply = compile(&server, &[&format!("include_str!({theirs:?})")]);
    assert!(!reply.contains(PLANTED));
    expect(&reply, 422, "couldn't read");
    expect(&response(slow), 422, "stopped after 10 s");
    assert_eq!(scratch.read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs Landlock"]
fn a_job_writes_only_in_its_own_folder() {
    let (scratch, outside) =
        (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let old = outside.path().join("old");
    write(&old, PLANTED);
    // No Rust makes rustc write elsewhere, so a shell stands in for it.
    let steps = format!(
        "echo >inside; echo >{old:?}; echo >{old:?}2; rm {old:?}; exit 1"
    );
    let tools = json!({
        "rustc": "/bin/sh",
        "flags": (["-c", &steps].map(OsString::from)),
        "readable": ["/bin", "/lib", "/lib64", "/usr", outside.path()],
    });
    write(
        scratch.path().join("job.json"),
        json!([tools, [{"code": "1"}]]).to_string(),
    );
    run(&mut command(&scratch, &["compile-job"]));
    assert!(scratch.path().join("inside").exists());
    assert_eq!(outside.path().read_dir().unwrap().count(), 1);
    assert_eq!(read(&old), PLANTED);
}

#[test]
#[ignore = "needs Landlock"]
fn memory_files_and_messages_are_limited_and_the_next_compile_works() {
    let server = public();
    let huge = |n| {
        format!(
            "static A: [u8; {n}] = [1; {n}];\nstd::hint::black_box(&A).len()"
        )
    };
    // The compiler may give up, or be stopped first.
    let reply = compile(&server, &[&huge(1_500_000_000)]);
    let saying = match reply.contains("was stopped") {
        true => "stopped for using more than 800 MB of memory",
        false => "more memory than available",
    };
    expect(&reply, 422, saying);
    for (code, saying) in [
        (huge(9_000_000), "writing more than 8 MB"),
        (
            format!(
                "compile_error!(concat!({}));",
                "stringify!(aaaaaaaa), 1e999,".repeat(1000)
            ),
            "…",
        ),
        (
            format!("{}1{}", "(".repeat(14_000), ")".repeat(14_000)),
            "nested very deeply",
        ),
    ] {
        let reply = compile(&server, &[&code]);
        expect(&reply, 422, saying);
        assert!(reply.len() < 21_000 && !reply.contains(ROOT), "{reply:.300}");
    }
    expect(&compile(&server, &["1"]), 200, "asm");
}

#[test]
#[ignore = "needs Landlock"]
fn nothing_is_run_and_only_the_site_is_served() {
    let book = SmallBook::new("# One\n");
    let server = Server::start(class_in(&book.root).arg("--public"));
    let (home, trace) =
        (book.root.join("target/class/1"), book.root.join("target/ran"));
    let code = format!("std::fs::write({trace:?}, \"\").is_ok()");
    expect(&compile(&server, &[&code]), 200, "asm");
    let body = crate::support::server::request(&[&code]);
    expect(
        &response(server.send(&["POST /.run", &server.host()], &body)),
        404,
        "no such page",
    );
    assert!(!trace.exists());

    write(home.join("private"), PLANTED);
    std::os::unix::fs::symlink(home.join("private"), home.join("site/link"))
        .unwrap();
    for path in ["/link", "/../private", "/%2e%2e/private", "/.live"] {
        expect(&server.get(path), 404, "no such page");
    }
    assert!(!server.get("/one.html").contains("runs-cells"));
}

#[test]
#[ignore = "needs Landlock and Python"]
fn with_no_sandbox_it_refuses_to_start_and_doctor_says_so() {
    let without = |words: &[&str]| {
        run(script("without_landlock.py")
            .arg(&*PROGRAM)
            .args(words)
            .current_dir(ROOT))
    };
    // The port is taken, so that a class that did start would still end.
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    without(&["class", "--listen", &taken.local_addr().unwrap().to_string()])
        .fails(1, "Linux 5.13 or later");
    assert_has(
        &without(&["doctor"]).stdout,
        "missing  Class sandbox     `class` needs",
    );
    assert_has(
        &run(&mut command(ROOT, &["doctor"])).stdout,
        "ok       Class sandbox",
    );
}
