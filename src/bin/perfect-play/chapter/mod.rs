//! A chapter, read as prose and cells. The page and the notebook are both
//! made from this, and every piece remembers the line it came from.

mod cell;
mod document;
mod include;
mod parse;

pub use cell::{Cell, Line, Listing, Place};
pub use document::{Chapter, Formula, Link, Part, is_solution};

use anyhow::{Result, bail};
use mdbook_driver::MDBook;

/// Every chapter of the book, in order.
pub fn read_all(book: &MDBook) -> Result<Vec<Chapter>> {
    let mut chapters = Vec::new();
    for entry in book.book.chapters() {
        let Some(path) = &entry.path else { continue };
        let folder = book.config.book.src.display();
        let file = format!("{folder}/{}", path.display());
        if path.components().count() > 1 {
            bail!("{file}: A chapter must be directly inside {folder}/.");
        }
        let name = path.with_extension("").display().to_string();
        let mut chapter = Chapter {
            name,
            file,
            number: (entry.number.as_ref())
                .map(|n| n.to_string().trim_end_matches('.').to_owned()),
            source: crate::files::plain_lines(&entry.content),
            parts: Vec::new(),
            formulas: Vec::new(),
            links: Vec::new(),
            exercises: Vec::new(),
        };
        parse::read(&mut chapter, &book.root)?;
        chapters.push(chapter);
    }
    Ok(chapters)
}
