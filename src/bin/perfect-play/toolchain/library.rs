//! Has cargo build the book's library, for this computer or another target.

use super::rust::Toolchain;
use crate::analysis::CRATES_FOR_CELLS;
use crate::hash;
use crate::progress::Step;
use crate::project::Project;
use anyhow::{Result, ensure};
use cargo_metadata::{Artifact, Message};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Set this to the fingerprint: build.rs forces a rebuild when it changes.
/// Cargo alone compares modification times, and would miss a restored old file.
pub const FINGERPRINT_VARIABLE: &str = "PERFECT_PLAY_FINGERPRINT";

/// Cargo must be given this, for [`build`] to read what it says.
pub const JSON_MESSAGES: &str = "--message-format=json-render-diagnostics";

const LIBRARY: &str = "perfect_play";

/// A hash of the library's sources and the lock file. Pages and a compiler
/// service that were built separately are compatible if their editions match.
pub fn edition(project: &Project) -> Result<String> {
    let mut pieces = Vec::new();
    for path in project.library_files() {
        let name = path.strip_prefix(&project.root)?.to_string_lossy();
        pieces.extend([name.replace('\\', "/").into(), fs_err::read(&path)?]);
    }
    Ok(hash::digest(pieces))
}

/// A hash of the edition and the toolchain.
pub fn fingerprint(project: &Project, toolchain: &Toolchain) -> Result<String> {
    Ok(hash::digest([&toolchain.identity, &edition(project)?]))
}

#[derive(Clone)]
pub struct Artifacts {
    /// The files of the library and of its dependencies, by their names in code.
    pub crates: BTreeMap<String, Vec<PathBuf>>,
    /// All the artifacts, including procedural macros and build scripts.
    pub files: Vec<PathBuf>,
}

impl Artifacts {
    /// The library's own files.
    pub fn library(&self) -> &[PathBuf] {
        &self.crates[LIBRARY]
    }

    /// What rustc needs, to compile cells.
    pub fn link_flags(&self) -> Vec<OsString> {
        let others = CRATES_FOR_CELLS.map(|package| package.replace('-', "_"));
        self.flags_for(|name| name == LIBRARY || others.contains(name))
    }

    /// What is needed to compile against the library's dependencies alone.
    pub fn dependency_flags(&self) -> Vec<OsString> {
        self.flags_for(|name| name != LIBRARY)
    }

    fn flags_for(&self, is_wanted: impl Fn(&String) -> bool) -> Vec<OsString> {
        let dirs =
            BTreeSet::from_iter(self.files.iter().flat_map(|f| f.parent()));
        let search = dirs.into_iter().map(|dir| flag("-Ldependency=", dir));
        // Both the .rlib and the .rmeta, since a newer cargo keeps the
        // metadata out of the first.
        let wanted = self.crates.iter().filter(|(name, _)| is_wanted(name));
        let externs = wanted.flat_map(|(name, files)| {
            files.iter().map(move |f| flag(&format!("--extern={name}="), f))
        });
        search.chain(externs).collect()
    }
}

/// A flag that ends in a path.
pub fn flag(name: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(name);
    flag.push(path);
    flag
}

pub fn build(cargo: &mut Command, step: &Step) -> Result<Artifacts> {
    let messages = step.run(cargo)?;
    let mut artifacts = Vec::new();
    for message in Message::parse_stream(messages.as_bytes()) {
        if let Message::CompilerArtifact(artifact) = message? {
            artifacts.push(artifact);
        }
    }
    // A crate such as syn may be built for a macro as well as for the target.
    // The target's copy is one folder deeper, and must come last to be kept.
    artifacts.sort_by_key(|it| it.filenames.first().map(|f| f.iter().count()));
    let paths = |artifact: &Artifact| -> Vec<PathBuf> {
        artifact.filenames.iter().map(PathBuf::from).collect()
    };
    let crates: BTreeMap<_, _> = (artifacts.iter())
        .filter(|artifact| artifact.target.is_lib())
        .map(|artifact| (artifact.target.name.clone(), paths(artifact)))
        .collect();
    ensure!(crates.contains_key(LIBRARY), "Cargo built no {LIBRARY}");
    Ok(Artifacts { crates, files: artifacts.iter().flat_map(paths).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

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
