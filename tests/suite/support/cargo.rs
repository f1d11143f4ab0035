//! Tests that compile the command again.

use super::books::{copy_build, copy_sources};
use super::{BUILT_PROGRAM, QUICK_BUILD, run, scratch};
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

pub fn tool(
    name: impl AsRef<std::ffi::OsStr>,
    dir: &Path,
    args: &[&str],
) -> Command {
    let mut tool = Command::new(name);
    tool.current_dir(dir).args(args).env_remove("CARGO_TARGET_DIR");
    tool.env("PERFECT_PLAY_MIRROR", "none");
    tool
}

/// Cargo, with one folder for the dependencies of every install.
pub fn cargo(dir: &Path, args: &[&str]) -> Command {
    let mut cargo = tool("cargo", dir, args);
    cargo.env("CARGO_TARGET_DIR", scratch("installs")).envs(QUICK_BUILD);
    cargo
}

/// Starts that folder off with the dependencies of these tests' own build.
fn lend_own_dependencies() {
    let own = Path::new(BUILT_PROGRAM).parent().unwrap();
    for folder in [".fingerprint", "build", "deps"] {
        let copy = scratch("installs/debug").join(folder);
        if !copy.exists() {
            copy_build(&own.join(folder), &copy);
        }
    }
}

/// Gives `test` a throw-away copy of the sources, and a folder beside it.
pub fn with_sources(test: impl FnOnce(&Path, &Path)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let dir = tempfile::tempdir().unwrap();
    let sources = dir.path().join("sources");
    copy_sources(&sources);
    lend_own_dependencies();
    // Cargo could take an earlier copy's build for this one's.
    run(&mut cargo(&sources, &["clean", "-p", "perfect-play"])).succeeds();
    test(&sources, dir.path());
}
