//! Values that are changed on a static host.

use crate::serve::running::{as_in_browser, output_in_browser};
use crate::serve::{all_cells, serve_the_book};
use crate::support::books::{SmallBook, cells};
use crate::support::python::{axe, browser_script};
use crate::support::{assert_has, between, contents, read, run, site};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use std::io::Write;

/// What tests/python/run_values.py gave, for each of its runs.
fn runs(edits_per_chapter: u32) -> Vec<Value> {
    let mut script = browser_script("run_values.py");
    script.arg(site()).arg(edits_per_chapter.to_string());
    serde_json::from_str(
        &run(script.args(crate::notebooks::names())).succeeds().stdout,
    )
    .unwrap()
}

#[test]
fn each_chapter_has_a_module_of_at_most_600_kb_gzipped() {
    let files = contents(site());
    for notebook in crate::notebooks::names() {
        let page = read(site().join(notebook).with_extension("html"));
        let name = between(&page, "\"module\":\"", "\"")[0];
        let mut zip = GzEncoder::new(Vec::new(), Compression::default());
        zip.write_all(&files[name]).unwrap();
        let size = zip.finish().unwrap().len();
        assert!(size <= 600_000, "{name}: {size}");
    }
}

#[test]
fn the_values_worth_changing_are_live() {
    for (chapter, before, kind) in [
        ("juniper", "let size: u32 = ", "value"),
        ("juniper", "board.after(&", "list"),
        ("juniper", "let by_eleven: Vec<u32> = vec!", "list"),
        ("juniper-solved", "Atlas::new(&rules, 1..=", "value"),
        ("nim", "let start = Position::new(&", "list"),
        ("frog", "Pond::new(20, ", "value"),
        ("spanning-tree", "Map::from_roads(", "list"),
        ("shortest-path", "Map::parse(\n    ", "value"),
    ] {
        let is_live = |cell: &Value| {
            let code = cell["code"].as_str().unwrap();
            let start = code[..code.find(before)? + before.len()]
                .encode_utf16()
                .count();
            let slots = cell["live"]["slots"].as_array().unwrap();
            Some(
                slots
                    .iter()
                    .any(|slot| slot["start"] == start && slot["kind"] == kind),
            )
        };
        assert_eq!(
            all_cells(chapter).iter().find_map(is_live),
            Some(true),
            "{before}"
        );
    }
}

#[test]
fn a_chapter_that_needs_its_arrays_keeps_its_other_values_live() {
    let book =
        SmallBook::new(&cells(&["fn f(a: [u8; 2]) -> u8 { a[0] }\nf([1, 2])"]));
    assert_has(
        &book.run(&["build"]).succeeds().stderr,
        "arrays will keep their length",
    );
    let page = book.page();
    assert_has(&page, "\"module\":\"cells/");
    assert_eq!(page.matches("\"kind\":\"value\"").count(), 3);
}

/// What the cell of this run showed in the build.
fn built_output(ran: &Value) -> String {
    let chapter = ran["chapter"].as_str().unwrap();
    let page = read(site().join(format!("{chapter}.html")));
    let index = ran["index"].as_u64().unwrap() as usize;
    let built = page.split("<div class=\"cell\">").nth(1 + index);
    output_in_browser(built.unwrap())
}

#[test]
#[ignore = "needs Chromium"]
fn every_cell_gives_in_the_browser_what_it_gave_in_the_build() {
    let runs = runs(0);
    assert!(runs.len() > 180);
    for ran in runs {
        assert_eq!(ran["problem"], Value::Null, "{}", ran["codes"]);
        assert_eq!(
            ran["html"],
            built_output(&ran),
            "{} {}",
            ran["chapter"],
            ran["index"]
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn seeded_edits_give_in_the_browser_what_rustc_gives() {
    let server = serve_the_book();
    let (mut answered, mut failed, mut unreached) = (0, 0, 0);
    for ran in runs(12) {
        let codes = ran["codes"].as_array().unwrap().iter();
        let native =
            server.follow(&Vec::from_iter(codes.flat_map(Value::as_str)));
        let (ours, theirs) =
            (&ran["problem"]["text"], &native["problem"]["text"]);
        let edit = &ran["edit"];
        match ours.as_str() {
            // A value that does not fit is refused only when it is reached.
            None if native["outputs"] == Value::Array(Vec::new()) => {
                assert_eq!(ran["html"], built_output(&ran), "{edit}");
                unreached += 1;
            }
            None => {
                let last = native["outputs"].as_array().unwrap().last();
                assert_eq!(theirs, &Value::Null, "{edit}");
                let html = last.unwrap()["html"].as_str().unwrap();
                assert_eq!(ran["html"], as_in_browser(html), "{edit}");
                answered += 1;
            }
            Some(words) => {
                // What follows a blank line is about browsers.
                let message = words.split("\n\n").next().unwrap();
                assert!(theirs.is_string(), "{edit}: {words}");
                // rustc has its own words for what it can see is wrong.
                if native["outputs"] != Value::Array(Vec::new()) {
                    assert_has(theirs.as_str().unwrap(), message);
                }
                failed += 1;
            }
        }
    }
    assert!(answered > 80 && failed > 10, "{answered} {failed}");
    assert!(unreached <= 2, "{unreached}");
}

#[test]
#[ignore = "needs Chromium"]
fn values_are_typed_stepped_and_refused_and_trouble_is_outlasted() {
    let chapter = cells(&[
        "use perfect_play::exercises::frog as check;\nlet n: u8 = 6;",
        "let k = u32::from(n);\nk * 7",
        "let list = vec![(\"a\", 1.5, true)];\nformat!(\"{list:?} {}\", 2u32.pow(3))",
        "fn deep(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(deep(n - 1)) + 1 } }
println!(\"so far\");
let (spins, floods, depth, megabytes) = (false, false, 9, 0);
while spins { std::hint::black_box(0); }
while floods { println!(\"{:999}\", 1); }
std::hint::black_box(vec![1u8; megabytes << 20]);
deep(depth)",
    ]);
    let exercise = "\n```rust,exercise\nfn f(pads: u64) -> u64 {\n    println!(\"at {pads}\"); while pads == 99 {}\n    pads - 0\n}\ncheck::tired(f)\n```\n";
    let book = SmallBook::new(&(chapter + exercise));
    let config = book.root.join("book.toml");
    crate::support::write(
        &config,
        read(&config)
            .replace("seconds = 30", "seconds = 8")
            .replace("https://play.rust-lang.org", ""),
    );
    book.page();
    run(browser_script("values.py").arg(book.root.join("target/book")))
        .succeeds();
}

#[test]
#[ignore = "needs Chromium and npm"]
fn a_students_work_is_swept_shared_downloaded_opened_and_printed() {
    run(browser_script("work.py").arg(site()).arg(axe())).succeeds();
}
