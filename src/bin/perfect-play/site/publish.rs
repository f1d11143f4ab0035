//! Moves a finished site into its folder, without losing anything else.
//!
//! Each build leaves a list of the files it wrote. A later build may replace
//! or remove those, and refuses a folder that holds any other.

use crate::bad_input::bad_input;
use crate::files;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

const LIST: &str = ".perfect-play-files";

/// Refuses `out` unless it is new, empty, or an earlier build.
pub fn check(out: &Path, chapters: &Path) -> Result<()> {
    if resolve(out)?.starts_with(resolve(chapters)?) {
        bad_input!(
            "{} is among the book's sources. Name a folder outside {}.",
            out.display(),
            chapters.display()
        );
    }
    if !files::is_taken(out) {
        return Ok(());
    }
    if !out.is_dir() {
        bad_input!(
            "{} is not a folder. Name a new or empty one.",
            out.display()
        );
    }
    let ours = earlier_files(out);
    // Stop at the first unknown file, since `out` might be a whole disk.
    for entry in walkdir::WalkDir::new(out).min_depth(1) {
        let entry = entry?;
        let name = entry.path().strip_prefix(out)?;
        if !entry.file_type().is_dir()
            && !ours.contains(name)
            && !is_ignorable(name)
        {
            bad_input!(
                "{} holds {}, which is not from an earlier build of the book. \
                 Nothing was changed. Name a new or empty folder.",
                out.display(),
                name.display()
            );
        }
    }
    Ok(())
}

/// Where `path` really is, whether or not its last parts exist yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}

/// Our own list, and what file managers and interrupted builds leave.
fn is_ignorable(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    [LIST, ".DS_Store", "Thumbs.db"].contains(&&*name)
        || name.starts_with(".draft-")
}

fn earlier_files(out: &Path) -> BTreeSet<PathBuf> {
    let list = files::read_text(&out.join(LIST)).unwrap_or_default();
    list.lines().map(PathBuf::from).collect()
}

fn write_list<'a>(
    out: &Path,
    names: impl Iterator<Item = &'a PathBuf>,
) -> Result<bool> {
    let lines: String =
        names.map(|name| format!("{}\n", name.display())).collect();
    files::write(&out.join(LIST), lines)
}

/// Makes `out` a copy of `staging`, file by file, so that a server never
/// finds it empty.
pub fn publish(staging: &Path, out: &Path) -> Result<()> {
    let new: BTreeSet<_> = files::list(staging)?.into_iter().collect();
    let old = earlier_files(out);
    // List old and new files first, in case this build is interrupted.
    write_list(out, new.union(&old))?;
    for name in &new {
        files::write(&out.join(name), fs_err::read(staging.join(name))?)?;
    }
    for name in files::list(out)? {
        if old.contains(&name) && !new.contains(&name) {
            fs_err::remove_file(out.join(name))?;
        }
    }
    write_list(out, new.iter())?;
    Ok(())
}
