//! What was released keeps working. Each test takes the release from git
//! history, so no edit to today's files can make it agree with a break.

mod api;
mod command;
mod stored;

use crate::support::{ROOT, fresh, run, scratch};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

const COMMITS: [&str; 1] = ["b688c4e"];

/// A folder for each release, holding its files.
fn releases() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| COMMITS.map(unpack).into());
    &FOLDERS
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
