//! `serve`, on a server that the test starts.

mod guards;
mod limits;
pub mod running;

use crate::support::books::{SmallBook, cells};
use crate::support::server::{Server, eventually};
use crate::support::{ROOT, assert_has, between, command, read, site};
use serde_json::Value;

pub fn serve(book: &SmallBook) -> Server {
    // With no command at all, as in the README.
    Server::start(&mut command(&book.root, &["--port", "0", "--no-open"]))
}

/// A server on the real book.
pub fn serve_the_book() -> Server {
    site(); // So that the server finds everything built.
    Server::start(&mut command(ROOT, &["--port", "0", "--no-open"]))
}

/// A real chapter's cells, as its page has them for the editors.
pub fn all_cells(chapter: &str) -> Vec<Value> {
    let page = read(site().join(format!("{chapter}.html")));
    let data = between(&page, "class=\"cells\">", "</script>")[0];
    let data: Value = serde_json::from_str(data).unwrap();
    data["cells"].as_array().unwrap().clone()
}

/// The code of those that are meant to compile.
pub fn codes(chapter: &str) -> Vec<String> {
    let valid = all_cells(chapter).into_iter().filter(|c| c["aside"] == false);
    valid.map(|cell| cell["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_served_book_follows_edits_and_outlasts_errors() {
    let book = SmallBook::new(&cells(&["6 * 7"]));
    let server = serve(&book);
    let shows = |path: &str, part: &str| {
        eventually(part, || server.get(path).contains(part).then_some(()));
    };
    assert_has(&server.get("/"), "<p class=\"value\">42</p>");
    assert_has(&server.get("/one.html"), "/.page/reload.js");
    assert!(!read(book.root.join("target/book/one.html")).contains("/.page"));

    book.set(cells(&["6 * 7"]) + "\nNew words.\n");
    shows("/one.html", "New words.");
    book.set(cells(&["6 * seven"]));
    shows("/.live", "book/one.md:4");
    assert_has(&server.log(), "book/one.md:4");
    assert_has(&server.get("/one.html"), "New words.");
    book.set(cells(&["6 * 8"]));
    shows("/one.html", "<p class=\"value\">48</p>");
    shows("/.live", "\"error\":null");
}

#[test]
fn a_busy_port_is_refused() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    book.run(&["serve", "--port", server.port()]).fails(2, "is in use");
}
