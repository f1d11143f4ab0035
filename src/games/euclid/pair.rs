//! The two numbers that a game starts from.

use crate::Result;
use crate::error::refuse;

/// Two numbers to start from, the larger first.
pub(super) fn ordered(a: u64, b: u64) -> Result<(u64, u64)> {
    if a == 0 || b == 0 {
        refuse!(BadInput, "Euclid's game starts from numbers above 0, not 0.");
    }
    Ok((a.max(b), a.min(b)))
}
