//! Copies of the book that a test may edit. Their folders have spaces and
//! accents in their names, as a reader's might.

use super::{ROOT, Ran, command, contents, read, run, scratch, write};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Makes `to` a copy of the checkout's sources, leaving its builds alone.
pub fn copy_sources(to: &Path) {
    let root = Path::new(ROOT);
    for folder in [
        ".binder",
        ".devcontainer",
        ".github",
        "benches",
        "book",
        "docs",
        "notebooks",
        "src",
        "tests",
    ] {
        let wanted = contents(&root.join(folder));
        for (name, bytes) in &wanted {
            write(to.join(folder).join(name), bytes);
        }
        for name in contents(&to.join(folder)).into_keys() {
            if !wanted.contains_key(&name) {
                std::fs::remove_file(to.join(folder).join(name)).unwrap();
            }
        }
    }
    for entry in std::fs::read_dir(root).unwrap().map(Result::unwrap) {
        if entry.path().is_file() && entry.file_name() != ".git" {
            write(
                to.join(entry.file_name()),
                std::fs::read(entry.path()).unwrap(),
            );
        }
    }
}

/// Gives a copy of the book what cargo has compiled for the real one.
pub fn lend_dependencies(to: &Path) {
    lend(to, &["target/cells/library", "target/wasm/build"]);
    lend(
        to,
        &["target/wasm/library", "target/wasm/import", "target/wasm/analysis"],
    );
    // Otherwise cargo would take the library's files for edited ones.
    let sources = contents(&to.join("src")).into_keys();
    let sources = sources.map(|name| format!("src/{name}"));
    for name in sources.chain(["build.rs", "Cargo.toml"].map(String::from)) {
        let (original, copy) = (Path::new(ROOT).join(&name), to.join(&name));
        if std::fs::read(&original).ok() == std::fs::read(&copy).ok() {
            copy_date(&original, &copy);
        }
    }
}

/// Copies folders of the real book's build, unless `to` has its own.
pub fn lend(to: &Path, folders: &[&str]) {
    for folder in folders {
        if !to.join(folder).exists() {
            super::site();
            copy_build(&Path::new(ROOT).join(folder), &to.join(folder));
        }
    }
}

/// Copies a folder with its dates, which are what cargo goes by.
pub fn copy_build(from: &Path, to: &Path) {
    let entries = walkdir::WalkDir::new(from).into_iter().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_file()) {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        std::fs::copy(entry.path(), &copy).unwrap();
        copy_date(entry.path(), &copy);
    }
}

fn copy_date(from: &Path, to: &Path) {
    set_date(to, from.metadata().unwrap().modified().unwrap());
}

pub fn set_date(path: &Path, date: std::time::SystemTime) {
    let file = std::fs::File::options().write(true).open(path).unwrap();
    file.set_modified(date).unwrap();
}

/// A book of one chapter, `one.md`. Its builds are large, so a test takes over
/// the folder of one that has finished, if there is any.
pub struct SmallBook {
    pub root: PathBuf,
}

static IN_USE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

impl Drop for SmallBook {
    fn drop(&mut self) {
        IN_USE.lock().unwrap().remove(&self.root);
    }
}

impl SmallBook {
    pub fn new(chapter: &str) -> Self {
        Self::at("un petit livre é", chapter)
    }

    /// Three cells, and then an exercise on Euclid's squares.
    pub fn with_an_exercise() -> Self {
        let chapter = cells(&[
            "let n = 6;",
            "n * 7",
            "let spins = false;\nwhile spins { std::hint::black_box(0); }\n1",
        ]);
        let exercise = "\n```rust,exercise
use perfect_play::exercises::euclid as check;
fn f(a: u64, b: u64) -> u64 {
    a / b
}
check::squares(f)
```\n";
        Self::new(&(chapter + exercise))
    }

    /// One for a test that edits the library, which is left unoptimised.
    pub fn with_own_library(chapter: &str) -> Self {
        let book = Self::at("une bibliothèque à soi", chapter);
        let manifest = book.root.join("Cargo.toml");
        let level = |level| format!("perfect-play.opt-level = {level}");
        write(&manifest, read(&manifest).replace(&level(3), &level(0)));
        without_webassembly(&book.root);
        book
    }

    fn at(folder: &str, chapter: &str) -> Self {
        let mut roots = (1..).map(|n| scratch(&format!("{folder} {n}")));
        let is_free = |it: &PathBuf| IN_USE.lock().unwrap().insert(it.clone());
        let book = Self { root: roots.find(is_free).unwrap() };
        copy_sources(&book.root);
        lend_dependencies(&book.root);
        for made in ["target/book", "target/cells/outputs", "notebooks"] {
            std::fs::remove_dir_all(book.root.join(made)).ok();
        }
        write(book.root.join("book/SUMMARY.md"), "- [One](one.md)\n");
        book.set(chapter);
        book
    }

    pub fn set(&self, chapter: impl AsRef<[u8]>) {
        write(self.root.join("book/one.md"), chapter);
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        run(&mut command(&self.root, args))
    }

    /// Builds the book, and returns the body of its page.
    #[track_caller]
    pub fn page(&self) -> String {
        self.run(&["build"]).succeeds();
        let page = read(self.root.join("target/book/one.html"));
        super::between(&page, "<main>", "</main>")[0].to_owned()
    }
}

/// Spares a book whose library is edited from compiling it for the page too.
pub fn without_webassembly(root: &Path) {
    let config = root.join("book.toml");
    write(
        &config,
        read(&config).replace("webassembly = true", "webassembly = false"),
    );
}

/// A chapter of these cells, whose first line of code is line 4.
pub fn cells(cells: &[&str]) -> String {
    let fenced = cells.iter().map(|code| format!("\n```rust\n{code}\n```\n"));
    format!("# One\n{}", fenced.collect::<String>())
}
