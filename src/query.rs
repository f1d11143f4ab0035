//! The questions that `perfect-play solve` asks, and their answers.

pub use crate::games::euclid::presentation::query::*;
pub use crate::games::juniper::presentation::chain_query::*;
pub use crate::games::juniper::presentation::query::*;
pub use crate::games::nim::presentation::query::*;
pub use crate::numbers::divisibility::presentation::query::*;
pub use crate::numbers::fractions::presentation::query::*;
pub use crate::numbers::frog::presentation::query::*;
pub use crate::roads::presentation::query::*;
pub use crate::show::answer::Answer;
