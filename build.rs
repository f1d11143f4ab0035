//! Packs a copy of the book and the library into the command, for `init`.
//!
//! An edit to a chapter must not recompile the command. So the files are
//! copied here rather than included in place, and the chapters are not
//! watched. `notebooks/` is watched in their stead: it changes whenever an
//! edit to a chapter is finished.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What `init` writes. Cargo.toml's `include` has the same list.
const CONTENTS: &[&str] = &[
    ".devcontainer",
    ".github",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "benches",
    "book",
    "book.toml",
    "build.rs",
    "docs",
    "rustfmt.toml",
    "src",
    "tests",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    if Path::new("notebooks").exists() {
        println!("cargo::rerun-if-changed=notebooks");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut files = Vec::new();
    for name in CONTENTS {
        collect((*name).to_owned(), &mut files)?;
    }
    files.sort();
    let mut table = String::from("&[\n");
    for (index, name) in files.iter().enumerate() {
        let is_chapter = name.starts_with("book/") && name.ends_with(".md");
        if !is_chapter && !name.starts_with("tests/") {
            println!("cargo::rerun-if-changed={name}");
        }
        fs::write(out.join(format!("{index}.bin")), fs::read(name)?)?;
        table += &format!("({name:?}, include_bytes!(\"{index}.bin\")),\n");
    }
    fs::write(out.join("snapshot.rs"), table + "]")
}

/// Adds the files at or under `name`, leaving out editors' and tools' own.
fn collect(name: String, files: &mut Vec<String>) -> io::Result<()> {
    let path = Path::new(&name);
    if path.is_file() {
        files.push(name);
    } else if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let child = entry?.file_name().to_string_lossy().into_owned();
            if !child.starts_with('.') && child != "__pycache__" {
                collect(format!("{name}/{child}"), files)?;
            }
        }
    }
    Ok(())
}
