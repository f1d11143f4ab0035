//! Hashes for detecting changes.

use sha2::{Digest, Sha256};
use std::path::PathBuf;
use std::time::SystemTime;

/// A hash of the files' paths, modification times and sizes.
pub fn stamp(paths: &[PathBuf]) -> String {
    let state = |path: &PathBuf| -> Option<(SystemTime, u64)> {
        let metadata = path.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    digest(paths.iter().map(|path| format!("{path:?} {:?}", state(path))))
}

/// A hash of several pieces, each prefixed by its length so boundaries count.
pub fn digest(pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = Sha256::new();
    for piece in pieces {
        hash.update((piece.as_ref().len() as u64).to_le_bytes());
        hash.update(piece);
    }
    hex::encode(hash.finalize())
}
