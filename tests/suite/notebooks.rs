//! The committed notebooks, as files. The kernel suite runs them.

use crate::exercises::chapters::numbered_chapters;
use crate::support::{ROOT, assert_has, between, contents, read, site};
use serde_json::Value;
use std::path::Path;

pub fn load(name: &str) -> Value {
    serde_json::from_str(&read(site().join("notebooks").join(name))).unwrap()
}

pub fn names() -> Vec<String> {
    contents(&site().join("notebooks")).into_keys().collect()
}

pub fn cells(notebook: &Value, kind: &str) -> Vec<Value> {
    let all = notebook["cells"].as_array().unwrap().iter();
    all.filter(|cell| cell["cell_type"] == kind).cloned().collect()
}

/// A notebook keeps long text as a list of lines.
pub fn text(value: &Value) -> String {
    match value {
        Value::Array(lines) => lines.iter().map(text).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

#[test]
fn the_committed_notebooks_are_in_step_with_the_chapters() {
    let cure = "run `cargo run --release -- notebooks`";
    let committed = Path::new(ROOT).join("notebooks");
    assert!(committed.exists(), "{cure}");
    let mut committed = contents(&committed);
    committed.retain(|name, _| !name.starts_with('.'));
    assert!(committed.keys().eq(&names()), "{cure}");
    for (name, built) in contents(&site().join("notebooks")) {
        assert!(committed[&name] == built, "{name} is out of step: {cure}");
    }
}

#[test]
fn each_chapter_links_to_its_notebook() {
    let others = ["introduction", "rust", "scratch", "projects"];
    for chapter in numbered_chapters().into_iter().chain(others.map(Into::into))
    {
        assert!(names().contains(&format!("{chapter}.ipynb")));
        let page = read(site().join(format!("{chapter}.html")));
        assert_has(
            &page,
            &format!("href=\"notebooks/{chapter}.ipynb\" download"),
        );
    }
}

#[test]
fn a_notebook_works_wherever_it_is_saved_and_before_it_is_trusted() {
    for name in names() {
        let notebook = load(&name);
        assert_eq!(notebook["metadata"]["kernelspec"]["name"], "perfect-play");
        for cell in cells(&notebook, "markdown") {
            let source = text(&cell["source"]);
            assert!(
                between(&source, "](", ")")
                    .iter()
                    .all(|l| l.starts_with("<https://"))
            );
            assert_eq!(
                source.matches("<details").count(),
                source.matches("</details").count()
            );
        }
        for cell in cells(&notebook, "code") {
            let source = text(&cell["source"]);
            assert!(
                !source.contains(":dep") && !source.contains("{{#"),
                "{source}"
            );
            for output in cell["outputs"].as_array().unwrap() {
                let html = text(&output["data"]["text/html"])
                    + &text(&output["data"]["text/markdown"]);
                assert!(
                    ["<svg", "<style", "<math"]
                        .iter()
                        .all(|tag| !html.contains(tag))
                );
            }
        }
    }
}

#[test]
fn scratch_opens_on_a_sweep_and_explains_the_equals_sign() {
    let notebook = load("scratch.ipynb");
    let mut code = cells(&notebook, "code");
    code.retain(|cell| cell["metadata"]["jupyter"]["source_hidden"] != true);
    assert_has(&text(&code[0]["source"]), "1..=1000");
    assert_has(&text(&code[0]["outputs"][0]["data"]["text/html"]), "<img alt=");
    assert_has(&notebook.to_string(), "Mind the `=`");
}

#[test]
fn a_handout_has_its_notebooks_code_and_hints_and_no_output_or_solution() {
    let mut removed = 0;
    for name in names() {
        let (whole, file) =
            (load(&name), read(site().join("handouts").join(&name)));
        let handout: Value = serde_json::from_str(&file).unwrap();
        let sources = |notebook| {
            cells(notebook, "code")
                .iter()
                .map(|c| text(&c["source"]))
                .collect::<Vec<_>>()
        };
        assert_eq!(sources(&handout), sources(&whole));
        for cell in cells(&handout, "code") {
            assert!(cell["execution_count"].is_null());
            assert_eq!(cell["outputs"], serde_json::json!([]));
        }
        let prose = Value::from(cells(&whole, "markdown")).to_string();
        let before = |part| prose.matches(part).count();
        let after = |part| file.matches(part).count();
        let solutions = before("<summary>Solution");
        assert_eq!((after("<summary>Solution"), after("rust,ignore")), (0, 0));
        assert_eq!(after("<summary>"), before("<summary>") - solutions);
        assert_eq!(after("<details>"), after("</details>"));
        removed += solutions;
    }
    assert!(removed > 18);
}

#[test]
fn no_cell_stops_run_all_and_no_prose_takes_the_notebook_for_a_page() {
    for name in names() {
        let notebook = load(&name);
        for cell in cells(&notebook, "code") {
            assert!(
                !cell["outputs"].to_string().contains("\"ename\""),
                "{name}"
            );
        }
        let prose = cells(&notebook, "markdown")
            .into_iter()
            .map(|c| text(&c["source"]));
        let words = String::from_iter(prose).to_lowercase().replace('\n', " ");
        assert!(!words.contains("this page"), "{name}");
    }
    assert_has(
        &load("rust.ipynb").to_string(),
        "[E0382] borrow of moved value",
    );
}

#[test]
#[ignore = "needs npm"]
fn vs_code_can_set_every_formula() {
    crate::support::python::axe();
    let mut node = std::process::Command::new("node");
    node.arg(format!("{ROOT}/tests/python/formulas.js"));
    crate::support::run(
        node.args(names()).current_dir(site().join("notebooks")),
    )
    .succeeds();
}
