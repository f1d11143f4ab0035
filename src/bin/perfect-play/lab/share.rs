//! Makes a kernel usable by every user of the computer, for `--prefix`.
//!
//! Students have no Rust of their own, and cannot read their teacher's home.
//! So the kernel's home gets a copy of the library, of the crates that it
//! needs, and of each tool that is not open to all already.

use super::home::Settings;
use super::permissions::{create_open_dir, is_open, open_copy, open_up};
use super::spec;
use crate::files;
use crate::progress::Step;
use crate::project::Project;
use crate::terminal::note;
use crate::toolchain::Toolchain;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// Fills `home`, and points `settings` at what is there.
pub fn share(
    settings: &mut Settings,
    home: &Path,
    project: &Project,
    toolchain: &Toolchain,
) -> Result<()> {
    let step = Step::start("Copying what other users will need");
    settings.book = home.join("library");
    files::remove_dir(&settings.book)?;
    for file in
        [project.library_files(), vec![project.root.join("book.toml")]].concat()
    {
        let copy = settings.book.join(file.strip_prefix(&project.root)?);
        files::write(&copy, fs_err::read(&file)?)?;
    }
    settings.crates = Some(vendor(settings, home, toolchain, &step)?);

    let tools = home.join("tools");
    files::remove_dir(&tools)?;
    settings.rust_src = open_copy(&settings.rust_src, &tools.join("rust-src"))?;
    if !is_open(&settings.sysroot) {
        for part in ["bin", "lib"] {
            open_copy(&settings.sysroot.join(part), &tools.join(part))?;
        }
        settings.sysroot = tools;
    }
    // Rustup's own cargo would look for a toolchain in each user's home.
    let cargo = format!("bin/cargo{}", std::env::consts::EXE_SUFFIX);
    if settings.sysroot.join(&cargo).exists() {
        settings.cargo = settings.sysroot.join(cargo);
    }
    Ok(())
}

/// Registers the kernel in `home` under `prefix`, and returns the spec's file.
pub fn register(prefix: &Path, home: &Path) -> Result<PathBuf> {
    let data_dir = prefix.join("share").join("jupyter");
    let file = spec::file(&data_dir);
    create_open_dir(file.parent().unwrap_or(&data_dir))?;
    open_up(&spec::register(&data_dir, home)?)?;
    if let Some(closed) = [&file, home].into_iter().find(|path| !is_open(path))
    {
        note!(
            "Other users will not have this kernel, since a folder above {} is \
             closed to them.",
            closed.display()
        );
    }
    Ok(file)
}

/// Copies the sources of the crates that the library needs without `cli`, and
/// those of the standard library, without which evcxr cannot work out types.
fn vendor(
    settings: &Settings,
    home: &Path,
    toolchain: &Toolchain,
    step: &Step,
) -> Result<PathBuf> {
    let library = &settings.book;
    let (user, crates) = (tempfile::tempdir()?, home.join("crates"));
    let manifest = format!(
        "[package]\nname = \"user\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n\
         [workspace]\n[dependencies]\nperfect-play = {}\n",
        settings.dependency()?
    );
    files::write(&user.path().join("Cargo.toml"), manifest)?;
    files::copy(&library.join("Cargo.lock"), &user.path().join("Cargo.lock"))?;
    let mut cargo = toolchain.command("cargo");
    cargo.args(["vendor", "--respect-source-config"]);
    let standard = settings.rust_src.join("Cargo.toml");
    if standard.exists() {
        // Cargo would not otherwise read a manifest that uses unstable features.
        cargo.arg("--sync").arg(standard).env("RUSTC_BOOTSTRAP", "1");
    }
    cargo.arg("--manifest-path");
    step.run(cargo.arg(user.path().join("Cargo.toml")).arg(&crates))
        .context("The library's crates could not be fetched")?;
    Ok(crates)
}
