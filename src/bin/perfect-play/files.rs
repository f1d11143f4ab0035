//! File helpers beyond `fs_err`: atomic writes, listings and locks.

use crate::terminal::note;
use anyhow::{Context, Result};
use fs_err::{self as fs, File};
use std::fs::TryLockError;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Text with plain line ends and no byte-order mark, however it was saved.
pub fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(fs::read(path)?)
        .with_context(|| format!("{} is not saved as UTF-8", path.display()))?;
    Ok(plain_lines(&text))
}

pub fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

fn create_parent(path: &Path) -> Result<&Path> {
    let dir = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(dir)?;
    Ok(dir)
}

/// Removes a folder and all in it, if it is there.
pub fn remove_dir(path: &Path) -> Result<()> {
    // Windows holds on to a program's file for a moment after it has ended.
    #[cfg(windows)]
    for _ in 0..20 {
        if fs::remove_dir_all(path).is_ok() || !path.exists() {
            return Ok(());
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// Writes `bytes` to a temporary file beside `path`, ready to be renamed.
fn draft(path: &Path, bytes: &[u8]) -> Result<tempfile::NamedTempFile> {
    let dir = create_parent(path)?;
    // A temporary file is private by default, and a site must be readable.
    let mut file = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(dir, |name| std::fs::File::create_new(name))?;
    file.write_all(bytes)?;
    Ok(file)
}

/// The name prefix of a temporary file that is still being written.
const DRAFT_PREFIX: &str = ".draft-perfect-play-";

/// Removes the drafts that a killed process has left in `dir`.
pub fn remove_drafts(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Writes `bytes` to `path` atomically, and returns whether the file changed.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == bytes.as_ref()) {
        return Ok(false);
    }
    let written = draft(path, bytes.as_ref())
        .and_then(|file| Ok(file.persist(path).map_err(|e| e.error)?));
    written.with_context(|| format!("Cannot write {}", path.display()))?;
    Ok(true)
}

/// Like [`write`], but a file that is already there is left alone.
pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = draft(path, bytes.as_ref()).and_then(|file| {
        match file.persist_noclobber(path).map_err(|e| e.error) {
            Err(e) if e.kind() != ErrorKind::AlreadyExists => Err(e.into()),
            _ => Ok(()),
        }
    });
    written.with_context(|| format!("Cannot write {}", path.display()))
}

/// A temporary folder in `parent`, which no other user can read.
pub fn private_dir(parent: &Path, prefix: &str) -> Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(builder.prefix(prefix).tempdir_in(parent)?)
}

/// Whether anything exists at `path`, even a dangling symlink.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Everything under `dir` but the folders, relative to it, in a fixed order.
pub fn list(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(dir).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            files.push(entry.path().strip_prefix(dir)?.to_owned());
        }
    }
    Ok(files)
}

/// The files at or under `path`, sorted, except hidden, backup and cache files.
pub fn sources(path: &Path) -> Vec<PathBuf> {
    let is_source = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_stray = name.starts_with(['.', '#'])
            || name.ends_with('~')
            || name == "__pycache__";
        entry.depth() == 0 || !is_stray
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_source).flatten();
    entries.filter(|e| e.file_type().is_file()).map(|e| e.into_path()).collect()
}

/// Copies a file with its modification time, which cargo uses for freshness.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    let (mut original, mut copy) = (File::open(from)?, File::create(to)?);
    // With unwrapped `std` files, `io::copy` can copy inside the kernel.
    std::io::copy(original.file_mut(), copy.file_mut())
        .with_context(|| format!("Cannot write {}", to.display()))?;
    let metadata = original.metadata()?;
    copy.set_modified(metadata.modified()?)?;
    Ok(copy.set_permissions(metadata.permissions())?)
}

/// Takes a lock, which ends when the file is dropped or the process dies.
pub fn lock(path: &Path, holder: &str) -> Result<File> {
    create_parent(path)?;
    let file = File::create(path)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        note!("Waiting for {holder} to finish");
        file.lock()?;
    }
    Ok(file)
}
