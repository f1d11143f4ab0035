//! A compiler that can make WebAssembly.

use super::component::Component;
use super::conda;
use super::rust::Toolchain;
use crate::files;
use crate::process::capture;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub enum Compiler {
    /// The user's own toolchain has the target.
    Own,
    /// A whole toolchain under this prefix. A target needs its exact Rust
    /// release, and conda-forge may not have the user's.
    Fetched(PathBuf),
}

impl Compiler {
    pub fn rustc(&self, toolchain: &Toolchain) -> Command {
        let mut rustc = match self {
            Self::Own => toolchain.rustc(),
            Self::Fetched(prefix) => {
                toolchain.command(bin(prefix).join("rustc"))
            }
        };
        self.configure(&mut rustc);
        rustc
    }

    pub fn configure(&self, cargo: &mut Command) {
        let Self::Fetched(prefix) = self else { return };
        let bin = bin(prefix);
        cargo.env("RUSTC", bin.join("rustc"));
        // The fetched toolchain's linker for build scripts is in `bin` too.
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&path).chain([bin]);
        cargo.env("PATH", std::env::join_paths(folders).unwrap_or(path));
    }
}

fn bin(prefix: &Path) -> PathBuf {
    prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" })
}

/// The fetched toolchain's prefix, and the file that marks it as complete.
fn own_prefix(cache: &Path) -> (PathBuf, PathBuf) {
    let name = concat!("wasm-rust-", env!("CARGO_PKG_RUST_VERSION"));
    (cache.join(name), cache.join(name).join("finished"))
}

pub fn find(cache: &Path, toolchain: &Toolchain) -> Option<Compiler> {
    let ask = ["--print", "target-libdir", "--target", TARGET];
    let folder = capture(toolchain.rustc().args(ask)).unwrap_or_default();
    if Path::new(folder.trim_end()).is_dir() {
        return Some(Compiler::Own);
    }
    let (prefix, finished) = own_prefix(cache);
    finished.exists().then_some(Compiler::Fetched(prefix))
}

pub fn obtain(cache: &Path, toolchain: &Toolchain) -> Result<Compiler> {
    let _lock = files::lock(&cache.join("wasm-lock"), "another download")?;
    let target = Component {
        name: "the WebAssembly target",
        rustup: ["target", "add", TARGET],
        without_rustup: "Install your system's package for it, if there is \
                         one (Debian's is libstd-rust-dev-wasm32), or use the \
                         Rust of https://rustup.rs instead",
    };
    target.obtain(
        toolchain,
        || find(cache, toolchain),
        || from_conda_forge(cache),
    )
}

fn from_conda_forge(cache: &Path) -> Result<()> {
    let (prefix, finished) = own_prefix(cache);
    let least = env!("CARGO_PKG_RUST_VERSION");
    let wanted =
        [format!("rust>={least}"), format!("rust-std-{TARGET}>={least}")];
    conda::create("a WebAssembly compiler (400 MB)", &prefix, &wanted)?;
    files::write(&finished, "").map(drop)
}
