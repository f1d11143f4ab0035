//! The library as a WebAssembly module, for the games in the page.

mod trim;

use crate::files;
use crate::progress::Step;
use crate::project::Project;
use crate::terminal::note;
use crate::toolchain::library::{
    self, FINGERPRINT_VARIABLE, JSON_MESSAGES, fingerprint,
};
use crate::toolchain::wasm_target::{self, TARGET};
use crate::toolchain::{Toolchain, cache};
use anyhow::{Context, Result};
use std::path::PathBuf;

fn dir(project: &Project) -> PathBuf {
    project.work_dir().with_file_name("wasm")
}

/// Holds the fingerprint of the library that the module was built from.
pub fn stamp(project: &Project) -> PathBuf {
    dir(project).join("stamp")
}

/// The module, if it has been built from the library as it is now.
pub fn cached(project: &Project, fingerprint: &str) -> Option<Vec<u8>> {
    let module = fs_err::read(dir(project).join("library.wasm")).ok()?;
    let built_from = files::read_text(&stamp(project)).ok()?;
    (built_from == fingerprint).then_some(module)
}

/// Builds the module if need be. Where there is no compiler for it to be had,
/// it only warns, since the book reads well enough without.
pub fn build(project: &Project) -> Result<()> {
    let _lock = files::lock(&dir(project).join("lock"), "another build")?;
    let toolchain = Toolchain::for_dir(&project.root)?;
    let wanted = fingerprint(project, &toolchain)?;
    if cached(project, &wanted).is_some() {
        return Ok(());
    }
    let compiler = match wasm_target::obtain(&cache::dir()?, &toolchain) {
        Ok(compiler) => compiler,
        Err(error) => {
            note!(
                "warning: The book will have still pictures in place of its \
                 games. {error:#}"
            );
            return Ok(());
        }
    };
    let mut cargo =
        toolchain.cargo("rustc", "web", &dir(project).join("build"));
    compiler.configure(&mut cargo);
    cargo
        .env("CARGO_ENCODED_RUSTFLAGS", without_home())
        .env(FINGERPRINT_VARIABLE, &wanted)
        .args(["--target", TARGET, "--lib", "--crate-type", "cdylib"])
        .args(["--no-default-features", "--features", "web", JSON_MESSAGES])
        .args(["--", "-Clink-args=--strip-all --compress-relocations"]);
    let step = Step::start("Compiling the games (a minute or two)");
    let built = library::build(&mut cargo, &step)
        .context("The games do not compile")?;
    let module = fs_err::read(built.library.first().context("No module")?)?;
    // If a file was saved in the meantime, there is no knowing what this is.
    if fingerprint(project, &toolchain)? == wanted {
        files::write(&stamp(project), "unfinished")?;
        files::write(&dir(project).join("library.wasm"), trim::trim(&module)?)?;
        files::write(&stamp(project), wanted)?;
    }
    Ok(())
}

/// A flag that keeps the user's own folder out of a module that they publish.
/// Otherwise each place where a dependency might panic would name it.
fn without_home() -> String {
    let usual = || dirs::home_dir().unwrap_or_default().join(".cargo");
    let home = std::env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from);
    format!("--remap-path-prefix={}=cargo", home.display())
}
