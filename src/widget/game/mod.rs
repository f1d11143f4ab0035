//! What all two-player game widgets share: turns, the computer, hints and undo.

mod beginner;
mod render;
mod state;
mod view;

pub use state::{Match, by_player};
pub use view::GameView;
