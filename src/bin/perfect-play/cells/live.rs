//! A chapter as a module for the browser, in which its values can change.

use super::casts;
use super::literals::{self, Kind};
use super::needs::needed;
use super::program::Program;
use super::syntax::{self, Parsed};
use super::usage::Usage;
use crate::chapter::{Cell, Chapter};
use anyhow::Result;
use serde::Serialize;

pub struct LiveChapter {
    /// The module's source. Its `run(n)` runs the chapter's cell `n`.
    pub source: String,
    pub cells: Vec<LiveCell>,
}

/// What the page must know of a cell.
#[derive(Serialize)]
pub struct LiveCell {
    /// The cell's dependencies, followed by the cell itself.
    needs: Vec<usize>,
    slots: Vec<LiveSlot>,
}

#[derive(Serialize)]
struct LiveSlot {
    /// Its index among all the slots in the chapter.
    number: usize,
    kind: Kind,
    /// Its offset in the cell, in UTF-16 code units as in JavaScript.
    start: usize,
}

fn parse_all<'a>(
    cells: impl Iterator<Item = &'a Cell>,
) -> Result<Vec<Parsed<'a>>> {
    cells
        .map(|cell| syntax::parse(cell).map_err(|e| e.for_author(cell)))
        .collect()
}

impl LiveChapter {
    pub fn new(chapter: &Chapter, resize_arrays: bool) -> Result<Self> {
        let (mut usages, mut rewritten, mut cells) =
            (Vec::new(), Vec::new(), Vec::new());
        let mut slot_count = 0;
        for Parsed { cell, mut statements } in parse_all(chapter.cells())? {
            // Leave out a cell that is meant to fail.
            let code = if cell.fails_with.is_some() {
                statements.clear();
                String::new()
            } else {
                cell.code()
            };
            usages.push(Usage {
                is_exercise: cell.is_exercise,
                ..Usage::of(&statements)
            });
            let needed = needed(&usages, |index| index == cells.len());
            let slots = literals::find(&statements, resize_arrays);
            rewritten.push(Cell::typed(&literals::replace(
                &code, &slots, slot_count,
            )));
            let slot = |(number, slot): (_, &literals::Slot)| {
                let start = code[..slot.span.start].encode_utf16().count();
                LiveSlot { number, kind: slot.kind, start }
            };
            cells.push(LiveCell {
                needs: (0..needed.len())
                    .filter(|&index| needed[index])
                    .collect(),
                slots: (slot_count..).zip(&slots).map(slot).collect(),
            });
            slot_count += slots.len();
        }
        let rewritten = casts::checked(&rewritten);
        let parsed = parse_all(rewritten.iter())?;
        let runs: Vec<_> =
            cells.iter().map(|cell| cell.needs.clone()).collect();
        let program =
            Program::module(&Vec::from_iter(&parsed), &runs, slot_count, None);
        Ok(Self { source: program.source, cells })
    }
}
