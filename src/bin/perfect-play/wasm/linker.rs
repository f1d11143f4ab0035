//! The library for WebAssembly, built once, and the modules that link it.

use super::trim::trim;
use crate::files;
use crate::process::capture;
use crate::progress::Step;
use crate::toolchain::library::{self, FINGERPRINT_VARIABLE, JSON_MESSAGES};
use crate::toolchain::wasm_target::{self, TARGET};
use crate::toolchain::{Toolchain, library::flag};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Linker {
    toolchain: Toolchain,
    compiler: wasm_target::Compiler,
    link_flags: Vec<OsString>,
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
        // These leave it ready to be optimised together with the games' module.
        let flags =
            format!("{}\x1f-Cembed-bitcode=yes\x1f-Clto=fat", without_home());
        cargo
            .env("CARGO_ENCODED_RUSTFLAGS", flags)
            .env(FINGERPRINT_VARIABLE, fingerprint)
            .args(["--target", TARGET, "--lib", JSON_MESSAGES])
            .args(["--no-default-features", "--features", "web"]);
        let step =
            Step::delayed("Compiling the library for the page (a minute)");
        let built = library::build(&mut cargo, &step)
            .context("The library does not compile for the page")?;
        Ok(Self { toolchain, compiler, link_flags: built.link_flags() })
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
        let mut rustc = self.compiler.rustc(&self.toolchain);
        rustc
            .args(["--edition=2024", "--crate-type=cdylib", "--target", TARGET])
            .args(["-Awarnings", "-Ccodegen-units=1", &without_home()])
            .arg("-Clink-args=--strip-all --compress-relocations")
            .args(flags)
            .args(&self.link_flags)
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
