//! The notebooks on the real kernel, through nbclient.

use crate::exercises::chapters::exercises;
use crate::notebooks::{cells, load, names, text};
use crate::support::python::{lab, script};
use crate::support::{assert_has, read, run, write};
use serde_json::{Value, json};

/// Validates a notebook, and runs it in a folder far from the book.
pub fn execute(notebook: &Value) -> Value {
    execute_with(notebook, &lab().prefix, &[])
}

/// The same on the kernel under `prefix`, with more in its environment.
pub fn execute_with(
    notebook: &Value,
    prefix: &std::path::Path,
    variables: &[(&str, &str)],
) -> Value {
    let dir = tempfile::Builder::new().prefix("far away é").tempdir().unwrap();
    let path = dir.path().join("notebook.ipynb");
    write(&path, notebook.to_string());
    let mut python = script("run_notebook.py");
    python.arg(&path).env("JUPYTER_PATH", prefix.join("share/jupyter"));
    // The kernel must not lean on this user's Rust, home or network.
    for variable in ["LD_LIBRARY_PATH", "RUSTUP_TOOLCHAIN", "RUST_SRC_PATH"] {
        python.env_remove(variable);
    }
    for variable in ["HOME", "CARGO_HOME", "RUSTUP_HOME"] {
        python.env(variable, dir.path());
    }
    python.env("CARGO_NET_OFFLINE", "true").envs(variables.iter().copied());
    run(python.env("TMPDIR", dir.path()).env("RUST_BACKTRACE", "0")).succeeds();
    serde_json::from_str(&read(path)).unwrap()
}

/// All that a reader would see under a cell. Evcxr reports a panic as a
/// success with some text on stderr, so the text is what must be compared.
pub fn shown(cell: &Value) -> String {
    let describe = |output: &Value| match output["output_type"].as_str() {
        Some("stream") => {
            format!("{}: {}", output["name"], text(&output["text"]))
        }
        Some("error") => {
            let report = output.to_string();
            format!("error {}", &report[report.find("[E0").unwrap_or(0)..][..7])
        }
        _ => ["text/plain", "text/html", "text/markdown"]
            .map(|kind| text(&output["data"][kind]))
            .join("\n"),
    };
    cell["outputs"].as_array().unwrap().iter().map(describe).collect()
}

/// The code cells whose outputs are not the book's: source, and new output.
pub fn differences(book: &Value, ran: &Value) -> Vec<(String, String)> {
    let (book, ran) = (cells(book, "code"), cells(ran, "code"));
    assert_eq!(book.len(), ran.len());
    let changed = book.iter().zip(&ran).filter(|(a, b)| shown(a) != shown(b));
    changed.map(|(_, cell)| (text(&cell["source"]), shown(cell))).collect()
}

/// Runs a notebook as far as the cell that has `last`, with `old` replaced by
/// `new` in the one cell that has it. Returns a way to look up the output that
/// changed, by part of its cell.
fn edit(
    (name, last): (&str, &str),
    old: &str,
    new: &str,
) -> impl Fn(&str) -> String + use<> {
    let mut book = load(name);
    let all = book["cells"].as_array_mut().unwrap();
    let is_last = |c: &Value| {
        c["cell_type"] == "code" && text(&c["source"]).contains(last)
    };
    all.truncate(1 + all.iter().position(is_last).unwrap());
    let mut edited = book.clone();
    let all = edited["cells"].as_array_mut().unwrap().iter_mut();
    let mut holders: Vec<_> = all
        .filter(|c| {
            c["cell_type"] == "code" && text(&c["source"]).contains(old)
        })
        .collect();
    assert_eq!(holders.len(), 1, "{old}");
    holders[0]["source"] = json!(text(&holders[0]["source"]).replace(old, new));
    let changes = differences(&book, &execute(&edited));
    move |part| {
        let change = changes.iter().find(|(source, _)| source.contains(part));
        change.unwrap_or_else(|| panic!("{part} did not change")).1.clone()
    }
}

