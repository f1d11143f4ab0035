//! How a cell's value appears, in the page and in Jupyter.
//!
//! Whatever a cell can end on implements [`Show`], which turns it into an
//! [`Output`]: sentences, formulas, tables and figures, and never a million
//! lines.

mod basics;
pub(crate) mod divisibility;
pub(crate) mod euclid;
mod formula;
pub(crate) mod fractions;
pub(crate) mod frog;
mod impartial;
pub(crate) mod juniper;
pub(crate) mod nim;
pub(crate) mod numbers;
mod output;
pub(crate) mod roads;
mod table;

pub use output::Output;
pub use table::Table;

/// A value that knows how to present itself to a reader.
///
/// ```
/// use perfect_play::games::juniper::{Board, solve};
/// use perfect_play::prelude::*;
///
/// let solution = solve(&Board::new(40)?.start())?;
/// assert_eq!(
///     solution.show().to_text(),
///     "On the board of 40 the first player wins, by opening 22 or 26.",
/// );
/// # Ok::<(), Error>(())
/// ```
pub trait Show {
    /// The value as a reader should see it.
    fn show(&self) -> Output;

    /// Sends the value to Jupyter. The kernel calls a method of this name
    /// on the last expression of every cell.
    fn evcxr_display(&self) {
        let output = self.show();
        if !output.is_empty() {
            for (kind, content) in [
                ("text/plain", output.to_text()),
                ("text/html", output.to_notebook_html()),
            ] {
                // The kernel would take this line for the end of the value.
                let content =
                    content.replace("EVCXR_END_", "EVCXR\u{2060}_END_");
                println!(
                    "EVCXR_BEGIN_CONTENT {kind}\n{content}\nEVCXR_END_CONTENT"
                );
            }
        }
    }
}
