//! What the latest release's docs show keeps working, and what any release
//! stored keeps opening. The tests take each release from git history, so no
//! edit to today's files can make them agree with a break.

mod docs;
mod stored;

use crate::support::{ROOT, fresh, read, run, scratch};
use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// The oldest first.
const COMMITS: [&str; 2] = ["b688c4e", "5970adb"];

/// A folder for each release, holding its files.
fn releases() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| COMMITS.map(unpack).into());
    &FOLDERS
}

/// A file of the latest release.
fn released(name: &str) -> String {
    read(releases()[COMMITS.len() - 1].join(name))
}

/// Whether `new` has all that `old` has. It may have more keys.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => (old.iter())
            .all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn numbers(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter(|word| !word.is_empty()).collect()
}

fn unpack(commit: &str) -> PathBuf {
    let (dir, archive) =
        (fresh(&format!("release-{commit}")), scratch("release.tar"));
    let mut git = Command::new("git");
    git.current_dir(ROOT).args(["archive", commit, "--output"]).arg(&archive);
    let ran = run(&mut git);
    assert!(
        ran.status == Some(0),
        "these tests need the whole git history, or `--skip release::`: {}",
        ran.stderr
    );
    run(Command::new("tar").arg("xf").arg(archive).current_dir(&dir))
        .succeeds();
    dir
}

/// A reader's copy from `init` goes with the command that it holds.
#[cfg(unix)]
#[test]
#[ignore = "needs git history"]
fn a_released_copy_of_the_book_is_handed_to_its_own_command() {
    let tools = fresh("echoing cargo");
    std::os::unix::fs::symlink(
        which::which("echo").unwrap(),
        tools.join("cargo"),
    )
    .unwrap();
    for release in releases() {
        let mut serve =
            crate::support::command(release.join("book"), &["--port", "7"]);
        let manifest = release.join("Cargo.toml");
        assert_eq!(
            run(serve.env("PATH", &tools)).succeeds().stdout,
            format!(
                "run --release --manifest-path {} -- --port 7\n",
                manifest.display()
            )
        );
    }
}
