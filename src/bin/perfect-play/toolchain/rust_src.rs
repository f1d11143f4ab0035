//! The standard library's source, from which the kernel works out the types
//! of a notebook's variables.

use super::component::Component;
use super::conda;
use super::rust::Toolchain;
use crate::files;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const WITHIN_PREFIX: &str = "lib/rustlib/src/rust/library";

fn own_prefix(cache: &Path, toolchain: &Toolchain) -> PathBuf {
    cache.join(format!("rust-src-{}", toolchain.release()))
}

fn is_at(dir: &Path) -> bool {
    dir.join("core/src/lib.rs").is_file()
}

/// The source that the user names, or the toolchain's, or our own copy.
pub fn find(cache: &Path, toolchain: &Toolchain) -> Option<PathBuf> {
    let named = std::env::var_os("RUST_SRC_PATH")
        .and_then(|d| std::path::absolute(d).ok());
    let prefixes =
        toolchain.sysroot().into_iter().chain([own_prefix(cache, toolchain)]);
    let installed = prefixes.map(|prefix| prefix.join(WITHIN_PREFIX));
    named.into_iter().chain(installed).find(|dir| is_at(dir))
}

pub fn obtain(cache: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
    let source = Component {
        name: "the standard library's source",
        rustup: ["component", "add", "rust-src"],
        without_rustup: "Install your system's package rust-src, or set \
                         RUST_SRC_PATH to the source's `library` folder",
    };
    let fetch = || from_conda_forge(cache, toolchain);
    source
        .obtain(toolchain, || find(cache, toolchain), fetch)
        .context("The kernel cannot be set up")
}

fn from_conda_forge(cache: &Path, toolchain: &Toolchain) -> Result<()> {
    let draft = cache.join("rust-src-draft");
    let wanted =
        ["--no-deps".into(), format!("rust-src={}", toolchain.release())];
    conda::create("the standard library's source", &draft, &wanted)?;
    let prefix = own_prefix(cache, toolchain);
    files::remove_dir(&prefix)?;
    Ok(fs_err::rename(&draft, prefix)?)
}
