//! Decides how a cell with new code can run, given a compiler that lacks the
//! library.
//!
//! There are two ways. If the book's fixed statements are all still there, the
//! chapter's module runs them, and calls the reader's plain functions through
//! its slots. Otherwise a cell that is wholly plain can run alone.

use super::hints;
use super::problem::Problem;
use super::rewritable::{Role, roles};
use super::scope::{Entry, NeedsLibrary, Scope};
use super::statement::{Kind, Parsed, Statement};
use super::unit::{Slot, Unit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;

/// One of the chapter's cells, as it stands in the page.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// Empty for a cell that the reader added.
    pub book: String,
    pub text: String,
    /// The cells that the chapter's module runs for it, or none if it cannot.
    pub needs: Vec<usize>,
    /// Whether more than values has changed.
    pub is_new: bool,
    pub is_exercise: bool,
    /// A cell that is wrong on purpose is no part of any other's run.
    pub is_aside: bool,
}

#[derive(Default, Serialize)]
pub struct Plan {
    /// The first way: a part for each needed cell that has new code.
    slots: Option<Vec<Part>>,
    /// The second way.
    alone: Option<Unit>,
    /// If the refusal is a syntax error, a crate that gets rustc's message.
    syntax: Option<Unit>,
    /// Why neither way works.
    refusal: Option<Problem>,
    /// To show after a successful run.
    hint: Option<String>,
}

#[derive(Serialize)]
struct Part {
    unit: Unit,
    /// The book's and the reader's text, with all but the fixed statements
    /// blanked out. They must differ only in values.
    fixed: [String; 2],
}

enum Obstacle {
    /// This cell does not parse.
    Syntax(usize),
    Refusal(Box<Problem>),
}

struct Planner<'a> {
    cells: &'a [Cell],
    /// The book's statements, and the reader's. For a cell of the reader's that
    /// does not parse, the second has the book's, to show whether it is needed.
    book: Scope<'a>,
    reader: Scope<'a>,
    roles: Vec<Role>,
    broken: Vec<bool>,
}

/// Plans a run of cell `index`. `parsed` has each cell's `book` and `text`.
pub fn plan(cells: &[Cell], parsed: &[[&Parsed; 2]], index: usize) -> Plan {
    let scope = |side: usize| {
        let is_in =
            |&cell: &usize| !cells[cell].is_aside || side == 1 && cell == index;
        let entries = (0..cells.len()).filter(is_in).flat_map(|cell| {
            let all = parsed[cell][side].as_ref().or(parsed[cell][0].as_ref());
            let is_exercise = cells[cell].is_exercise;
            all.into_iter().flatten().map(move |it| Entry {
                cell,
                it,
                is_exercise,
            })
        });
        Scope(entries.collect())
    };
    let book = scope(0);
    let broken = parsed.iter().map(|it| it[1].is_err()).collect();
    let planner =
        Planner { cells, roles: roles(&book), book, reader: scope(1), broken };
    let slots = (!cells[index].needs.is_empty()).then(|| planner.slots(index));
    let mut plan = Plan {
        hint: hints::for_success(&cells[index].text),
        ..Plan::default()
    };
    let obstacle = match (slots, planner.alone(index)) {
        (Some(Ok(parts)), alone) => {
            return Plan { slots: Some(parts), alone: alone.ok(), ..plan };
        }
        (_, Ok(unit)) => return Plan { alone: Some(unit), ..plan },
        (Some(Err(obstacle)), _) | (None, Err(obstacle)) => obstacle,
    };
    plan.refusal = Some(match obstacle {
        Obstacle::Refusal(problem) => *problem,
        Obstacle::Syntax(cell) => {
            let text = &cells[cell].text;
            plan.syntax =
                Some(Unit::for_syntax(cell, &planner.without_fixed(cell)));
            let (line, message) =
                parsed[cell][1].as_ref().err().cloned().unwrap_or_default();
            hints::added_to(Problem::at(cell, text, line, &message), text)
        }
    });
    plan
}

