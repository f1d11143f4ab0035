//! The library's manual, in the site.

use crate::serve::serve_the_book;
use crate::support::python::{axe, browser_script};
use crate::support::{assert_has, between, contents, read, run, site};
use serde_json::Value;
use std::collections::BTreeSet;

fn names(key: &str) -> BTreeSet<String> {
    let all: Vec<Value> =
        serde_json::from_str(&read(site().join("manual/names.json"))).unwrap();
    all.iter().map(|name| name[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_list_of_names_is_rustdocs() {
    let mut theirs = BTreeSet::new();
    for (file, bytes) in contents(&site().join("manual/perfect_play")) {
        let (address, page) =
            (format!("perfect_play/{file}"), String::from_utf8(bytes).unwrap());
        // Not a redirect, nor another crate's type, such as BigInt.
        let source =
            between(&page, "class=\"sub-heading\"", "</span>").concat();
        if !source.contains("src/perfect_play/") || file.starts_with("prelude")
        {
            continue;
        }
        let later =
            ["trait-impl", "synthetic-impl", "foreign-impls", "implementors"];
        let start = |id| page.find(&format!("<h2 id=\"{id}"));
        let own = &page
            [..later.into_iter().filter_map(start).min().unwrap_or(page.len())];
        let members = between(own, "<section id=\"", "\"");
        let is_member = |id: &&str| {
            ["method.", "tymethod.", "associatedconstant."]
                .iter()
                .any(|k| id.starts_with(k))
        };
        theirs.extend(
            members
                .into_iter()
                .filter(is_member)
                .map(|id| format!("{address}#{id}")),
        );
        theirs.insert(address);
    }
    let ours = names("address");
    assert!(ours.len() > 400);
    assert_eq!(Vec::from_iter(ours.symmetric_difference(&theirs)), [""; 0]);
}

#[test]
fn every_use_line_compiles() {
    let lines =
        names("import").into_iter().map(|line| format!("{{ {line} }}\n"));
    let code = String::from_iter(lines) + "1";
    assert_has(&serve_the_book().output(&[&code]), ">1<");
}

#[test]
fn every_chapter_links_to_it_and_it_loads_nothing_from_elsewhere() {
    for notebook in crate::notebooks::names() {
        let page = read(site().join(notebook).with_extension("html"));
        assert_has(&page, "href=\"manual/perfect_play/index.html\"");
    }
    for (name, bytes) in contents(&site().join("manual")) {
        assert!(
            !String::from_utf8_lossy(&bytes).contains(" src=\"http"),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Chromium and npm"]
fn names_are_found_and_outputs_are_saved_in_the_page() {
    run(browser_script("investigate.py").arg(site()).arg(axe())).succeeds();
}
