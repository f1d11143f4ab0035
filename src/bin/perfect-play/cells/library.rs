//! The library, compiled once for all the cells.

use super::limits::Limits;
use super::supervise::{End, Stop, supervise};
use crate::progress::{Step, capture, tail};
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::{files, hash};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name under which errors and panics know a chapter's program.
pub const PROGRAM_FILE: &str = "chapter.rs";

pub struct Library {
    project: Project,
    toolchain: Toolchain,
    fingerprint: String,
    /// What to tell rustc, once the library has been built.
    link_flags: Option<Vec<OsString>>,
}

impl Library {
    pub fn new(project: &Project) -> Result<Self> {
        let toolchain = Toolchain::for_dir(&project.root)?;
        let fingerprint = fingerprint(project, &toolchain)?;
        Ok(Self {
            project: project.clone(),
            toolchain,
            fingerprint,
            link_flags: None,
        })
    }

    /// A hash of the library's sources, the lock file and the toolchain.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// Whether the sources, and the build on disk, are still the ones it knows.
    pub fn is_current(&self) -> bool {
        let now = Toolchain::for_dir(&self.project.root)
            .and_then(|toolchain| fingerprint(&self.project, &toolchain));
        [now, files::read_text(&self.stamp())]
            .iter()
            .all(|print| print.as_ref().is_ok_and(|p| *p == self.fingerprint))
    }

    /// Holds the fingerprint of the build on disk.
    fn stamp(&self) -> PathBuf {
        self.project.work_dir().join("library.stamp")
    }

    /// Builds the library if need be. Afterwards the fingerprint is that of
    /// what was built, even if a file was saved in the meantime.
    pub fn build(&mut self) -> Result<Built<'_>> {
        while self.link_flags.is_none() {
            let flags = self.run_cargo()?;
            let now = fingerprint(&self.project, &self.toolchain)?;
            self.link_flags = (now == self.fingerprint).then_some(flags);
            self.fingerprint = now;
        }
        let link_flags = self.link_flags.as_deref().unwrap_or_default();
        Ok(Built { toolchain: &self.toolchain, link_flags })
    }

    fn cargo(&self, verb: &str) -> Command {
        let dir = self.project.work_dir().join("library");
        self.toolchain.cargo(verb, "cells", &dir)
    }

    fn run_cargo(&self) -> Result<Vec<OsString>> {
        let stamp = self.stamp();
        let mut build = self.cargo("build");
        build.args(["--lib", "--no-default-features"]);
        build.arg("--message-format=json-render-diagnostics");
        let messages = match files::read_text(&stamp) {
            Ok(built) if built == self.fingerprint => capture(&mut build),
            earlier => {
                let step = Step::start(match earlier {
                    Ok(_) => "Compiling the library",
                    Err(_) => {
                        "Compiling the library (a minute, the first time)"
                    }
                });
                // Cargo goes by dates, and would miss a restored old file.
                if earlier.is_ok() {
                    step.run(self.cargo("clean").args(["-p", "perfect-play"]))?;
                }
                files::write(&stamp, "unfinished")?;
                step.run(&mut build)
            }
        };
        let messages = messages.context("The library does not compile")?;
        files::write(&stamp, &self.fingerprint)?;
        link_flags(&messages)
    }
}

pub fn fingerprint(project: &Project, toolchain: &Toolchain) -> Result<String> {
    let mut pieces = vec![toolchain.identity.clone().into_bytes()];
    for path in project.library_files() {
        let name = path.strip_prefix(&project.root)?.as_os_str();
        pieces.extend([name.as_encoded_bytes().to_vec(), files::read(&path)?]);
    }
    Ok(hash::digest(pieces))
}

/// Finds the library and its dependencies among cargo's JSON messages.
fn link_flags(messages: &str) -> Result<Vec<OsString>> {
    #[derive(serde::Deserialize)]
    struct Artifact {
        filenames: Vec<PathBuf>,
    }
    let artifacts = messages.lines().flat_map(serde_json::from_str::<Artifact>);
    let paths: Vec<_> = artifacts.flat_map(|a| a.filenames).collect();
    let Some(rlib) = paths.iter().find(|p| p.ends_with("libperfect_play.rlib"))
    else {
        bail!("Cargo built no library called perfect_play.");
    };
    let dirs: BTreeSet<_> = paths.iter().filter_map(|p| p.parent()).collect();
    let search = dirs.into_iter().map(|dir| flag("-Ldependency=", dir));
    Ok(search.chain([flag("--extern=perfect_play=", rlib)]).collect())
}

fn flag(name: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(name);
    flag.push(path);
    flag
}

/// The library, ready to be linked.
pub struct Built<'a> {
    toolchain: &'a Toolchain,
    link_flags: &'a [OsString],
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_follows_the_library_the_lock_file_and_the_toolchain() {
        let dir = tempfile::tempdir().unwrap();
        let project = Project { root: dir.path().to_owned() };
        let mut toolchain = Toolchain::for_dir(dir.path()).unwrap();
        let after_writing = |name: &str, toolchain: &Toolchain| {
            files::write(&dir.path().join(name), "text").unwrap();
            fingerprint(&project, toolchain).unwrap()
        };
        let mut seen = BTreeSet::new();
        for input in ["src/lib.rs", "src/a/b.rs", "Cargo.lock", "Cargo.toml"] {
            assert!(seen.insert(after_writing(input, &toolchain)), "{input}");
        }
        for other in ["book/a.md", "src/bin/main.rs", "src/.lib.rs.swp"] {
            assert!(!seen.insert(after_writing(other, &toolchain)), "{other}");
        }
        toolchain.identity += "another release";
        assert!(seen.insert(after_writing("src/lib.rs", &toolchain)));
    }
}
