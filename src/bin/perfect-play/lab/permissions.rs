//! Files and folders that every user of the computer can read.

use crate::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Returns `from` if every user can read it, and otherwise copies it to `to`.
pub fn open_copy(from: &Path, to: &Path) -> Result<PathBuf> {
    if is_open(from) {
        return Ok(from.to_owned());
    }
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let inner = entry.path().strip_prefix(from)?;
            let copy: PathBuf =
                to.components().chain(inner.components()).collect();
            // A running program cannot be written to, but it can be unlinked.
            fs_err::remove_file(&copy).ok();
            files::copy(entry.path(), &copy)?;
        }
    }
    Ok(to.to_owned())
}

/// Whether any user may read this, and pass through the folders above it.
#[cfg(unix)]
pub fn is_open(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let allows =
        |at: &Path, bit| at.metadata().is_ok_and(|m| m.mode() & bit != 0);
    path.canonicalize().is_ok_and(|real| {
        allows(&real, 0o4)
            && real.ancestors().skip(1).all(|dir| allows(dir, 0o1))
    })
}

#[cfg(not(unix))]
pub fn is_open(_: &Path) -> bool {
    true
}

/// Creates a folder and any missing parents, readable by every user.
pub fn create_open_dir(dir: &Path) -> Result<()> {
    let outermost = dir.ancestors().take_while(|dir| !dir.exists()).last();
    fs_err::create_dir_all(dir)?;
    outermost.map_or(Ok(()), open_up)
}

/// Lets everyone read all that is under `dir`, whatever our umask was.
pub fn open_up(dir: &Path) -> Result<()> {
    #[cfg(unix)]
    for entry in WalkDir::new(dir) {
        use std::os::unix::fs::PermissionsExt;
        let entry = entry?;
        let mode = entry.path().metadata()?.permissions().mode();
        let open = mode | if mode & 0o100 == 0 { 0o044 } else { 0o055 };
        if open != mode && !entry.path_is_symlink() {
            fs_err::set_permissions(
                entry.path(),
                PermissionsExt::from_mode(open),
            )?;
        }
    }
    #[cfg(not(unix))]
    let _ = dir;
    Ok(())
}
