//! The library that the cells link.
//!
//! Under `cargo run`, cargo has just built it for the command, and only has to
//! say where it is. An installed command builds it in the book's work folder.

use super::compile::Compiler;
use crate::progress::Step;
use crate::project::Project;
use crate::toolchain::Toolchain;
use crate::toolchain::library::{
    self, Artifacts, FINGERPRINT_VARIABLE, JSON_MESSAGES, fingerprint,
};
use crate::{hash, origin};
use anyhow::{Context, Result};
use std::process::Command;

pub struct Library {
    project: Project,
    toolchain: Toolchain,
    fingerprint: String,
    /// Once built: the artifacts, and their [`hash::stamp`] at that time.
    built: Option<(Artifacts, String)>,
}

impl Library {
    pub fn new(project: &Project) -> Result<Self> {
        let toolchain = Toolchain::for_dir(&project.root)?;
        let fingerprint = fingerprint(project, &toolchain)?;
        Ok(Self {
            project: project.clone(),
            toolchain,
            fingerprint,
            built: None,
        })
    }

    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// Whether the sources and the artifacts are unchanged since the build.
    pub fn is_current(&self) -> bool {
        let is_untouched = |(artifacts, stamp): &(Artifacts, String)| {
            hash::stamp(artifacts.library()) == *stamp
        };
        self.built.as_ref().is_some_and(is_untouched)
            && Self::new(&self.project)
                .is_ok_and(|now| now.fingerprint == self.fingerprint)
    }

    /// Builds the library if need be. Afterwards the fingerprint is that of
    /// what was built, even if a file was saved in the meantime.
    pub fn build(&mut self) -> Result<Compiler> {
        loop {
            if let Some((artifacts, _)) = &self.built {
                return Ok(self.compiler(artifacts));
            }
            let step = Step::delayed("Compiling the library (up to a minute)");
            let artifacts = library::build(&mut self.cargo(), &step)
                .context("The library does not compile")?;
            let now = fingerprint(&self.project, &self.toolchain)?;
            let stamp = hash::stamp(artifacts.library());
            self.built =
                (now == self.fingerprint).then_some((artifacts, stamp));
            self.fingerprint = now;
        }
    }

    fn cargo(&self) -> Command {
        let own = origin::build_in(&self.project);
        let mut cargo = match &own {
            Some(own) => {
                self.toolchain.cargo("build", &own.profile, &own.target_dir)
            }
            None => {
                let dir = self.project.work_dir().join("library");
                let mut cargo = self.toolchain.cargo("build", "release", &dir);
                cargo.arg("--no-default-features");
                cargo
            }
        };
        cargo.args(["--lib", JSON_MESSAGES]);
        // Leave the variable unset if cargo can reuse the command's own build.
        if own.is_none() || !origin::has_same_library(&self.project) {
            cargo.env(FINGERPRINT_VARIABLE, &self.fingerprint);
        }
        cargo
    }

    fn compiler(&self, artifacts: &Artifacts) -> Compiler {
        Compiler {
            toolchain: self.toolchain.clone(),
            library: artifacts.clone(),
        }
    }
}
