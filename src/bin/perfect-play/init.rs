//! `init`: writes out a copy of the book.

use crate::bad_input::bad_input;
use crate::project::Project;
use crate::terminal::note;
use crate::{files, origin};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each file's contents, by its path relative to the book's root.
type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn run(dir: &Path) -> Result<()> {
    let book = book_to_copy()?;
    // Check every path first, so that a refusal leaves no partial copy. A file
    // that already has the right contents is from an interrupted `init`.
    let mut missing = Vec::new();
    for (name, contents) in &book {
        let path = dir.join(name);
        if fs_err::read(&path).is_ok_and(|present| present == *contents) {
            continue;
        }
        let is_in_the_way =
            |at: &&Path| files::is_taken(at) && (*at == path || !at.is_dir());
        if let Some(obstacle) = path.ancestors().find(is_in_the_way) {
            return already_exists(obstacle);
        }
        missing.push((path, contents));
    }
    let folders: BTreeSet<_> = book.keys().flat_map(|n| n.parent()).collect();
    for folder in folders {
        files::remove_drafts(&dir.join(folder));
    }
    if missing.is_empty() {
        return already_exists(&dir.join("book.toml"));
    }
    for (path, contents) in missing {
        uninterrupted(|| files::write_new(&path, contents))?;
    }
    note!(
        "The book is in {}\nGo there, and run `perfect-play` to read it or \
         `perfect-play lab` to open it in Jupyter.",
        dir.display()
    );
    Ok(())
}

/// An edit to the prose recompiles nothing, so the packed copy may be older
/// than the checkout. Under `cargo run`, the checkout itself is copied.
fn book_to_copy() -> Result<Files> {
    let unpack = |&(name, bytes): &(&str, &[u8])| (name.into(), bytes.into());
    let mut book: Files = origin::PACKED.iter().map(unpack).collect();
    if let Some(checkout) = origin::checkout() {
        if origin::build_in(&checkout).is_some() {
            book = read(&checkout)?;
        } else if read(&checkout).is_ok_and(|now| now != book) {
            note!(
                "note: This is the book as it was when its library was \
                 compiled. {} has changed since. To copy that instead, run \
                 `cargo run --release -- init DIR` there.",
                checkout.root.display()
            );
        }
    }
    // The copy is a workspace of its own, in case it is put inside another.
    let table = "\n[workspace]\n";
    let manifest = book.entry("Cargo.toml".into()).or_default();
    if !String::from_utf8_lossy(manifest).contains(table) {
        manifest.extend(table.as_bytes());
    }
    Ok(book)
}

fn read(project: &Project) -> Result<Files> {
    let file = |path: PathBuf| {
        Ok((path.strip_prefix(&project.root)?.into(), fs_err::read(&path)?))
    };
    origin::sources(project).into_iter().map(file).collect()
}

/// Makes Ctrl+C wait until `work` is done, where the system allows that.
fn uninterrupted(work: impl FnOnce() -> Result<()>) -> Result<()> {
    #[cfg(unix)]
    let before = {
        use nix::sys::signal::{SigSet, SigmaskHow};
        SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?
    };
    let result = work();
    #[cfg(unix)]
    before.thread_set_mask()?;
    result
}

fn already_exists(path: &Path) -> Result<()> {
    bad_input!(
        "{} already exists, and `init` never overwrites. Name a new or empty \
         folder.",
        path.display()
    )
}
