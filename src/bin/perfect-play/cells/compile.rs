//! Compiles a program against the library, within the compiler's limits.

use super::limits::Limits;
use super::supervise::{End, Stop, supervise};
use crate::files;
use crate::progress::tail;
use crate::toolchain::Toolchain;
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::path::Path;

/// The name under which errors and panics know a chapter's program.
pub const PROGRAM_FILE: &str = "chapter.rs";

pub fn flag(name: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(name);
    flag.push(path);
    flag
}

/// The library, ready to be linked.
pub struct Built<'a> {
    pub toolchain: &'a Toolchain,
    pub link_flags: &'a [OsString],
}

impl Built<'_> {
    /// Compiles `source` to an executable in `dir`, reusing what is in `memo`
    /// from last time. Returns the diagnostics, as lines of JSON.
    pub fn compile(
        &self,
        source: &str,
        dir: &Path,
        memo: &Path,
        stop: &Stop,
    ) -> Result<String> {
        self.rustc(source, dir, flag("-Cincremental=", memo), stop)
    }

    /// The diagnostics alone.
    pub fn check(&self, source: &str, dir: &Path) -> Result<String> {
        self.rustc(source, dir, "--emit=metadata".into(), &Stop::default())
    }

    fn rustc(
        &self,
        source: &str,
        dir: &Path,
        mode: OsString,
        stop: &Stop,
    ) -> Result<String> {
        let file = dir.join(PROGRAM_FILE);
        files::write(&file, source)?;
        let mut remap = flag("--remap-path-prefix=", dir);
        remap.push("=");
        let mut rustc = self.toolchain.rustc();
        rustc
            .args(["--edition=2024", "--error-format=json", "-Awarnings"])
            // Checked like a notebook's cell, and quick to compile.
            .args(["-Copt-level=1", "-Cdebug-assertions=on", "-Cstrip=symbols"])
            // Between incremental builds, the compiler's own link-time step can
            // leave symbols undefined. It is slow, too.
            .arg("-Clto=off")
            .arg(mode)
            .args(self.link_flags)
            .arg(remap)
            .arg("--out-dir")
            .args([dir, &file]);
        let log = dir.join("diagnostics");
        let end =
            supervise(&mut rustc, &log, Limits::COMPILER, stop, || false)?;
        let report = String::from_utf8_lossy(&files::read(&log)?).into_owned();
        match end {
            _ if report.contains("\"level\":\"error\"") => Ok(report),
            End::Exited(status) if status.success() => Ok(report),
            End::Exited(status) if report.contains("SIGSEGV") => bail!(
                "The compiler gave up ({status}). Is the code nested very deeply?"
            ),
            End::Exited(status) => {
                bail!("The compiler gave up ({status}).\n{}", tail(&report))
            }
            End::Stopped(why) => bail!("The compiler was stopped {why}."),
        }
    }
}
