//! Which parts of the book's own cells a reader can rewrite without the library.

use super::scope::{Entry, Scope};
use super::statement::{self, Kind, Statement};

/// What a reader may do with one of the book's statements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A plain function. The chapter's module calls the reader's version.
    Slot,
    /// A plain item that only its own cell's slots use. It may change or go.
    Helper,
    /// It runs in the chapter's module, so only its values may change.
    Fixed,
}

/// The role of each statement.
pub fn roles(scope: &Scope) -> Vec<Role> {
    let role = |(at, Entry { it, .. }): (usize, &Entry)| {
        // The library's `Result` has a default error type, and std's has none.
        let is_plain = || {
            scope.closure(&[at]).is_ok_and(|all| {
                let mut uses = all.iter().flat_map(|&at| &scope.0[at].it.uses);
                uses.all(|used| used.name != "Result")
            })
        };
        match it.signature {
            _ if !it.is_item() || !is_plain() => Role::Fixed,
            Some(_) => Role::Slot,
            None => Role::Helper,
        }
    };
    let mut roles = Vec::from_iter(scope.0.iter().enumerate().map(role));
    loop {
        let before = roles.clone();
        for (user, entry) in scope.0.iter().enumerate() {
            for source in scope.sources(user) {
                let Entry { cell, it, .. } = scope.0[source];
                if roles[source] == Role::Helper
                    && it.kind != Kind::Import
                    && (cell != entry.cell || roles[user] == Role::Fixed)
                {
                    roles[source] = Role::Fixed;
                }
                // An `impl` is fixed with its type.
                if entry.it.kind == Kind::Impl && roles[source] == Role::Fixed {
                    roles[user] = Role::Fixed;
                }
            }
        }
        if roles == before {
            return roles;
        }
    }
}

/// A plain function in one of the book's cells.
pub struct Function {
    pub name: String,
    /// Its index among its cell's statements.
    pub number: usize,
    pub parameters: Vec<String>,
    /// The byte offset just after the body's opening brace.
    pub body: usize,
}

pub struct Rewritable {
    pub functions: Vec<Function>,
    /// Whether the whole cell runs without the library.
    pub is_plain: bool,
}

/// What can be rewritten in each cell, given its code and whether it is an
/// exercise.
pub fn rewritable(cells: &[(String, bool)]) -> Vec<Rewritable> {
    let parse =
        |(code, _): &(String, _)| statement::parse(code).unwrap_or_default();
    let parsed: Vec<Vec<Statement>> = cells.iter().map(parse).collect();
    let entries = parsed.iter().enumerate().flat_map(|(cell, all)| {
        all.iter().map(move |it| Entry { cell, it, is_exercise: cells[cell].1 })
    });
    let scope = Scope(entries.collect());
    let roles = roles(&scope);
    let describe = |cell| {
        let all = scope.indices_in(cell);
        let function = |(number, &at): (usize, &usize)| {
            let it = scope.0[at].it.signature.as_ref()?;
            (roles[at] == Role::Slot).then(|| Function {
                name: it.name.clone(),
                number,
                parameters: it
                    .parameters
                    .iter()
                    .map(|it| it.name.clone())
                    .collect(),
                body: it.body,
            })
        };
        Rewritable {
            functions: all.iter().enumerate().filter_map(function).collect(),
            is_plain: !all.is_empty() && scope.closure(&all).is_ok(),
        }
    };
    (0..cells.len()).map(describe).collect()
}
