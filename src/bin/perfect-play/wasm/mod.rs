//! WebAssembly for the page: one module for the games, and one for each
//! chapter's cells. All link one build of the library.

// It is a crate of its own, and only a module here so that the linters see it.
#[cfg(test)]
mod games;
mod linker;
mod trim;

pub use linker::{Linker, MODULE_FLAGS};
pub use trim::trim;

use crate::project::Project;
use crate::terminal::note;
use crate::toolchain::library::fingerprint;
use crate::toolchain::{Toolchain, cache, wasm_target};
use crate::{files, hash, parallel};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Flags that give cells the same overflow checks and stack as a native run.
pub const CELL_FLAGS: [&str; 5] = [
    "--crate-type=cdylib",
    "-Clink-args=--strip-all --compress-relocations",
    "-Copt-level=1",
    "-Cdebug-assertions=on",
    "-Clink-args=-zstack-size=16777216 --max-memory=1073741824",
];

/// The games' modules. Each is compiled with its own name as a `cfg`.
pub const GAMES: [&str; 2] = ["library", "import"];

/// What a module is compiled from.
pub struct Crate<'a> {
    name: String,
    source: &'a str,
    flags: Vec<&'a str>,
    lld_flags: Option<&'a [&'a str]>,
}

impl<'a> Crate<'a> {
    /// One of [`GAMES`]. Readers wait for it, so it is made as small as can be.
    pub fn games(name: &'a str) -> Self {
        let flags = [
            "--crate-type=staticlib",
            "-Copt-level=z",
            "-Clto=fat",
            "-Cpanic=abort",
            "--cfg",
            name,
        ];
        Self {
            name: name.to_owned(),
            source: include_str!("games.rs"),
            flags: flags.into(),
            lld_flags: Some(&[
                "--export=reserve",
                "--export=buffer",
                "--export=reply",
                "--no-entry",
                "--allow-undefined",
                "--stack-first",
                "-zstack-size=1048576",
                "-O2",
                "--strip-all",
                "--compress-relocations",
            ]),
        }
    }

    pub fn chapter(name: &str, source: &'a str) -> Self {
        Self {
            name: format!("chapter-{name}"),
            source,
            flags: CELL_FLAGS.into(),
            lld_flags: None,
        }
    }

    /// The module's cache path, keyed by its source, flags and library.
    fn path(&self, project: &Project, fingerprint: &str) -> PathBuf {
        let key =
            hash::digest([fingerprint, self.source].iter().chain(&self.flags));
        dir(project).join(&self.name).join(key)
    }

    pub fn cached(
        &self,
        project: &Project,
        fingerprint: &str,
    ) -> Option<Vec<u8>> {
        fs_err::read(self.path(project, fingerprint)).ok()
    }
}

fn dir(project: &Project) -> PathBuf {
    project.work_dir().with_file_name("wasm")
}

/// A file that changes when the games' module does.
pub fn stamp(project: &Project) -> PathBuf {
    dir(project).join("stamp")
}

pub struct Builder {
    project: Project,
    fingerprint: String,
    pub linker: Linker,
    _lock: fs_err::File,
}

impl Builder {
    /// Builds the library. If no WebAssembly compiler can be obtained, it warns
    /// and returns `None`, since the book is still readable without one.
    pub fn new(project: &Project) -> Result<Option<Self>> {
        let _lock = files::lock(&dir(project).join("lock"), "another build")?;
        let toolchain = Toolchain::for_dir(&project.root)?;
        let compiler = match wasm_target::obtain(&cache::dir()?, &toolchain) {
            Ok(compiler) => compiler,
            Err(error) => {
                note!(
                    "warning: The book will have still pictures in place of \
                     its games, and its values cannot be changed on a static \
                     host. {error:#}"
                );
                return Ok(None);
            }
        };
        let (fingerprint, out) =
            (fingerprint(project, &toolchain)?, dir(project).join("build"));
        let linker =
            Linker::new(toolchain.clone(), compiler, &out, &fingerprint)?;
        // Start again if a source changed during the build.
        if self::fingerprint(project, &toolchain)? != fingerprint {
            drop(_lock);
            return Self::new(project);
        }
        Ok(Some(Self { project: project.clone(), fingerprint, linker, _lock }))
    }

    pub fn build(&self, module: &Crate) -> Result<Vec<u8>> {
        if let Some(bytes) = module.cached(&self.project, &self.fingerprint) {
            return Ok(bytes);
        }
        let home = dir(&self.project).join(&module.name);
        files::remove_dir(&home)?;
        let bytes = self.linker.link(
            module.source,
            &home,
            &module.flags,
            module.lld_flags,
        )?;
        files::write(&module.path(&self.project, &self.fingerprint), &bytes)?;
        Ok(bytes)
    }

    pub fn build_games(&self) -> Result<Vec<Vec<u8>>> {
        let _step = crate::progress::Step::delayed(
            "Compiling the games (half a minute)",
        );
        let modules =
            parallel::try_map(&GAMES, |&it| self.build(&Crate::games(it)))
                .context("The games do not compile")?;
        files::write(&stamp(&self.project), hash::digest(&modules))?;
        Ok(modules)
    }
}
