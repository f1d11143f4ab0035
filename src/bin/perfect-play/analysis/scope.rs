//! Resolves names among the statements of a chapter's cells, and finds all that
//! some of them depend on. A statement is *plain* if none of that is the library.

use super::names::Use;
use super::statement::{Kind, Statement};
use std::collections::BTreeSet;

/// The library's dependencies that a cell may use too, wherever it is compiled
/// with the library.
pub const CRATES_FOR_CELLS: [&str; 5] =
    ["num-bigint", "petgraph", "plotters", "serde", "serde_json"];

/// A statement, and the index of its cell.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub cell: usize,
    pub it: &'a Statement,
    /// Whether its cell is an exercise, whose imports apply only by name.
    pub is_exercise: bool,
}

/// Statements in order. The methods identify each by its index.
pub struct Scope<'a>(pub Vec<Entry<'a>>);

/// A name through which a statement depends on the library.
pub struct NeedsLibrary {
    pub cell: usize,
    pub line: usize,
    pub name: String,
    /// False for something that the cells define with the library's help.
    pub is_imported: bool,
}

fn is_crate(name: &str) -> bool {
    name == "perfect_play"
        || CRATES_FOR_CELLS.iter().any(|it| it.replace('-', "_") == name)
}

impl Scope<'_> {
    pub fn indices_in(&self, cell: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&at| self.0[at].cell == cell).collect()
    }

    /// The statement that defines a name for the statement `user`. An item
    /// cannot see variables.
    pub fn lookup(&self, user: usize, used: &Use) -> Option<usize> {
        let Entry { cell, it: statement, .. } = self.0[user];
        let is_visible = |&at: &usize| {
            let Entry { cell: home, it, .. } = self.0[at];
            it.defines.contains(&used.name)
                && !(used.is_prefix && it.defines_values)
                && home <= cell
                && (it.is_item() || at < user && !statement.is_item())
        };
        let all = (0..self.0.len()).filter(is_visible);
        all.max_by_key(|&at| (self.0[at].cell, !self.0[at].it.is_item(), at))
    }

    /// The statements that define the names that `user` uses.
    pub fn sources(&self, user: usize) -> impl Iterator<Item = usize> {
        let uses = self.0[user].it.uses.iter();
        uses.filter_map(move |used| self.lookup(user, used))
    }

    /// Whether other statements might change it, or something that it borrows.
    pub fn is_mutable(&self, at: usize) -> bool {
        let mut mutable = BTreeSet::new();
        for (index, Entry { it, .. }) in self.0[..=at].iter().enumerate() {
            if it.is_mutable
                || it.kind == Kind::Let
                    && !mutable.is_empty()
                    && self.sources(index).any(|it| mutable.contains(&it))
            {
                mutable.insert(index);
            }
        }
        mutable.contains(&at)
    }

    /// The `roots`, which are of one cell, and all that they depend on.
    pub fn closure(
        &self,
        roots: &[usize],
    ) -> Result<BTreeSet<usize>, NeedsLibrary> {
        let mut found = BTreeSet::new();
        let Some(&last) = roots.last() else { return Ok(found) };
        // Mark them first, so that a fault is blamed on the root that has it.
        found.extend(roots);
        for &root in roots {
            self.add_sources(root, last, &mut found)?;
        }
        loop {
            let before = found.len();
            for at in 0..self.0.len() {
                if !found.contains(&at) && self.may_matter(at, last, &found) {
                    let mut more = found.clone();
                    if self.add(at, last, &mut more).is_ok() {
                        found = more;
                    }
                }
            }
            if found.len() == before {
                return Ok(found);
            }
        }
    }

    /// Whether a statement may affect those `found`, though none of them names it.
    /// It is taken if it is plain.
    fn may_matter(
        &self,
        at: usize,
        last: usize,
        found: &BTreeSet<usize>,
    ) -> bool {
        let Entry { cell, it, is_exercise } = self.0[at];
        let is_near = || found.iter().any(|&other| self.0[other].cell == cell);
        let uses_found = |kind| {
            self.sources(at)
                .any(|it| found.contains(&it) && self.0[it].it.kind == kind)
        };
        match it.kind {
            _ if cell > self.0[last].cell => false,
            Kind::Import => !is_exercise || is_near(),
            Kind::Impl => uses_found(Kind::Item),
            Kind::Item => false,
            // Rustc may infer a variable's type from this use of it.
            _ => cell < self.0[last].cell && is_near() && uses_found(Kind::Let),
        }
    }

    fn add_sources(
        &self,
        user: usize,
        last: usize,
        found: &mut BTreeSet<usize>,
    ) -> Result<(), NeedsLibrary> {
        let Entry { cell, it: statement, .. } = self.0[user];
        for used in &statement.uses {
            let blame = |name: &str, is_imported| NeedsLibrary {
                cell,
                line: used.line,
                name: name.to_owned(),
                is_imported,
            };
            let Some(source) = self.lookup(user, used) else {
                if is_crate(&used.name) {
                    let imported = statement.defines.first();
                    let imported =
                        imported.filter(|_| statement.kind == Kind::Import);
                    return Err(blame(imported.unwrap_or(&used.name), true));
                }
                continue;
            };
            // The library's `Result` is std's, when it is given both its types.
            let kind = self.0[source].it.kind;
            if used.name == "Result" && kind == Kind::Import {
                continue;
            }
            self.add(source, last, found)
                .map_err(|_| blame(&used.name, kind == Kind::Import))?;
        }
        Ok(())
    }

    /// Adds a statement, its sources, and any statement that may change it.
    fn add(
        &self,
        at: usize,
        last: usize,
        found: &mut BTreeSet<usize>,
    ) -> Result<(), NeedsLibrary> {
        if !found.insert(at) {
            return Ok(());
        }
        self.add_sources(at, last, found)?;
        if self.is_mutable(at) {
            for other in at + 1..last {
                if !self.0[other].it.is_item()
                    && self.sources(other).any(|it| it == at)
                {
                    self.add(other, last, found)?;
                }
            }
        }
        Ok(())
    }
}
