//! The library for WebAssembly, built once, and the modules that link it.

use super::trim::trim;
use crate::files;
use crate::process::capture;
use crate::progress::Step;
use crate::toolchain::library::{self, FINGERPRINT_VARIABLE, JSON_MESSAGES};
use crate::toolchain::wasm_target::{self, TARGET};
use crate::toolchain::{Toolchain, library::Artifacts, library::flag};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What rustc is told for every module.
pub const MODULE_FLAGS: [&str; 7] = [
    "--edition=2024",
    "--crate-type=cdylib",
    "--target",
    TARGET,
    "-Awarnings",
    "-Ccodegen-units=1",
    "-Clink-args=--strip-all --compress-relocations",
];

pub struct Linker {
    toolchain: Toolchain,
    compiler: wasm_target::Compiler,
    pub library: Artifacts,
}

impl Linker {
    pub fn new(
        toolchain: Toolchain,
        compiler: wasm_target::Compiler,
        dir: &Path,
        fingerprint: &str,
    ) -> Result<Self> {
        let mut cargo = toolchain.cargo("build", "web", dir);
        compiler.configure(&mut cargo);
        // This leaves it ready to be optimised together with the games' module.
        let flags = format!("{}\x1f-Cembed-bitcode=yes", without_home());
        cargo
            .env("CARGO_ENCODED_RUSTFLAGS", flags)
            .env(FINGERPRINT_VARIABLE, fingerprint)
            .args(["--target", TARGET, "--lib", JSON_MESSAGES])
            .args(["--no-default-features", "--features", "web"]);
        let step =
            Step::delayed("Compiling the library for the page (a minute)");
        let library = library::build(&mut cargo, &step)
            .context("The library does not compile for the page")?;
        Ok(Self { toolchain, compiler, library })
    }

    pub fn rustc(&self) -> Command {
        self.compiler.rustc(&self.toolchain)
    }

    /// Compiles a crate of one file, in a folder of its own.
    pub fn link(
        &self,
        source: &str,
        dir: &Path,
        flags: &[&str],
    ) -> Result<Vec<u8>> {
        let file = dir.join("module.rs");
        files::write(&file, source)?;
        let mut remap = flag("--remap-path-prefix=", dir);
        remap.push("=");
        let mut rustc = self.rustc();
        rustc
            .args(MODULE_FLAGS)
            .arg(without_home())
            .args(flags)
            .args(self.library.link_flags())
            .arg(remap)
            .arg("--out-dir")
            .args([dir, &file]);
        capture(&mut rustc)?;
        trim(&fs_err::read(dir.join("module.wasm"))?)
    }
}

/// A flag that keeps the user's own folder out of a module that they publish.
/// Otherwise each place where a dependency might panic would name it.
fn without_home() -> String {
    let usual = || dirs::home_dir().unwrap_or_default().join(".cargo");
    let home = std::env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from);
    format!("--remap-path-prefix={}=cargo", home.display())
}
