//! Packs a copy of the book and the library into the command, for `init`.
//!
//! Whenever this script runs, cargo compiles the library again. So it watches
//! only what the library is made from, and the other files are copied here
//! rather than included in place.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What `init` writes. Cargo.toml's `include` has the same list.
const ROOTS: &[&str] = &[
    ".binder",
    ".devcontainer",
    ".gitattributes",
    ".github",
    ".gitignore",
    ".npmrc",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "benches",
    "book",
    "book.toml",
    "build.rs",
    "clippy.toml",
    "docs",
    "notebooks",
    "package-lock.json",
    "package.json",
    "rustfmt.toml",
    "src",
    "tests",
];

fn main() -> io::Result<()> {
    // The command sets this to a hash of the sources, since dates can mislead.
    println!("cargo::rerun-if-env-changed=PERFECT_PLAY_FINGERPRINT");
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    let variable = |name| env::var(name).expect("cargo sets it");
    println!("cargo::rustc-env=TARGET={}", variable("TARGET"));
    let out = PathBuf::from(variable("OUT_DIR"));
    let mut files = Vec::new();
    for name in ROOTS {
        collect((*name).to_owned(), &mut files)?;
    }
    files.sort();
    let mut table = String::new();
    for (index, name) in files.iter().enumerate() {
        let is_library =
            name.starts_with("src/") && !name.starts_with("src/bin/");
        if is_library || name.starts_with("Cargo.") {
            println!("cargo::rerun-if-changed={name}");
        }
        fs::write(out.join(format!("{index}.bin")), fs::read(name)?)?;
        table += &format!("({name:?}, include_bytes!(\"{index}.bin\")),\n");
    }
    let code = format!(
        "const ROOTS: &[&str] = &{ROOTS:?};\n\
         pub static PACKED: &[(&str, &[u8])] = &[\n{table}];\n"
    );
    fs::write(out.join("packed.rs"), code)
}

/// Adds the files at or under `name`, leaving out editors' and tools' own.
fn collect(name: String, files: &mut Vec<String>) -> io::Result<()> {
    let path = Path::new(&name);
    if path.is_file() {
        files.push(name);
    } else if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let child = entry?.file_name().to_string_lossy().into_owned();
            let is_stray = child.starts_with(['.', '#'])
                || child.ends_with('~')
                || child == "__pycache__";
            if !is_stray {
                collect(format!("{name}/{child}"), files)?;
            }
        }
    }
    Ok(())
}
