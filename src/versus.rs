//! Games against the computer, from a cell.
//!
//! Give the list of your own moves so far. The computer answers each one
//! perfectly, and always in the same way. To move, add to the list and run
//! the cell again. To take a move back, remove it.
//!
//! ```
//! use perfect_play::games::{Player, impartial::Play, juniper::Board};
//! use perfect_play::versus;
//!
//! let start = Board::new(40)?.start();
//! let game = versus::juniper(&start, Play::Normal, Player::Second, &[11]);
//! assert!(game.to_text().contains("You took 11. The computer took 33."));
//! # Ok::<(), perfect_play::Error>(())
//! ```

pub use crate::games::euclid::presentation::versus::euclid;
pub use crate::games::impartial::presentation::versus::game;
pub use crate::games::juniper::presentation::versus::juniper;
pub use crate::games::nim::presentation::versus::nim;