#[test]
#[ignore = "needs the kernel"]
fn every_notebook_gives_the_books_outputs_and_the_pages_verdicts() {
    for name in names() {
        // After the chapter, a wrong and a right answer to each exercise.
        let unsaved =
            format!("openings.csv {}", crate::serve::running::UNSAVED);
        let book =
            load(&name).to_string().replace(&unsaved, "Saved openings.csv.");
        let mut book: Value = serde_json::from_str(&book).unwrap();
        let mut verdicts = Vec::new();
        let mut exercises = exercises(name.trim_end_matches(".ipynb"));
        // The checkers of Markdown exercises are all alike, so one will do.
        exercises.dedup_by(|next, last| !next.is_drawn && !last.is_drawn);
        for exercise in exercises {
            for (code, verdict) in exercise.answers() {
                let all = book["cells"].as_array_mut().unwrap();
                all.push(json!({
                    "cell_type": "code", "id": format!("answer-{}", all.len()),
                    "metadata": {}, "execution_count": null, "outputs": [],
                    "source": code,
                }));
                verdicts.push(verdict);
            }
        }
        let changes = differences(&book, &execute(&book));
        assert_eq!(changes.len(), verdicts.len(), "{name}: {changes:#?}");
        for ((_, shown), verdict) in changes.iter().zip(verdicts) {
            assert_has(shown, &verdict);
            assert!(!shown.contains("stderr"), "{name}: {shown}");
        }
    }
}

#[test]
#[ignore = "needs the kernel"]
fn a_cell_that_panics_is_noticed_though_it_had_no_output() {
    let changed = edit(
        ("introduction.ipynb", "Set-up"),
        "Ok::<(), Error>(())?;",
        "Ok::<(), Error>(())?; None::<u32>.expect(\"boom\");",
    );
    assert_has(&changed("Set-up"), "boom");
}

#[test]
#[ignore = "needs the kernel"]
fn changing_40_to_1000_changes_the_answers_and_the_pictures() {
    let changed = edit(
        ("juniper.ipynb", "let opening ="),
        "let size: u32 = 40;",
        "let size: u32 = 1000;",
    );
    assert_has(&changed("board.after(&[20])"), "A grid of the board of 1000");
    assert_has(&changed("plan.verify(&board.start())"), "no answer to 44");
    assert_has(&changed("pub fn forcing_openings"), "502, 514, 526");
    assert_has(&changed("let opening ="), "A tree of the games (662,");
}

#[test]
#[ignore = "needs the kernel"]
fn editing_the_solver_changes_the_cells_below() {
    let changed = edit(
        ("juniper-solved.ipynb", "draw::share(&atlas)"),
        "Some(Class::Spare)",
        "Some(Class::Barrier)",
    );
    assert_has(&changed("pub fn solve"), "wins, by opening 2.");
    assert_has(&changed("solution.verify()"), "2 is said to win");
    assert_has(&changed("draw::share(&atlas)"), "<img");
    assert!(!changed("let atlas =").contains("first player wins on 956"));
}

#[test]
#[ignore = "needs the kernel"]
fn editing_the_rule_changes_the_board_the_winner_and_the_atlas() {
    let rule = "last.is_multiple_of(next) ||";
    let changed = edit(
        ("juniper-solved.ipynb", "draw::openings(&atlas)"),
        rule,
        &format!("last.abs_diff(next) == 3 || {rule}"),
    );
    assert_has(&changed("let board ="), "Spare: none.");
    assert_has(
        &changed("pub fn solve"),
        "On the board of 40 the second player wins",
    );
    assert_has(&changed("let atlas ="), "the second player wins on 501");
    assert_has(&changed("draw::openings(&atlas)"), "<img");
}

#[test]
#[ignore = "needs the kernel"]
fn a_readers_own_game_gets_its_own_table_and_picture() {
    let changed =
        edit(("nim.ipynb", "draw_game::grundy"), "[1, 3, 4]", "[1, 2, 3]");
    assert_has(&changed("struct Pile"), "4  lost    won");
    assert_has(&changed("draw_game::grundy"), ": 0, 1, 2, 3, 0, 1, 2, 3, 0");
}

#[test]
#[ignore = "needs the kernel"]
fn adding_instead_of_subtracting_is_drawn_and_then_caught() {
    let changed = edit(
        ("divisibility.ipynb", "column.verify()"),
        "rest - digit",
        "rest + digit",
    );
    assert_has(&changed("pub fn pop_and_subtract"), "1419857, 142020");
    assert_has(&changed("column.verify()"), "turns 1419857 into 142020");
}

#[test]
#[ignore = "needs the kernel"]
fn a_broken_kruskal_is_drawn_and_then_caught() {
    let changed = edit(
        ("spanning-tree.ipynb", "tree.verify()"),
        "// Ties keep their order.",
        "roads.reverse();",
    );
    assert_has(&changed("pub fn kruskal"), "C–D built");
    assert_has(&changed("tree.verify()"), "gives a shorter tree");
}

#[test]
#[ignore = "needs the kernel"]
fn a_move_added_to_the_list_is_answered() {
    let changed = edit(
        ("nim.ipynb", "versus::nim"),
        "u64)> = vec![];",
        "u64)> = vec![(4, 7)];",
    );
    assert_has(
        &changed("versus::nim"),
        "You took 7 from row 4. The computer took 3 from row 3.",
    );
}
