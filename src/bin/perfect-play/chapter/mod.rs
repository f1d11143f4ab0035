//! A chapter, read as prose and cells. The page and the notebook are both
//! made from this, and every piece remembers the line it came from.

mod include;
mod parse;

use anyhow::{Result, bail};
use mdbook_driver::MDBook;
use std::fmt;
use std::ops::Range;

/// A line of a file, which is named from the book's root.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

pub struct Line {
    pub text: String,
    /// The line in the chapter: for an included line, that of the include.
    pub place: Place,
    pub included_from: Option<Place>,
}

/// How much of a cell's code the page shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Shown,
    Folded,
    Hidden,
}

pub struct Cell {
    /// The opening fence.
    pub place: Place,
    pub lines: Vec<Line>,
    pub listing: Listing,
    /// The compiler error that the cell is there to demonstrate.
    pub fails_with: Option<String>,
    pub caption: Option<Range<usize>>,
    /// The game or stepper that takes the place of its figure.
    pub widget: Option<String>,
    /// It is there for the reader to finish, and ends on a checker.
    pub is_exercise: bool,
}

impl Cell {
    fn new(place: Place, lines: Vec<Line>) -> Self {
        Self {
            place,
            lines,
            listing: Listing::Shown,
            fails_with: None,
            caption: None,
            widget: None,
            is_exercise: false,
        }
    }

    /// A cell that a reader has typed, which is in no file.
    pub fn typed(code: &str) -> Self {
        let place = |line| Place { file: "cell".to_owned(), line };
        let line = |(number, text): (usize, &str)| Line {
            text: text.to_owned(),
            place: place(number),
            included_from: None,
        };
        let code = crate::files::plain_lines(code);
        Self::new(place(0), (1..).zip(code.split('\n')).map(line).collect())
    }

    pub fn code(&self) -> String {
        let lines: Vec<_> =
            self.lines.iter().map(|l| l.text.as_str()).collect();
        lines.join("\n")
    }
}

pub enum Part {
    /// A stretch of the chapter's source.
    Prose(Range<usize>),
    Cell(Cell),
}

pub struct Formula {
    pub span: Range<usize>,
    pub tex: String,
    pub is_display: bool,
}

pub struct Link {
    pub span: Range<usize>,
    pub label: Range<usize>,
    pub target: String,
}

pub struct Chapter {
    /// The file's name without `.md`, which the page and notebook share.
    pub name: String,
    /// The file, named from the book's root.
    pub file: String,
    /// "2" for the second numbered chapter. Front and back matter have none.
    pub number: Option<String>,
    pub source: String,
    pub parts: Vec<Part>,
    pub formulas: Vec<Formula>,
    pub links: Vec<Link>,
}

impl Chapter {
    /// Every chapter of the book, in order.
    pub fn all(book: &MDBook) -> Result<Vec<Self>> {
        let mut chapters = Vec::new();
        for entry in book.book.chapters() {
            let Some(path) = &entry.path else { continue };
            let folder = book.config.book.src.display();
            let file = format!("{folder}/{}", path.display());
            if path.components().count() > 1 {
                bail!("{file}: A chapter must be directly inside {folder}/.");
            }
            let name = path.with_extension("").display().to_string();
            let mut chapter = Self {
                name,
                file,
                number: (entry.number.as_ref())
                    .map(|n| n.to_string().trim_end_matches('.').to_owned()),
                source: crate::files::plain_lines(&entry.content),
                parts: Vec::new(),
                formulas: Vec::new(),
                links: Vec::new(),
            };
            parse::read(&mut chapter, &book.root)?;
            chapters.push(chapter);
        }
        Ok(chapters)
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.parts.iter().filter_map(|part| match part {
            Part::Cell(cell) => Some(cell),
            Part::Prose(_) => None,
        })
    }

    /// The notebook's file name. A chapter has one if it shows any code.
    pub fn notebook_name(&self) -> Option<String> {
        let shows_code = self.cells().any(|c| c.listing != Listing::Hidden);
        shows_code.then(|| format!("{}.ipynb", self.name))
    }

    /// The line on which this byte of the source lies.
    pub fn place(&self, offset: usize) -> Place {
        let line = 1 + self.source[..offset].matches('\n').count();
        Place { file: self.file.clone(), line }
    }

    /// A stretch of the source, with those of `edits` that fall inside it.
    /// The edits must be in order, and must not overlap.
    pub fn edited(
        &self,
        stretch: &Range<usize>,
        edits: &[(Range<usize>, String)],
    ) -> String {
        let (mut text, mut done) = (String::new(), stretch.start);
        for (span, replacement) in edits {
            if stretch.contains(&span.start) {
                text.extend([&self.source[done..span.start], replacement]);
                done = span.end;
            }
        }
        text + &self.source[done..stretch.end]
    }
}
