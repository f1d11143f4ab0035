//! Confines this process, and whatever it starts.
//!
//! Compiling can leak data: `include_str!`, `#[path]` and `env!` bring files
//! and variables into a module or an error message. No blocklist of words could
//! stop that, so the kernel does, through [Landlock](https://landlock.io).

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// The CPU time limit, for each of the job, rustc and the linker.
pub const MAX_SECONDS: u64 = 10;
pub const MAX_MEGABYTES: u64 = 800;
/// The file size limit, which covers the module and the compiler's messages.
pub const MAX_FILE_MEGABYTES: u64 = 8;

/// Whether [`confine`] would work. It changes nothing.
pub fn check() -> Result<()> {
    system::rules().map(drop).ok().context(advice(std::env::consts::OS))
}

/// Advice for when there is no sandbox. `system` is a `std::env::consts::OS`.
fn advice(system: &str) -> String {
    let (name, linux) = match system {
        "linux" => {
            return "`class` needs Landlock to confine the compiler, and this \
                system has none. Linux 5.13 or later would work, as in Ubuntu \
                22.04 or Debian 12, also in a virtual machine. On such a kernel, \
                add `landlock` to the boot option `lsm=`, or let the container \
                make Landlock's system calls."
                .to_owned();
        }
        "windows" => ("Windows", "in a virtual machine, such as Hyper-V's"),
        "macos" => ("macOS", "in a virtual machine, such as UTM's"),
        other => (other, "in a virtual machine"),
    };
    format!(
        "`class` needs Linux, to confine the compiler, and this is {name}. Run \
         it on a Linux computer, or {linux}. Here, `perfect-play build` makes a \
         site on which students can play, and change the cells' values."
    )
}

/// From now on, only `readable` can be read or run, and only `scratch` written.
/// Call it before any thread starts.
pub fn confine(readable: &[PathBuf], scratch: &Path) -> Result<()> {
    system::confine(readable, scratch).context("The sandbox failed")
}

#[cfg(target_os = "linux")]
mod system {
    use super::*;
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset,
        RulesetAttr, RulesetCreated, RulesetCreatedAttr, Scope,
        path_beneath_rules,
    };
    use nix::sys::resource::{Resource, setrlimit};

    const NEWEST: ABI = ABI::V6;

    /// Requires Landlock ABI 1, for files. Sockets and signals are restricted
    /// too where the kernel supports it.
    pub fn rules() -> Result<RulesetCreated> {
        Ok(Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(ABI::V1))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?)
    }

    pub fn confine(readable: &[PathBuf], scratch: &Path) -> Result<()> {
        // The soft limit sends SIGXCPU, which identifies the cause.
        setrlimit(
            Resource::RLIMIT_CPU,
            MAX_SECONDS as _,
            MAX_SECONDS as nix::libc::rlim_t + 1,
        )?;
        for (resource, limit) in [
            (Resource::RLIMIT_DATA, MAX_MEGABYTES * 1_000_000),
            (Resource::RLIMIT_FSIZE, MAX_FILE_MEGABYTES * 1_000_000),
            (Resource::RLIMIT_CORE, 0),
        ] {
            setrlimit(resource, limit as _, limit as _)?;
        }
        let write = AccessFs::from_all(NEWEST) & !AccessFs::Execute;
        rules()?
            .add_rules(path_beneath_rules(
                readable,
                AccessFs::from_read(NEWEST),
            ))?
            .add_rules(path_beneath_rules([scratch], write))?
            .restrict_self()?;
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::*;

    pub fn rules() -> Result<()> {
        anyhow::bail!("This is not Linux")
    }

    pub fn confine(_: &[PathBuf], _: &Path) -> Result<()> {
        rules()
    }
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn only_linux_is_told_about_landlock_and_boot_options() {
        assert!(advice("linux").contains("lsm="));
        for (system, name) in [("windows", "Windows"), ("macos", "macOS")] {
            let words = advice(system);
            assert!(words.contains("needs Linux") && words.contains(name));
            assert!(!words.contains("Landlock") && !words.contains("boot"));
        }
    }
}
