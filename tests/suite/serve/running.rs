//! What a run from the page gives back.

use super::{all_cells, serve, serve_the_book};
use crate::support::books::SmallBook;
use crate::support::{assert_has, between, read, site, write};
use serde_json::json;

#[test]
fn a_cell_runs_after_those_above_and_gives_text_tables_and_figures() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let set_up = "use perfect_play::{games::juniper::Board, prelude::*};";
    let html = server.output(&[
        set_up,
        "let mut size = 4;\r\nfn more() -> u32 { 1 }",
        "fn more() -> u32 { 2 }\nsize += more();",
        "println!(\"<b>{size}\");
         let mut table = Table::new(&[\"<i>\"]);
         table.add_row(&[&size]);
         (table, Board::new(size)?.start())",
    ]);
    for part in ["&lt;b&gt;6</pre>", "&lt;i&gt;</th>", ">6</td>", "<svg "] {
        assert_has(&html, part);
    }
    assert_eq!(server.output(&["", "// Nothing.\n"]), "");
    assert_has(&server.output(&["fn unfinished() {", "loop {}", "7"]), ">7<");

    let hidden =
        ["let a = std::cell::OnceCell::new();", "a.set(5).ok();", "a.get()"];
    assert_has(&server.output(&hidden), ">5<");

    write(book.root.join("target/mine.csv"), "A,B,3\n");
    let load = "perfect_play::roads::Map::load(\"target/mine.csv\")?.length()";
    assert_has(&server.output(&[load]), ">3<");
}

#[test]
fn an_error_names_the_readers_own_cell_and_line() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let f = "\nfn f(n: u32) -> u32 { n - 1 }";
    for (cells, cell, lines, saying) in [
        (["", "let é = 1;\n\né + c"], 1, json!([3]), "3 | é + c\n     |     ^"),
        (["let a: u8 = \"\";", "a + c"], 0, json!([1]), "[E0308]"),
        ([f, "\n\nf(\"\")"], 1, json!([3]), "3 | f(\"\")"),
        (["1", "let a = 1\nlet b = 2;"], 1, json!([1]), "expected `;`"),
        (["2", "1;\nif true {"], 1, json!([2]), "partner"),
        (["1", "1;\n\"a"], 1, json!([2]), "unterminated double quote"),
        (["1", "1;\n\"x\".parse::<u8>()?;"], 1, json!([2]), "invalid digit"),
        ([f, "f(0)"], 1, json!([]), "in a cell above:\n   2 | fn f"),
    ] {
        let problem = &server.run(&cells)["problem"];
        assert_has(problem["text"].as_str().unwrap(), saying);
        assert_eq!(
            (&problem["cell"], &problem["lines"]),
            (&json!(cell), &lines)
        );
    }
    let reply = server.run(&["println!(\"so far\"); panic!();"]);
    assert_has(reply["outputs"][0]["html"].as_str().unwrap(), "so far");
}

/// A run leaves out the cells that it has no need of, and the build does not.
#[test]
#[ignore = "runs each cell of the book by itself"]
fn every_cell_gives_in_the_page_what_it_gave_in_the_build() {
    let server = serve_the_book("every-cell");
    for notebook in crate::notebooks::names() {
        let chapter = notebook.trim_end_matches(".ipynb");
        let page = read(site().join(format!("{chapter}.html")));
        let main = between(&page, "<main>", "</main>")[0];
        let built = main.split("<div class=\"cell\">").skip(1);
        let mut codes = Vec::new();
        for (cell, built) in all_cells(chapter).iter().zip(built) {
            if cell["aside"] == true {
                continue;
            }
            codes.push(cell["code"].as_str().unwrap().to_owned());
            let above: Vec<_> = codes.iter().map(String::as_str).collect();
            assert_eq!(
                server.output(&above),
                output_of(built),
                "{chapter}: {cell}"
            );
        }
        assert_eq!(codes, super::codes(chapter));
    }
}

/// The whole output in a cell's part of its page, or nothing if it has none.
fn output_of(cell: &str) -> &str {
    let wrappers = [
        ("<div class=\"output\">", "</div>\n"),
        ("<div class=\"still\">", "</div><figcaption>"),
        ("<figure>", "<figcaption>"),
    ];
    let inside = |(open, close)| between(cell, open, close).first().copied();
    wrappers.into_iter().find_map(inside).unwrap_or("")
}
