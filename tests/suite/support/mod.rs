//! What the tests share: the command, and one build of the book.

pub mod books;
pub mod cargo;
pub mod python;
pub mod server;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const BUILT_PROGRAM: &str = env!("CARGO_BIN_EXE_perfect-play");

/// The command, away from cargo's folder as if it were installed. So its cells
/// link an optimised library, and not the one that these tests were built with.
pub static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = Path::new(BUILT_PROGRAM).file_name().unwrap();
    let link = fresh("installed").join(name);
    std::fs::hard_link(BUILT_PROGRAM, &link).unwrap();
    link
});

/// The environment for a build of which nothing is asked but that it works.
/// Optimising the library would take five times as long.
pub const QUICK_BUILD: [(&str, &str); 3] = [
    ("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
    ("CARGO_PROFILE_DEV_DEBUG", "false"),
    ("CARGO_INCREMENTAL", "0"),
];

/// A place under target/ that lasts from one run of the tests to the next.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The same, but emptied.
pub fn fresh(name: &str) -> PathBuf {
    let dir = scratch(name);
    std::fs::remove_dir_all(&dir).ok();
    std::fs::create_dir_all(&dir).unwrap();
    dir
}

pub fn command(dir: impl AsRef<Path>, args: &[&str]) -> Command {
    let mut command = Command::new(&*PROGRAM);
    // No test may reach past this computer for the kernel.
    command.current_dir(dir).args(args).env("PERFECT_PLAY_MIRROR", "none");
    command
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output =
        command.output().unwrap_or_else(|e| panic!("{command:?}: {e}"));
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, saying: &str) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert_has(&self.stderr, saying);
        self
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    let shown: String = text.chars().take(3000).collect();
    assert!(text.contains(part), "expected {part:?} in:\n{shown}");
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    std::fs::read_to_string(path).unwrap_or_else(|e| panic!("{path:?}: {e}"))
}

/// Writes a file, unless it already says this: cargo goes by dates.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    let path = path.as_ref();
    if std::fs::read(path).ok().as_deref() != Some(contents.as_ref()) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
}

/// Every file under `dir`, by its name from there.
pub fn contents(dir: &Path) -> std::collections::BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(dir).into_iter().map(Result::unwrap);
    let named = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(dir).unwrap().to_str().unwrap();
        (name.replace('\\', "/"), std::fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(named).collect()
}

/// The real book, built once for all the tests.
pub fn site() -> &'static Path {
    static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
        let out = fresh("site");
        run(command(ROOT, &["build", "--out"]).arg(&out)).succeeds();
        out
    });
    &SITE
}

/// Each stretch of `text` that lies between `open` and the next `close`.
pub fn between<'a>(
    text: &'a str,
    open: &'a str,
    close: &'a str,
) -> Vec<&'a str> {
    let after = text.split(open).skip(1);
    after.map(|rest| rest.split(close).next().unwrap()).collect()
}

#[track_caller]
pub fn assert_refused<T>(
    result: perfect_play::Result<T>,
    kind: perfect_play::ErrorKind,
    saying: &str,
) {
    let error = result.err().expect("it should have been refused");
    assert_has(&error.to_string(), saying);
    assert_eq!(error.kind(), kind);
}
