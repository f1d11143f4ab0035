//! How exact numbers are shown. A long one is elided in the middle.

use super::formula::Formula;
use super::{Output, Show};
use crate::numbers::{BigInt, Number};
use crate::words::{brief, quantity};
use num_bigint::BigUint;

/// A whole number of more digits than this is shortened.
const MAX_LENGTH: usize = 100;

/// Whether [`digits`] shows this whole.
pub(crate) fn has_few_digits(written: &str) -> bool {
    written.len() <= MAX_LENGTH
}

/// A whole number in a sentence, with its length if it had to be shortened.
pub(crate) fn digits(written: &str) -> String {
    if has_few_digits(written) {
        return written.to_owned();
    }
    let length = quantity(written.trim_start_matches('-').len());
    format!("{} ({length} digits)", brief(written))
}

impl Show for BigInt {
    fn show(&self) -> Output {
        let written = self.to_string();
        Output::text(digits(&written))
            .in_full_unless(has_few_digits(&written), &written)
    }
}

impl Show for BigUint {
    fn show(&self) -> Output {
        BigInt::from(self.clone()).show()
    }
}

impl Show for Number {
    fn show(&self) -> Output {
        if let Ok((whole, bottom)) = self.as_ratio()
            && bottom == 1.into()
        {
            return whole.show();
        }
        let is_whole = self.parts().into_iter().all(Formula::fits);
        Output::formula(self.into(), brief(self)).in_full_unless(is_whole, self)
    }
}
