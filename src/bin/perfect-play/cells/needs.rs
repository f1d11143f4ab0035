//! Which of the cells above a cell can make a difference to it.
//!
//! A run starts from nothing, and a chapter's cells may take seconds in all.
//! So a run leaves out those that only draw or check something. This goes by
//! words and not by meaning, and keeps a cell whenever it is in doubt.

use super::syntax::item_name;
use std::collections::HashSet;
use syn::spanned::Spanned;
use syn::{Pat, Stmt};

type Words<'a> = HashSet<&'a str>;

/// With any of these, cells can affect each other without sharing a `mut`.
const BACK_DOORS: [&str; 11] = [
    "Cell",
    "File",
    "Mutex",
    "RefCell",
    "RwLock",
    "env",
    "fs",
    "macro_rules",
    "static",
    "sync",
    "unsafe",
];

/// What one cell takes from those above it, and leaves for those below.
#[derive(Default)]
pub struct Footprint<'a> {
    words: Words<'a>,
    /// Those of its words that may be variables from above.
    reads: Words<'a>,
    variables: Words<'a>,
    /// Those of its variables that surely hide any older one of that name.
    hides: Words<'a>,
    mutable: Words<'a>,
    items: Words<'a>,
    /// It has a `use` or an `impl`, which works without being named.
    has_nameless_item: bool,
    /// It keeps a loan, by which a variable can be changed under another name.
    has_alias: bool,
    is_unreadable: bool,
}

/// Strings count too, since `"{size}"` reads a variable.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let all = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    all.filter(|word| !word.is_empty())
}

impl<'a> Footprint<'a> {
    /// A cell that is not valid Rust, and can never be run.
    pub fn unreadable() -> Self {
        Self { is_unreadable: true, ..Self::default() }
    }

    pub fn of(code: &'a str, statements: &[Stmt]) -> Self {
        let text = |part: &dyn Spanned| &code[part.span().byte_range()];
        let mut cell = Self { words: words(code).collect(), ..Self::default() };
        for statement in statements {
            match (statement, item_name(statement)) {
                (_, Some(name)) => cell.items.extend(words(text(name))),
                (Stmt::Item(_), None) => cell.has_nameless_item = true,
                (Stmt::Local(local), _) => {
                    let pattern = match &local.pat {
                        Pat::Type(typed) => &typed.pat,
                        pattern => pattern,
                    };
                    let start = pattern.span().byte_range().end;
                    cell.read(&code[start..local.span().byte_range().end]);
                    cell.variables.extend(words(text(pattern)));
                    if let Pat::Ident(plain) = pattern {
                        cell.hides.extend(words(text(&plain.ident)));
                    }
                    if let Some(init) = &local.init {
                        let value = text(&init.expr);
                        cell.has_alias |= value.starts_with("&mut")
                            || value.contains("_mut(");
                    }
                    if local.init.is_none() || text(local).contains("mut ") {
                        cell.mutable.extend(words(text(pattern)));
                    }
                }
                _ => cell.read(text(statement)),
            }
        }
        cell.variables.remove("mut");
        cell
    }

    fn read(&mut self, text: &'a str) {
        self.reads
            .extend(words(text).filter(|word| !self.hides.contains(word)));
    }
}

/// For each cell, whether it must run if those that are `wanted` do.
pub fn needed(
    cells: &[Footprint],
    wanted: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let has_back_door = |cell: &Footprint| {
        cell.has_alias
            || BACK_DOORS.iter().any(|word| cell.words.contains(word))
    };
    let mut needed: Vec<_> =
        cells.iter().map(|cell| !cell.is_unreadable).collect();
    if cells.iter().any(has_back_door) {
        return needed;
    }
    let mutable: Words =
        cells.iter().flat_map(|c| &c.mutable).copied().collect();
    let (mut variables, mut items) = (Words::new(), Words::new());
    for (index, cell) in cells.iter().enumerate().rev() {
        let may_change =
            |word| variables.contains(word) && mutable.contains(word);
        needed[index] = wanted(index)
            || cell.has_nameless_item
            || !cell.items.is_disjoint(&items)
            || !cell.variables.is_disjoint(&variables)
            || cell.reads.iter().any(may_change);
        if needed[index] {
            variables.retain(|word| !cell.hides.contains(word));
            variables.extend(&cell.reads);
            items.extend(&cell.words);
        }
    }
    needed
}

#[cfg(test)]
mod tests {
    use super::*;
    use syn::parse::Parser;

    fn needed_by_last(codes: &[&str]) -> Vec<usize> {
        let read = |code| {
            Footprint::of(
                code,
                &syn::Block::parse_within.parse_str(code).unwrap(),
            )
        };
        let cells: Vec<_> = codes.iter().copied().map(read).collect();
        let needed = needed(&cells, |index| index == codes.len() - 1);
        (0..codes.len()).filter(|&index| needed[index]).collect()
    }

    #[test]
    fn a_cell_that_only_looks_is_left_out() {
        assert_eq!(needed_by_last(&["let a = 1;", "draw(a)", "a"]), [0, 2]);
        assert_eq!(needed_by_last(&["let a = 1;", "let a = 2;", "a"]), [1, 2]);
        assert_eq!(needed_by_last(&["let a = 1;", "let a = 2; a"]), [1]);
        assert_eq!(needed_by_last(&["let a = 1;", "fn f(a: u8) {}"]), [1]);
    }

    #[test]
    fn a_cell_that_could_matter_is_kept() {
        for codes in [
            ["let a = 1;", "let a = a + 1;", "a"],
            ["let mut a = vec![];", "a.push(1);", "a"],
            ["let a = &mut vec![];", "a.push(1);", "a"],
            ["let mut a = 1; let r = &mut a;", "*r = 2;", "a"],
            ["let a;", "a = 1;", "a"],
            ["let (é, b) = (1, 2);", "let c: u8 = é;", "format!(\"{c}\")"],
            ["let a = 1;", "let P { a: b } = p();", "a + b"],
            ["fn f() {}", "fn g() { f() }", "g()"],
            ["use a::B;", "impl B for u8 {}", "1.b()"],
            ["let a = RefCell::new(1);", "a.replace(2);", "a"],
            ["std::fs::write(p, 1);", "1", "load()"],
        ] {
            assert_eq!(needed_by_last(&codes), [0, 1, 2], "{codes:?}");
        }
    }
}
