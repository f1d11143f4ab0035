//! Parts of a Rust toolchain from conda-forge, by micromamba.

use crate::files;
use crate::progress::Step;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

pub fn is_available() -> bool {
    which::which("micromamba").is_ok()
}

/// Installs packages under `prefix`, in place of whatever was there. `wanted`
/// may hold flags too. It leaves nothing anywhere else.
pub fn create(what: &str, prefix: &Path, wanted: &[String]) -> Result<()> {
    let packages = prefix.with_added_extension("downloads");
    files::remove_dir(prefix)?;
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--override-channels"]);
    create.args(["--channel", "conda-forge"]);
    create.arg("--root-prefix").arg(&packages).arg("--prefix").arg(prefix);
    // Micromamba records each environment in the home folder, so give it a
    // temporary one. The user's own settings, such as a mirror, still apply.
    create.env("HOME", &packages).env("USERPROFILE", &packages);
    for (variable, name) in [("CONDARC", ".condarc"), ("MAMBARC", ".mambarc")] {
        let file = dirs::home_dir().unwrap_or_default().join(name);
        if file.is_file() && std::env::var_os(variable).is_none() {
            create.env(variable, file);
        }
    }
    let step = Step::start(&format!("Fetching {what} from conda-forge"));
    step.run(create.args(wanted))?;
    files::remove_dir(&packages)
}
