//! The library, compiled once for all the cells.

use super::compile::{Built, flag};
use crate::progress::{Step, capture};
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::{files, hash};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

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
