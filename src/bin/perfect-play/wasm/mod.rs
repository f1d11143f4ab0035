//! WebAssembly for the page: modules for the games, for the analysis of a
//! reader's code, and for each chapter's cells. All share one cargo build.

// It belongs to other crates, and is a module here so that the linters see it.
#[cfg(test)]
mod exports;
mod linker;
mod trim;

#[cfg(test)]
use perfect_play::web::reply as answer;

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

/// The games' modules: one plays, and one reads a reader's files.
pub const GAMES: [&str; 2] = ["library", "import"];

/// Pairs each path under the command's folder with that file's text.
macro_rules! sources {
    ($($path:literal)+) => { &[$(($path, include_str!(concat!("../", $path)))),+] };
}

const ANALYSIS: &[(&str, &str)] = sources! {
    "analysis/assemble.rs" "analysis/casts.rs" "analysis/errors.rs"
    "analysis/habits.rs" "analysis/hints.rs" "analysis/macros.rs"
    "analysis/mod.rs" "analysis/names.rs" "analysis/plan.rs"
    "analysis/problem.rs" "analysis/request.rs" "analysis/rewritable.rs"
    "analysis/scope.rs" "analysis/signature.rs" "analysis/statement.rs"
    "analysis/unit.rs" "harness/page.rs" "harness/playground.rs"
    "harness/shared.rs" "harness/words.rs"
};

/// What a module is compiled from.
pub struct Crate {
    name: String,
    source: String,
    /// Its other files. A crate that has any links no library, only its dependencies.
    files: &'static [(&'static str, &'static str)],
    flags: &'static [&'static str],
    lld_flags: Option<&'static [&'static str]>,
}

impl Crate {
    /// A module that answers requests. `root` must bring `answer` into scope.
    /// Readers wait for it, so it is made as small as can be.
    fn answering(name: &str, root: &str) -> Self {
        Self {
            name: name.to_owned(),
            source: format!(
                "{root}\nmod exports {{\n{}}}",
                include_str!("exports.rs")
            ),
            files: &[],
            flags: &[
                "--crate-type=staticlib",
                "-Copt-level=z",
                "-Clto=fat",
                "-Cpanic=abort",
            ],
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

    /// One of [`GAMES`].
    pub fn games(name: &str) -> Self {
        let function = if name == "import" { name } else { "reply" };
        Self::answering(
            name,
            &format!("use perfect_play::web::{function} as answer;"),
        )
    }

    pub fn analysis() -> Self {
        let root = "mod analysis; use analysis::answer;";
        Self { files: ANALYSIS, ..Self::answering("analysis", root) }
    }

    pub fn chapter(name: &str, source: &str) -> Self {
        Self {
            name: format!("chapter-{name}"),
            source: source.to_owned(),
            files: &[],
            flags: &CELL_FLAGS,
            lld_flags: None,
        }
    }

    /// The module's cache path, keyed by its sources, flags and library.
    fn path(&self, project: &Project, fingerprint: &str) -> PathBuf {
        let library = self.files.is_empty().then_some(fingerprint);
        let sources = self.files.iter().map(|it| it.1).chain([&*self.source]);
        let key = hash::digest(
            sources.chain(library).chain(self.flags.iter().copied()),
        );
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
        for (name, text) in module.files {
            files::write(&home.join(name), text)?;
        }
        let crates = match module.files {
            [] => self.linker.library.link_flags(),
            _ => self.linker.library.dependency_flags(),
        };
        let bytes = self.linker.link(
            &module.source,
            &home,
            (module.flags, &crates),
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
