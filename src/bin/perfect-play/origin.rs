//! Where this command came from: the sources that it carries, and the folder
//! in which cargo built it.

use crate::files;
use crate::project::Project;
use std::path::{Path, PathBuf};

// build.rs writes `ROOTS`, the files and folders that make up a book, and
// `PACKED`, the name and contents of each file in them.
include!(concat!(env!("OUT_DIR"), "/packed.rs"));

/// The book that this command was compiled in, if it is still there.
pub fn checkout() -> Option<Project> {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    Project::is_at(&root).then_some(Project { root })
}

/// The files of `project` that a copy of it needs.
pub fn sources(project: &Project) -> Vec<PathBuf> {
    let under = |name: &&str| files::sources(&project.root.join(name));
    ROOTS.iter().flat_map(under).collect()
}

/// Whether `project` has the very library that this command was compiled with.
pub fn has_same_library(project: &Project) -> bool {
    let is_same = |&(name, packed): &(&str, &[u8])| {
        let path = project.root.join(name);
        !project.is_in_library(&path)
            || fs_err::read(path).is_ok_and(|present| present == packed)
    };
    PACKED.iter().all(is_same)
}

/// How cargo built this command.
pub struct Build {
    pub target_dir: PathBuf,
    pub profile: String,
}

/// The build that this command is running from, as under `cargo run` in
/// `project`. A command that has been installed or copied has none.
pub fn build_in(project: &Project) -> Option<Build> {
    let real = |path: &Path| path.canonicalize().ok();
    if real(&checkout()?.root)? != real(&project.root)? {
        return None;
    }
    let program = real(&std::env::current_exe().ok()?)?;
    let is_home = |dir: &&Path| real(dir).as_deref() == program.parent();
    let home = Path::new(env!("OUT_DIR")).ancestors().find(is_home)?;
    let profile = match home.file_name()?.to_str()? {
        "debug" => "dev",
        name => name,
    };
    // Under `--target` there is one more level, which we do not follow.
    let target_dir =
        home.parent().filter(|dir| !dir.ends_with(env!("TARGET")))?;
    home.join(".cargo-lock").exists().then(|| Build {
        target_dir: target_dir.to_owned(),
        profile: profile.to_owned(),
    })
}
