//! The real book, as a static site.

use crate::support::{ROOT, assert_has, between, contents, read, site};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn text_files(extension: &str) -> BTreeMap<String, String> {
    let files =
        contents(site()).into_iter().filter(|(n, _)| n.ends_with(extension));
    files
        .map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap()))
        .collect()
}

#[test]
fn every_link_is_relative_and_leads_somewhere() {
    let pages = text_files(".html");
    let mut checked = 0;
    for (name, page) in &pages {
        let links =
            [between(page, " href=\"", "\""), between(page, " src=\"", "\"")];
        for link in
            links.concat().into_iter().filter(|l| !l.starts_with("https://"))
        {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { name } else { file };
            assert!(
                !file.starts_with('/') && !file.contains(".."),
                "{name}: {link}"
            );
            assert!(site().join(file).is_file(), "{name}: {link}");
            let id = format!("id=\"{fragment}\"");
            assert!(
                fragment.is_empty() || pages[file].contains(&id),
                "{name}: {link}"
            );
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn nothing_is_loaded_from_another_host() {
    for (name, page) in text_files(".html") {
        let outside =
            page.matches("=\"http").count() + page.matches("=\"//").count();
        let harmless = page.matches("<a href=\"https://").count()
            + page.matches("xmlns=\"http://www.w3.org").count();
        assert_eq!(outside, harmless, "{name}");
        assert!(!page.contains("class=\"playground"), "{name}");
    }
    for (name, css) in text_files(".css") {
        for url in between(&css, "url(", ")") {
            let url = url.trim_matches(['\'', '"']);
            let file = site().join(&name).with_file_name(url);
            assert!(
                url.starts_with("data:") || file.is_file(),
                "{name}: {url}"
            );
        }
    }
}

#[test]
fn ids_are_unique_even_on_the_print_page() {
    for (name, page) in text_files(".html") {
        let mut seen = BTreeSet::new();
        for id in between(&page, " id=\"", "\"") {
            assert!(seen.insert(id), "{name}: {id}");
        }
    }
}

#[test]
fn the_chapters_show_what_their_cells_computed() {
    let first = read(site().join("juniper.html"));
    assert_has(&first, "the strategy has no answer to 44.");
    assert_has(&first, "<p class=\"value\">176</p>");
    assert_has(&first, "<mfrac>");
    let second = read(site().join("juniper-solved.html"));
    assert_has(&second, "92, 110, 117 and 118.");
    assert_has(&second, ">8431</td>");
    // The prose names these pairs, and a new search might find others.
    assert_has(&second, "5 pairs: 1–11, 3–9, 4–8, 5–10, 6–12.");
    assert_has(&read(site().join("rust.html")), "[E0382]");
    for page in [first, second] {
        let body = between(&page, "<main>", "id=\"exercises\"")[0];
        assert!(
            !body.contains('$')
                && !body.contains("{{#")
                && !body.contains("data-placeholder")
        );
        let figures = body.matches("<figure").count();
        assert!(figures >= 10);
        assert_eq!(body.matches("role=\"img\" aria-label=\"").count(), figures);
        assert_has(body, "<summary>Proof</summary>");
        // Each chapter shows one refusal on purpose. Another is a failure.
        assert_eq!(body.matches("class=\"refusal\"").count(), 1);
    }
}

#[test]
fn the_search_index_holds_prose_and_no_figure_labels() {
    let scripts = text_files(".js");
    let (_, index) =
        scripts.iter().find(|(n, _)| n.starts_with("searchindex")).unwrap();
    assert_has(index, "corridors");
    assert!(!index.contains("legal, but loses"));
}

#[test]
fn the_site_names_no_folder_of_the_machine_that_built_it() {
    for (name, bytes) in contents(site()) {
        assert!(!String::from_utf8_lossy(&bytes).contains(ROOT), "{name}");
    }
}

#[test]
fn links_in_the_readme_and_the_docs_lead_to_files() {
    let docs = contents(&Path::new(ROOT).join("docs")).into_keys();
    let names = docs
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"));
    for name in names.chain(["README.md", "CHANGELOG.md"].map(String::from)) {
        let path = Path::new(ROOT).join(&name);
        let text = read(&path);
        for link in
            between(&text, "](", ")").into_iter().filter(|l| !l.contains("://"))
        {
            let file = link.split('#').next().unwrap();
            assert!(
                file.is_empty() || path.with_file_name(file).exists(),
                "{name}: {link}"
            );
        }
    }
}

#[test]
fn the_searches_in_the_chapters_agree_with_the_formulas() {
    for (chapter, code, output) in [
        ("frog", "== leap(1_000_000)", "\">true</p>"),
        ("nim", "wins(&amp;start, &amp;mut memo)", "\">false</p>"),
        ("nim", "\ndisagreements", "\">0</p>"),
        ("euclid", "\ndisagreements", "\">0</p>"),
        ("euclid", "\"smallest pair\"", ">(89, 55)<"),
        ("divisibility", "\ndisagreements", "\">0</p>"),
        ("divisibility", "column.verify()", "\">Long division agrees"),
    ] {
        let page = read(site().join(format!("{chapter}.html")));
        let story = between(&page, "<main>", "id=\"exercises\"")[0];
        assert!(!story.contains("class=\"refusal\""), "{chapter}");
        assert_has(between(story, code, "</div>")[0], output);
    }
}

#[test]
fn on_a_static_host_each_listing_offers_the_notebook_and_has_no_button() {
    let page = read(site().join("juniper.html"));
    let body = between(&page, "<main>", "</main>")[0];
    let lines = between(body, "<p class=\"how\">", "</p>");
    assert_eq!(lines.len(), body.matches("noplayground").count());
    assert!(lines.len() > 20 && !body.contains("<button"));
    for line in lines {
        assert_has(line, "href=\"notebooks/juniper.ipynb\" download");
        assert_has(line, "perfect-play lab");
    }
}

#[test]
fn stock_mdbook_is_stopped_and_told_what_to_run() {
    let book = crate::support::books::SmallBook::new("# One\n");
    let stock = mdbook_driver::MDBook::load(&book.root).unwrap();
    assert!(stock.build().is_err() && !book.root.join("target/book").exists());
    let line: String =
        stock.config.get("preprocessor.cells.command").unwrap().unwrap();
    let (program, file) = line.split_once(' ').unwrap();
    let mut command = std::process::Command::new(program);
    crate::support::run(command.arg(file).current_dir(&book.root))
        .fails(1, "error: Build this book with `cargo run --release -- build`");
}
