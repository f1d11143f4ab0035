//! Sets up one book's kernel.

use super::evcxr::{KNOWN_RUST, Source, VERSION};
use super::home::{Settings, launcher, warm_dir};
use super::plan::Task;
use super::{evcxr, permissions, share, spec, warm};
use crate::project::Project;
use crate::terminal::note;
use crate::toolchain::{Toolchain, rust_src};
use crate::{files, hash};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

pub struct Kernel<'a> {
    project: &'a Project,
    cache: &'a Path,
    pub home: PathBuf,
    /// Where it is installed, if it is for every user.
    prefix: Option<PathBuf>,
}

impl<'a> Kernel<'a> {
    pub fn new(project: &'a Project, cache: &'a Path) -> Self {
        let name = hash::digest([project.root.as_os_str().as_encoded_bytes()]);
        let home = cache.join("kernels").join(&name[..12]);
        Self { project, cache, home, prefix: None }
    }

    /// A kernel under `prefix`, for every user who can read that folder.
    pub fn shared(
        project: &'a Project,
        cache: &'a Path,
        prefix: &Path,
    ) -> Result<Self> {
        let prefix = std::path::absolute(prefix)?;
        let home = prefix.join("share").join("perfect-play");
        // Find out now, and not after the long build, if it cannot be written.
        permissions::create_open_dir(&home)?;
        Ok(Self { project, cache, home, prefix: Some(prefix) })
    }

    /// Registers this kernel with an existing Jupyter. Returns the spec's path.
    pub fn register(&self) -> Result<PathBuf> {
        match &self.prefix {
            Some(prefix) => share::register(prefix, &self.home),
            None => spec::register(&spec::user_data_dir()?, &self.home),
        }
    }

    fn state(&self, toolchain: &Toolchain) -> String {
        let library = hash::stamp(&self.project.library_files());
        hash::digest([&library, &toolchain.identity])
    }

    /// Whether the kernel would start, with nothing to compile first.
    pub fn is_ready(&self, toolchain: &Toolchain) -> bool {
        let is_current = |settings: Settings| {
            settings.check().is_ok()
                && settings.warmed_for == self.state(toolchain)
        };
        warm_dir(&self.home).exists()
            && Settings::load(&self.home).is_ok_and(is_current)
    }

    /// Whether an earlier set-up is still usable, even if it is out of date.
    pub fn was_set_up(&self) -> bool {
        Settings::load(&self.home)
            .is_ok_and(|settings| settings.check().is_ok())
    }

    pub fn plan(&self, toolchain: &Toolchain, mirror: &str) -> Vec<Task> {
        if self.is_ready(toolchain) {
            return Vec::new();
        }
        let lacks_source = rust_src::find(self.cache, toolchain).is_none();
        let first = evcxr::sources(self.cache, mirror).remove(0);
        let fetches = matches!(first, Source::Fetch(_));
        let tasks = [
            (lacks_source, "fetch the standard library's source", 1),
            (fetches, "fetch the Rust kernel, evcxr", 1),
            (
                fetches && !evcxr::can_run_prebuilt(),
                "build it instead, unless the mirror's suits this older Linux",
                15,
            ),
            (
                matches!(first, Source::Build),
                "build the Rust kernel, evcxr",
                15,
            ),
            (true, "compile the library, so that notebooks start quickly", 2),
        ];
        let needed = tasks.into_iter().filter(|&(needed, ..)| needed);
        needed.map(|(_, what, minutes)| Task { what, minutes }).collect()
    }

    pub fn set_up(&self, toolchain: &Toolchain, mirror: &str) -> Result<()> {
        if !self.is_ready(toolchain) {
            self.prune_warm_builds();
            self.prepare(toolchain, mirror)?.save(&self.home)?;
        }
        if self.prefix.is_some() {
            permissions::open_up(&self.home)?;
        }
        Ok(())
    }

    /// Settings with the first kernel that can run the trial cell.
    fn prepare(&self, toolchain: &Toolchain, mirror: &str) -> Result<Settings> {
        let mut settings = Settings {
            book: self.project.root.clone(),
            rust_src: rust_src::obtain(self.cache, toolchain)?,
            evcxr: PathBuf::new(),
            sysroot: toolchain.sysroot()?,
            cargo: which::which("cargo")?,
            crates: None,
            warmed_for: self.state(toolchain),
        };
        if self.prefix.is_some() {
            share::share(&mut settings, &self.home, self.project, toolchain)?;
        }
        for source in evcxr::sources(self.cache, mirror) {
            settings.evcxr = match source.obtain(self.cache, toolchain) {
                Err(error) if matches!(source, Source::Fetch(_)) => {
                    note!(
                        "warning: {error:#}\nIt will be built instead. To try \
                         another address, press Ctrl+C and give it as --mirror."
                    );
                    continue;
                }
                program => program?,
            };
            let program = settings.evcxr.display().to_string();
            match self.warm(&mut settings) {
                Err(error) if error.is::<warm::KernelFailed>() => {
                    // If the library is broken, stop before building another
                    // evcxr.
                    crate::cells::check_library(self.project)?;
                    note!("warning: {program} cannot run the book. {error:#}");
                }
                result => return result.map(|()| settings),
            }
        }
        bail!(
            "No kernel can run the book with Rust {}. Evcxr {VERSION} works with \
             Rust {KNOWN_RUST}, so run `rustup override set {KNOWN_RUST}` in the \
             book's folder. Or put a newer evcxr_jupyter on PATH, with `cargo \
             install --locked evcxr_jupyter`. Then try again.",
            toolchain.release(),
        )
    }

    fn warm(&self, settings: &mut Settings) -> Result<()> {
        if self.prefix.is_some() {
            let name = settings.evcxr.file_name().unwrap_or_default();
            settings.evcxr =
                permissions::open_copy(&settings.evcxr, &self.home.join(name))?;
        }
        warm::run(&self.home, settings)
    }

    /// Gives the kernel its own copy of this command. Call it before any long
    /// step, during which cargo might replace the command.
    pub fn copy_launcher(&self) -> Result<()> {
        let (this, copy) = (std::env::current_exe()?, launcher(&self.home));
        ensure!(
            this.exists(),
            "This command was replaced while it was running. Run it again."
        );
        let identity = |path: &Path| {
            let metadata = path.metadata().ok()?;
            Some((metadata.len(), metadata.modified().ok()?))
        };
        if identity(&this) != identity(&copy) {
            // A running program cannot be written to, nor on Windows
            // replaced. But it can be moved aside.
            let (draft, old) =
                (copy.with_extension("new"), copy.with_extension("old"));
            fs_err::remove_file(&draft).ok();
            files::copy(&this, &draft)?;
            if self.prefix.is_some() {
                permissions::open_up(&draft)?;
            }
            fs_err::rename(&copy, &old).ok();
            fs_err::rename(draft, &copy)?;
            fs_err::remove_file(old).ok();
        }
        Ok(())
    }

    /// Deletes the warm builds of books that have been moved or deleted. Their
    /// launchers stay, to print advice if Jupyter still starts them.
    fn prune_warm_builds(&self) {
        let homes = fs_err::read_dir(self.cache.join("kernels"));
        for home in homes.into_iter().flatten().flatten().map(|e| e.path()) {
            if Settings::load(&home).is_ok_and(|s| !s.book.exists()) {
                files::remove_dir(&warm_dir(&home)).ok();
            }
        }
    }
}