impl Planner<'_> {
    fn refuse(&self, cell: usize, line: usize, message: &str) -> Obstacle {
        Obstacle::Refusal(Box::new(Problem::at(
            cell,
            &self.cells[cell].text,
            line,
            message,
        )))
    }

    fn closure(&self, roots: &[usize]) -> Result<BTreeSet<usize>, Obstacle> {
        let refuse = |NeedsLibrary { cell, line, name, is_imported }| {
            let verb = if is_imported { "is part of" } else { "needs" };
            let message = format!(
                "`{name}` {verb} the book's library, which new code cannot use \
                 on this site. It can in a class that a teacher starts, or in your own \
                 copy of the book."
            );
            self.refuse(cell, line, &message)
        };
        let all = self.reader.closure(roots).map_err(refuse)?;
        // An import that was taken in case it applies does not make a cell needed.
        let needed = all.iter().map(|&at| self.reader.0[at]);
        let mut needed = needed.filter(|entry| entry.it.kind != Kind::Import);
        if let Some(entry) = needed.find(|entry| self.broken[entry.cell]) {
            return Err(Obstacle::Syntax(entry.cell));
        }
        Ok(all
            .into_iter()
            .filter(|&at| !self.broken[self.reader.0[at].cell])
            .collect())
    }

    fn unit(
        &self,
        cell: usize,
        roots: &[usize],
        slots: &[Slot],
    ) -> Result<Unit, Obstacle> {
        let codes = Vec::from_iter(self.cells.iter().map(|it| &*it.text));
        Ok(Unit::new(cell, &self.reader, &self.closure(roots)?, &codes, slots))
    }

    fn alone(&self, cell: usize) -> Result<Unit, Obstacle> {
        if self.broken[cell] {
            return Err(Obstacle::Syntax(cell));
        }
        self.unit(cell, &self.reader.indices_in(cell), &[])
    }

    /// The book's statements in this cell that have, or do not have, a fixed role.
    fn book_statements(&self, cell: usize, is_fixed: bool) -> Vec<&Statement> {
        let all = self.book.indices_in(cell).into_iter();
        let chosen =
            all.filter(|&at| (self.roles[at] == Role::Fixed) == is_fixed);
        chosen.map(|at| self.book.0[at].it).collect()
    }

    /// The reader's own statements in this cell, and the first of the book's fixed
    /// statements that is no longer there.
    fn align(&self, cell: usize) -> (Vec<usize>, Option<&Statement>) {
        let mut own = self.reader.indices_in(cell);
        let (mut next, mut missing) = (0, None);
        for fixed in self.book_statements(cell, true) {
            let is_same =
                |&at: &usize| self.reader.0[at].it.shape == fixed.shape;
            match own[next..].iter().position(is_same) {
                Some(skipped) => {
                    next += skipped;
                    own.remove(next);
                }
                None => missing = missing.or(Some(fixed)),
            }
        }
        (own, missing)
    }

    fn slots(&self, index: usize) -> Result<Vec<Part>, Obstacle> {
        let needs = &self.cells[index].needs;
        let changed = needs.iter().filter(|&&cell| self.cells[cell].is_new);
        let parts =
            changed.map(|&cell| self.part(cell)).collect::<Result<_, _>>()?;
        for cell in (0..=index).filter(|&cell| self.cells[cell].is_new) {
            if !self.broken[cell] {
                self.check_isolated(cell, needs)?;
            }
        }
        Ok(parts)
    }

    /// The reader's version of each of the book's plain functions in this cell.
    fn slots_in(
        &self,
        cell: usize,
        own: &[usize],
    ) -> Result<Vec<Slot<'_>>, Obstacle> {
        let mut slots = Vec::new();
        for (number, at) in self.book.indices_in(cell).into_iter().enumerate() {
            let signature = self.book.0[at].it.signature.as_ref();
            let Some(signature) =
                signature.filter(|_| self.roles[at] == Role::Slot)
            else {
                continue;
            };
            let name = &signature.name;
            let mut theirs = own.iter().map(|&at| self.reader.0[at].it);
            let Some(it) =
                theirs.find(|it| it.is_item() && it.defines.contains(name))
            else {
                let message = format!(
                    "The book calls `{name}`, so this cell has to define it, by that name"
                );
                return Err(demand(cell, &message, &signature.declaration()));
            };
            // Its first lines may be comments.
            let mut lines = self.cells[cell].text[it.span.clone()].lines();
            let head = lines.position(|it| it.contains(&format!("fn {name}")));
            slots.push(Slot {
                number,
                signature,
                line: it.line + head.unwrap_or(0),
            });
        }
        Ok(slots)
    }

    /// Explains why the reader's version of a fixed statement cannot run.
    fn explain_change(
        &self,
        cell: usize,
        own: &[usize],
        fixed: &Statement,
    ) -> Obstacle {
        let Cell { book, text, .. } = &self.cells[cell];
        let is_old =
            |name: &String| fixed.uses.iter().any(|it| it.name == *name);
        let culprit = self.reader.closure(own).err().map(|it| it.name);
        let message = match (culprit, self.closure(own)) {
            (Some(name), _) if !fixed.is_item() && is_old(&name) => format!(
                "`{name}` needs the book's library, so on this site its line has \
                 to stay as the book has it, apart from its values"
            ),
            (_, Err(obstacle)) => return obstacle,
            _ => "On this site, this has to stay as the book has it, apart from its values".to_owned(),
        };
        let code = &book[fixed.span.clone()];
        let start = code
            .lines()
            .find(|it| !it.starts_with(['/', '#']))
            .unwrap_or_default();
        match text.contains(&format!("{code};")) {
            true => demand(cell, "Take away the semicolon after this", start),
            false => demand(cell, &message, start),
        }
    }

    fn part(&self, cell: usize) -> Result<Part, Obstacle> {
        if self.broken[cell] {
            return Err(Obstacle::Syntax(cell));
        }
        let Cell { book, text, .. } = &self.cells[cell];
        let (own, missing) = self.align(cell);
        let slots = self.slots_in(cell, &own)?;
        if let Some(fixed) = missing {
            return Err(self.explain_change(cell, &own, fixed));
        }
        let unit = self.unit(cell, &own, &slots)?;
        // The reader's statements run first, which must make no difference.
        let acts = |at: &usize| {
            matches!(self.reader.0[*at].it.kind, Kind::Other | Kind::Value)
        };
        let first = self
            .reader
            .indices_in(cell)
            .into_iter()
            .find(|at| acts(at) && !own.contains(at));
        let late = own.iter().find(|&&at| {
            !self.reader.0[at].it.is_item() && first.is_some_and(|it| it < at)
        });
        if let (Some(first), Some(&late)) = (first, late) {
            let line = self.reader.0[first].it.line;
            let message = format!(
                "On this site, a new statement has to come before line {line}."
            );
            return Err(self.refuse(
                cell,
                self.reader.0[late].it.line,
                &message,
            ));
        }
        let free = self.book_statements(cell, false).into_iter();
        let fixed = [
            blanked(book, free.map(|it| it.span.clone())),
            blanked(
                text,
                own.iter().map(|&at| self.reader.0[at].it.span.clone()),
            ),
        ];
        Ok(Part { unit, fixed })
    }

    /// Checks that the reader's statements in `cell` affect the statements that
    /// run in the chapter's module only through its slots.
    fn check_isolated(
        &self,
        cell: usize,
        needs: &[usize],
    ) -> Result<(), Obstacle> {
        let (own, scope) = (self.align(cell).0, &self.reader);
        let in_module = needs.iter().flat_map(|&other| {
            let own = if self.cells[other].is_new {
                self.align(other).0
            } else {
                Vec::new()
            };
            scope
                .indices_in(other)
                .into_iter()
                .filter(move |at| !own.contains(at))
        });
        let in_module = Vec::from_iter(in_module);
        let free = self.book_statements(cell, false);
        for &user in &in_module {
            for used in &scope.0[user].it.uses {
                let name = &used.name;
                let Some(at) =
                    scope.lookup(user, used).filter(|at| own.contains(at))
                else {
                    continue;
                };
                let it = scope.0[at].it;
                let is_slot = it.is_item()
                    && needs.contains(&cell)
                    && free.iter().any(|it| it.defines.contains(name));
                if !is_slot
                    && (it.kind != Kind::Import
                        || scope.closure(&[at]).is_err())
                {
                    let message = format!(
                        "The book's code uses the name `{name}` too. Give yours another."
                    );
                    return Err(self.refuse(cell, it.line, &message));
                }
            }
        }
        for &at in own.iter().filter(|&&at| !scope.0[at].it.is_item()) {
            let is_shared =
                |it: &usize| in_module.contains(it) && scope.is_mutable(*it);
            if let Some(variable) = scope.sources(at).find(is_shared) {
                let message = format!(
                    "The book's code uses `{}` too, so new code cannot change it on this site.",
                    scope.0[variable].it.defines.join("`, `")
                );
                return Err(self.refuse(cell, scope.0[at].it.line, &message));
            }
        }
        Ok(())
    }

    /// A cell that does not parse, without any fixed statement that is still as
    /// the book has it. Only the reader's own code need be sent.
    fn without_fixed(&self, cell: usize) -> String {
        let Cell { book, text, .. } = &self.cells[cell];
        let whole_lines = |it: &Statement| {
            let code = format!("\n{}\n", &book[it.span.clone()]);
            let start = format!("\n{text}\n").rfind(&code)?;
            Some(start..start + it.span.len())
        };
        blanked(
            text,
            self.book_statements(cell, true)
                .into_iter()
                .filter_map(whole_lines),
        )
    }
}

/// A refusal that quotes some code which the cell lacks.
fn demand(cell: usize, message: &str, code: &str) -> Obstacle {
    let text = format!("{message}:\n     | {code}");
    Obstacle::Refusal(Box::new(Problem { cell, text, ..Problem::default() }))
}

/// Replaces these bytes with spaces. Lines and UTF-16 offsets stay the same.
fn blanked(code: &str, spans: impl Iterator<Item = Range<usize>>) -> String {
    let spans = Vec::from_iter(spans);
    let mut text = String::new();
    for (at, letter) in code.char_indices() {
        match letter != '\n' && spans.iter().any(|span| span.contains(&at)) {
            true => text.push_str(&"  "[..letter.len_utf16()]),
            false => text.push(letter),
        }
    }
    text
}
