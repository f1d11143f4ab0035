//! Fetches a missing part of Rust, from whichever source can supply it.

use super::conda;
use super::rust::Toolchain;
use crate::progress::Step;
use crate::terminal::note;
use anyhow::{Context, Result, bail};

pub struct Component<'a> {
    /// The component's name, as used in messages.
    pub name: &'a str,
    /// The arguments with which rustup adds it.
    pub rustup: [&'a str; 3],
    /// How to get it for a Rust that did not come from rustup.
    pub without_rustup: &'a str,
}

impl Component<'_> {
    /// Returns what `find` finds. If that is nothing, installs the component by
    /// `from_conda_forge` if micromamba is on PATH, and failing that by rustup.
    pub fn obtain<T>(
        &self,
        toolchain: &Toolchain,
        find: impl Fn() -> Option<T>,
        from_conda_forge: impl FnOnce() -> Result<()>,
    ) -> Result<T> {
        let Self { name, rustup, without_rustup } = self;
        if find().is_none()
            && conda::is_available()
            && let Err(error) = from_conda_forge()
        {
            note!("warning: {error:#}");
        }
        if let Some(found) = find() {
            return Ok(found);
        }
        let missing = |advice: &str| {
            format!(
                "This Rust lacks {name}. {advice}, or put micromamba on PATH, \
                 and try again"
            )
        };
        if !toolchain.is_managed_by_rustup() {
            bail!("{}.", missing(without_rustup));
        }
        let missing = missing(&format!("Run `rustup {}`", rustup.join(" ")));
        Step::start(&format!("Fetching {name} with rustup"))
            .run(toolchain.command("rustup").args(rustup))
            .context(missing.clone())?;
        find().context(missing)
    }
}
