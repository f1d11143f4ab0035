//! The kernel spec: the file that tells Jupyter how to start the book's kernel.

use super::home::launcher;
use crate::files;
use crate::notebook::{KERNEL_NAME, KERNEL_TITLE};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// Where Jupyter looks for this user's kernels.
pub fn user_data_dir() -> Result<PathBuf> {
    if let Some(dir) =
        std::env::var_os("JUPYTER_DATA_DIR").filter(|d| !d.is_empty())
    {
        return Ok(dir.into());
    }
    let dir = if cfg!(target_os = "macos") {
        dirs::home_dir().map(|home| home.join("Library/Jupyter"))
    } else {
        dirs::data_dir().map(|data| data.join("jupyter"))
    };
    dir.context("This user has no Jupyter folder. Name one with --prefix.")
}

pub fn file(data_dir: &Path) -> PathBuf {
    data_dir.join("kernels").join(KERNEL_NAME).join("kernel.json")
}

/// Registers the kernel that lives in `home`, and returns the spec's file.
pub fn register(data_dir: &Path, home: &Path) -> Result<PathBuf> {
    let [launcher, home] = [&launcher(home), home].map(serde_json::to_value);
    let spec = json!({
        "argv": [launcher?, "kernel", home?, "{connection_file}"],
        "display_name": KERNEL_TITLE,
        "language": "rust",
        "interrupt_mode": "message",
    });
    files::write(&file(data_dir), serde_json::to_string_pretty(&spec)?)?;
    Ok(file(data_dir))
}

/// The home of the kernel that is registered in `data_dir`.
pub fn registered_home(data_dir: &Path) -> Result<PathBuf> {
    let spec = serde_json::from_slice::<Value>(&fs_err::read(file(data_dir))?);
    let home =
        spec.ok().and_then(|spec| Some(spec["argv"][2].as_str()?.into()));
    home.with_context(|| format!("{} is damaged", file(data_dir).display()))
}
