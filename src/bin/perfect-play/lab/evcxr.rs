//! Obtains evcxr_jupyter, the Rust kernel: an official release, the user's own
//! copy, or a build from source.

use crate::files;
use crate::process::capture;
use crate::progress::Step;
use crate::toolchain::Toolchain;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const VERSION: &str = "0.22.0";
/// A Rust release that this version of evcxr is known to work with.
pub const KNOWN_RUST: &str = "1.95.0";
/// The URL of the official release. A mirror has the same files in one folder.
pub const RELEASES: &str =
    "https://github.com/evcxr/evcxr/releases/download/v0.22.0";
const PROGRAM: &str = "evcxr_jupyter";

/// The targets that have an official release, and each one's archive format.
const PREBUILT: [(&str, &str); 3] = [
    ("x86_64-unknown-linux-gnu", "tar.gz"),
    ("aarch64-apple-darwin", "tar.gz"),
    ("x86_64-pc-windows-msvc", "zip"),
];

/// The glibc of Ubuntu 24.04, on which the Linux release is built.
const GLIBC: (u32, u32) = (2, 39);

/// Whether this system's C library is new enough for the official release.
pub fn can_run_prebuilt() -> bool {
    let glibc = || {
        let said = capture(Command::new("getconf").arg("GNU_LIBC_VERSION"));
        let said = said.ok()?;
        let mut parts = said.trim().strip_prefix("glibc ")?.split('.');
        parts.next()?.parse().ok().zip(parts.next()?.parse().ok())
    };
    cfg!(not(target_os = "linux")) || glibc().is_some_and(|own| own >= GLIBC)
}

/// A way to get a kernel. Evcxr has no `--version`, so each candidate is tested
/// by running a cell.
pub enum Source {
    Here(PathBuf),
    /// The address of an archive.
    Fetch(String),
    Build,
}

fn program_in(dir: &Path) -> PathBuf {
    dir.join(PROGRAM).with_extension(std::env::consts::EXE_EXTENSION)
}

fn install_root(cache: &Path) -> PathBuf {
    cache.join(format!("evcxr-{VERSION}"))
}

fn built(cache: &Path) -> PathBuf {
    program_in(&install_root(cache).join("bin"))
}

fn fetched(cache: &Path) -> PathBuf {
    program_in(&install_root(cache).join("prebuilt"))
}

/// The archive's name without its extension, which also names its top folder.
fn archive_stem() -> String {
    format!("{PROGRAM}-v{VERSION}-{}", env!("TARGET"))
}

/// The kernels that are on this computer already, ours first.
pub fn present(cache: &Path) -> impl Iterator<Item = PathBuf> {
    let own = [built(cache), fetched(cache)].into_iter();
    own.filter(|it| it.exists()).chain(which::which(PROGRAM))
}

/// The sources to try, quickest first. The mirror `none` disables downloads. A
/// custom mirror is tried even on an older Linux, as it may have a build for
/// it.
pub fn sources(cache: &Path, mirror: &str) -> Vec<Source> {
    let mut sources = Vec::from_iter(present(cache).map(Source::Here));
    // If a local build of this version fails, another copy would fail too.
    if !built(cache).exists() {
        let kind = PREBUILT.iter().find(|it| it.0 == env!("TARGET"));
        let is_worth_fetching = mirror != "none"
            && !fetched(cache).exists()
            && (mirror != RELEASES || can_run_prebuilt());
        if let Some((_, ending)) = kind.filter(|_| is_worth_fetching) {
            let folder = mirror.trim_end_matches('/');
            sources.push(Source::Fetch(format!(
                "{folder}/{}.{ending}",
                archive_stem()
            )));
        }
        sources.push(Source::Build);
    }
    sources
}

impl Source {
    pub fn obtain(
        &self,
        cache: &Path,
        toolchain: &Toolchain,
    ) -> Result<PathBuf> {
        match self {
            Self::Here(program) => Ok(program.clone()),
            Self::Fetch(address) => fetch(cache, address).with_context(|| {
                format!("The Rust kernel could not be had from {address}")
            }),
            Self::Build => build(cache, toolchain)
                .context("The Rust kernel could not be built"),
        }
    }
}

/// Uses curl and tar: every system has them, and curl is already configured
/// with the system's proxies and certificates.
fn fetch(cache: &Path, address: &str) -> Result<PathBuf> {
    let _step =
        Step::start(&format!("Fetching the Rust kernel from {address}"));
    let draft = tempfile::tempdir_in(cache)?;
    let mut curl = Command::new("curl");
    curl.args([
        "--fail",
        "--location",
        "--silent",
        "--show-error",
        "--globoff",
    ]);
    curl.args([
        "--connect-timeout",
        "20",
        "--speed-time",
        "30",
        "--max-filesize",
        "500M",
    ]);
    capture(
        curl.args(["--output", "archive", "--url", address])
            .current_dir(&draft),
    )?;
    capture(Command::new("tar").args(["-xf", "archive"]).current_dir(&draft))
        .context("The archive is damaged")?;
    let program = program_in(&draft.path().join(archive_stem()));
    ensure!(
        program.is_file(),
        "The archive has no {}/{PROGRAM}",
        archive_stem()
    );
    fs_err::create_dir_all(install_root(cache).join("prebuilt"))?;
    fs_err::rename(program, fetched(cache))?;
    Ok(fetched(cache))
}

fn build(cache: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
    // Cargo keeps an explicit build folder, so an interrupted build resumes.
    let build_dir = cache.join("evcxr-build");
    let mut cargo = toolchain.command("cargo");
    cargo.args([
        "install",
        PROGRAM,
        "--locked",
        "--force",
        "--version",
        VERSION,
    ]);
    cargo.arg("--root").arg(install_root(cache));
    cargo.arg("--target-dir").arg(&build_dir);
    Step::start(
        "Building the Rust kernel. This is the long step, of about 15 min",
    )
    .run(&mut cargo)?;
    files::remove_dir(&build_dir)?;
    Ok(built(cache))
}
