//! What readers have kept: notebooks, links and saved edits.

use super::command::keeps;
use super::releases;
use crate::notebooks::{cells, text};
use crate::serve::{serve, serve_the_book};
use crate::support::books::{self, SmallBook};
use crate::support::python::browser_script;
use crate::support::server::response;
use crate::support::{assert_has, between, contents, read, run};
use crate::web::ask;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde_json::{Value, json};

#[test]
#[ignore = "needs git history"]
fn released_notebooks_and_their_solutions_run_on_todays_library() {
    let server = serve_the_book("released-notebooks");
    let today = crate::notebooks::load("juniper.ipynb");
    let notebooks =
        releases().iter().flat_map(|r| contents(&r.join("notebooks")));
    let mut solved = 0;
    for (name, bytes) in notebooks {
        let notebook: Value = serde_json::from_slice(&bytes).unwrap();
        let kernel = "/metadata/kernelspec/name";
        assert_eq!(notebook.pointer(kernel), today.pointer(kernel));
        let mut code = cells(&notebook, "code");
        code.retain(|cell| cell["metadata"]["tags"][0] != "raises-exception");
        let prose: String = cells(&notebook, "markdown")
            .iter()
            .map(|c| text(&c["source"]))
            .collect();
        let solutions = between(&prose, "```rust,ignore\n", "\n```");
        let solutions =
            solutions.into_iter().filter(|code| code.contains("check::"));
        let sources = code.iter().map(|cell| text(&cell["source"]));
        let all: Vec<_> = (sources.chain(solutions.map(String::from)))
            .map(|code| json!({"code": code, "wanted": true}))
            .collect();

        let reply =
            response(server.begin_run(&json!({"cells": all}).to_string()));
        let reply: Value =
            serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1)
                .unwrap();
        assert_eq!(reply["problem"], Value::Null, "{name}");
        for index in 0..all.len() {
            let html = reply["outputs"][index]["html"].as_str().unwrap();
            let Some(cell) = code.get(index) else {
                assert_has(html, "Correct. ");
                solved += 1;
                continue;
            };
            // The wording may change, but not whether there is an answer.
            let outputs = cell["outputs"].as_array().unwrap();
            let was_refused =
                cell["outputs"].to_string().contains("border-left:3px");
            assert_eq!(
                (html.is_empty(), html.contains("class=\"refusal\"")),
                (outputs.is_empty(), was_refused),
                "{name}: {}",
                text(&cell["source"])
            );
        }
    }
    assert!(solved >= 18, "{solved}");
}

#[test]
#[ignore = "needs git history"]
fn released_links_open_with_all_that_they_held() {
    for release in releases() {
        let links = read(release.join("tests/suite/web/links.tsv"));
        assert!(links.lines().count() >= 11);
        for link in links.lines().flat_map(|line| line.split('\t').next()) {
            let parts: Vec<_> = link.split('.').collect();
            let reply = ask(json!({"widget": parts[1], "link": link}));
            assert_eq!(reply["refusal"], Value::Null, "{link}");
            let old = serde_json::from_slice(&BASE64.decode(parts[2]).unwrap())
                .unwrap();
            let new =
                serde_json::from_str(reply["state"].as_str().unwrap()).unwrap();
            assert!(keeps(&old, &new, &[]), "{old} is now {new}");
        }
    }
}

#[test]
#[ignore = "needs git history and Chromium"]
fn an_edit_that_a_released_page_saved_opens_in_todays() {
    let book = SmallBook::new(&books::cells(&["let n = 6;", "n * 7"]));
    let server = serve(&book);
    for release in releases() {
        let scripts = release.join("src/bin/perfect-play/serve/page");
        run(browser_script("released_edits.py")
            .arg(&server.address)
            .arg(scripts))
        .succeeds();
    }
}
