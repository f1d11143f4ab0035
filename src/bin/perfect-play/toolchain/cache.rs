//! The per-user cache.

use anyhow::{Context, Result};
use std::path::PathBuf;

/// Where the tools are kept, for all of this user's copies of the book.
pub fn dir() -> Result<PathBuf> {
    match std::env::var_os("PERFECT_PLAY_CACHE").filter(|dir| !dir.is_empty()) {
        Some(dir) => Ok(std::path::absolute(dir)?),
        None => dirs::cache_dir().map(|dir| dir.join("perfect-play")).context(
            "This user has no cache folder. Set PERFECT_PLAY_CACHE to one.",
        ),
    }
}
