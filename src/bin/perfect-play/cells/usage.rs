//! The names that a cell uses from earlier cells, and defines for later ones.
//!
//! The analysis sees only tokens, not types. The library and the prelude keep
//! no hidden state, so a cell can reach such state only through a `std` path, a
//! macro, or one of a few keywords. Any of those that is not known to be
//! harmless makes the cell *opaque*.

use crate::analysis::item_name;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{Item, Pat, Stmt, UseTree};

pub type Names = HashSet<String>;

/// Modules of `std` with no interior mutability and no effects on the system.
const PURE_MODULES: &[&str] = &[
    "array",
    "borrow",
    "char",
    "cmp",
    "collections",
    "convert",
    "error",
    "f32",
    "f64",
    "fmt",
    "hash",
    "hint",
    "iter",
    "mem",
    "num",
    "ops",
    "slice",
    "str",
    "time",
];

const PURE_MACROS: &[&str] = &[
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "eprint",
    "eprintln",
    "format",
    "matches",
    "panic",
    "print",
    "println",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

/// Keywords that may stand before `!(…)` without being a macro.
const BEFORE_NOT: &[&str] = &["break", "if", "in", "match", "return", "while"];

/// Words that make a cell opaque. `leak` is the prelude's only way to get a
/// `&mut` without writing `mut`.
const OPAQUE_WORDS: &[&str] =
    &["extern", "leak", "macro_rules", "mod", "static", "unsafe"];

#[derive(Default)]
pub struct Usage {
    /// Every name in it.
    pub names: Names,
    /// Those of its names that may be variables from above.
    pub reads: Names,
    pub variables: Names,
    /// The variables that definitely shadow any earlier one of the same name.
    pub shadows: Names,
    pub items: Names,
    /// Whether any of its variables may be mutable, or a mutable reference.
    pub declares_mut: bool,
    /// Whether it has a `use` or an `impl`, which applies without being named.
    pub has_unnamed_item: bool,
    pub is_opaque: bool,
    /// Other cells depend on an exercise only if they use a name from it.
    pub is_exercise: bool,
}

impl Usage {
    pub fn of(statements: &[Stmt]) -> Self {
        let mut cell = Self::default();
        for statement in statements {
            cell.scan(statement.to_token_stream());
            match (statement, item_name(statement)) {
                (_, Some(name)) => cell.items.extend(names(name)),
                (Stmt::Item(Item::Use(import)), _) => {
                    cell.import(&import.tree);
                    cell.has_unnamed_item = true;
                }
                (Stmt::Item(_), None) => cell.has_unnamed_item = true,
                (Stmt::Local(local), _) => cell.declare(local),
                _ => cell.read(statement),
            }
            cell.names.extend(names(statement));
        }
        cell
    }

    /// Estimates the usage of a cell that does not parse, from its words.
    pub fn guess(code: &str) -> Self {
        let words: Vec<_> = words(code).collect();
        let after = |keywords: &[&str]| -> Names {
            let pairs =
                words.windows(2).filter(|pair| keywords.contains(&pair[0]));
            pairs.map(|pair| pair[1].to_owned()).collect()
        };
        let patterns =
            code.split("let").skip(1).flat_map(|rest| rest.split('=').next());
        Self {
            reads: words.iter().map(|&word| word.to_owned()).collect(),
            variables: patterns
                .flat_map(self::words)
                .map(String::from)
                .collect(),
            items: after(&["const", "enum", "fn", "struct", "trait", "type"]),
            has_unnamed_item: !after(&["impl", "use"]).is_empty(),
            ..Self::default()
        }
    }

    fn import(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.import(&path.tree),
            UseTree::Group(group) => {
                group.items.iter().for_each(|t| self.import(t))
            }
            UseTree::Name(name) => self.items.extend(names(&name.ident)),
            UseTree::Rename(name) => self.items.extend(names(&name.rename)),
            UseTree::Glob(_) => {}
        }
    }

    fn declare(&mut self, local: &syn::Local) {
        if let Some(init) = &local.init {
            self.read(&init.expr);
            init.diverge.iter().for_each(|(_, block)| self.read(block));
        }
        let pattern = match &local.pat {
            Pat::Type(typed) => &typed.pat,
            pattern => pattern,
        };
        self.variables
            .extend(names(pattern).into_iter().filter(|n| n != "mut"));
        if let Pat::Ident(plain) = pattern {
            self.shadows.extend(names(&plain.ident));
        }
        self.declares_mut |=
            local.init.is_none() || names(local).contains("mut");
    }

    fn read(&mut self, code: &impl ToTokens) {
        self.reads.extend(names(code).difference(&self.shadows).cloned());
    }

    /// Scans the tokens recursively for opaque words and `impl` blocks.
    fn scan(&mut self, code: TokenStream) {
        let tokens: Vec<_> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) =
                (tokens[..index].last(), &tokens[index + 1..]);
            match token {
                TokenTree::Group(group) => self.scan(group.stream()),
                // A lifetime, such as 'static.
                _ if before.is_some_and(|token| is_punct(token, '\'')) => {}
                // After other punctuation, `impl` starts a type: `impl Trait`.
                TokenTree::Ident(word) if word == "impl" => {
                    self.has_unnamed_item |= before.is_none_or(|token| {
                        matches!(token, TokenTree::Group(_))
                            || is_punct(token, ';')
                    });
                }
                TokenTree::Ident(word) => {
                    let word = word.to_string();
                    self.is_opaque |=
                        !is_pure(word.trim_start_matches("r#"), after);
                }
                _ => {}
            }
        }
    }
}

fn is_pure(word: &str, after: &[TokenTree]) -> bool {
    match (word, after) {
        ("std" | "core" | "alloc", [colon, _, module, ..]) => {
            is_punct(colon, ':') && is_pure_module(module)
        }
        ("std" | "core" | "alloc", _) => false,
        (_, [bang, TokenTree::Group(_), ..]) if is_punct(bang, '!') => {
            PURE_MACROS.contains(&word) || BEFORE_NOT.contains(&word)
        }
        _ => !OPAQUE_WORDS.contains(&word),
    }
}

/// Whether this, after `std::`, is one pure module or a list of them.
fn is_pure_module(token: &TokenTree) -> bool {
    match token {
        TokenTree::Ident(name) => PURE_MODULES.iter().any(|pure| name == pure),
        TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = list.stream().into_iter().collect();
            let paths = tokens.split(|token| is_punct(token, ','));
            paths.flat_map(<[_]>::first).all(is_pure_module)
        }
        _ => false,
    }
}

fn is_punct(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Words in strings count too, since `"{size}"` reads a variable.
fn names(code: &impl ToTokens) -> Names {
    words(&code.to_token_stream().to_string()).map(String::from).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}
