//! The Rust toolchain that compiles a book's cells.

use crate::process::capture;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const ADVICE: &str = "Rust is needed to run the book's cells. Install it with \
                    rustup, and make sure that cargo and rustc are on PATH";

#[derive(Clone)]
pub struct Toolchain {
    /// Rustup may choose a toolchain by folder, so tools are run from here.
    dir: PathBuf,
    /// All that `rustc -vV` says.
    pub identity: String,
}

impl Toolchain {
    pub fn for_dir(dir: &Path) -> Result<Self> {
        let mut toolchain =
            Self { dir: dir.to_owned(), identity: String::new() };
        toolchain.identity =
            capture(toolchain.rustc().arg("-vV")).context(ADVICE)?;
        which::which("cargo").context(ADVICE)?;
        Ok(toolchain)
    }

    /// The version number, such as 1.95.0.
    pub fn release(&self) -> &str {
        let mut lines = self.identity.lines();
        lines.find_map(|line| line.strip_prefix("release: ")).unwrap_or("?")
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        let printed = capture(self.rustc().args(["--print", "sysroot"]))?;
        Ok(PathBuf::from(printed.trim_end()))
    }

    /// False for Homebrew's or a distribution's Rust, even if rustup is
    /// present.
    pub fn is_managed_by_rustup(&self) -> bool {
        let components = "lib/rustlib/multirust-config.toml";
        which::which("rustup").is_ok()
            && self.sysroot().is_ok_and(|root| root.join(components).exists())
    }

    /// Cargo, keeping all that it builds in `dir`.
    pub fn cargo(&self, verb: &str, profile: &str, dir: &Path) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args([verb, "--profile", profile, "--target-dir"]).arg(dir);
        cargo.env("CARGO_BUILD_BUILD_DIR", dir);
        cargo
    }

    /// The compiler that cargo would use.
    pub fn rustc(&self) -> Command {
        self.command(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.dir);
        command
    }
}
