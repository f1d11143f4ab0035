//! Splits a cell into its top-level statements.

use super::names::{self, Use};
use super::signature::Signature;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::{Item, Stmt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Import,
    Impl,
    /// Any other item. Like the two above, it is visible in its whole cell.
    Item,
    Let,
    /// The trailing expression, which the cell shows.
    Value,
    Other,
}

pub struct Statement {
    pub kind: Kind,
    /// Its bytes in the cell.
    pub span: Range<usize>,
    /// Its first line, from 1.
    pub line: usize,
    pub defines: Vec<String>,
    pub uses: Vec<Use>,
    /// Whether other statements might change what it defines.
    pub is_mutable: bool,
    /// Whether it defines a function or variables, which hide no module.
    pub defines_values: bool,
    /// Its tokens without their values. Changing only values leaves it the same.
    pub shape: String,
    pub signature: Option<Signature>,
}

impl Statement {
    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Import | Kind::Impl | Kind::Item)
    }
}

/// The line, from 1, and the message for a cell that does not parse.
pub fn syntax_error(code: &str, error: &syn::Error) -> (usize, String) {
    let span = error.span();
    let line = match span.byte_range() == (0..0) {
        true => code.split('\n').count(),
        false => span.start().line,
    };
    let problem = match error.to_string() {
        lexing if lexing.contains("cannot parse string") => {
            "a bracket or a quotation mark has no partner".to_owned()
        }
        problem => problem,
    };
    (line, format!("This is not valid Rust: {problem}"))
}

pub type Parsed = Result<Vec<Statement>, (usize, String)>;

pub fn parse(code: &str) -> Parsed {
    let all = syn::Block::parse_within.parse_str(code);
    let all = all.map_err(|error| syntax_error(code, &error))?;
    let each = all.iter().enumerate();
    let each = each.map(|(at, it)| describe(it, code, at + 1 == all.len()));
    // A stray semicolon parses as a statement with nothing in it.
    Ok(each.filter(|it| it.shape != "; " || it.span.len() > 1).collect())
}

fn describe(statement: &Stmt, code: &str, is_last: bool) -> Statement {
    let (defines, shape) =
        (names::defined(statement), shape(statement.to_token_stream()));
    let kind = match statement {
        Stmt::Item(Item::Use(_)) => Kind::Import,
        Stmt::Item(Item::Impl(_)) => Kind::Impl,
        Stmt::Item(_) => Kind::Item,
        Stmt::Local(_) => Kind::Let,
        Stmt::Macro(_) if !defines.is_empty() => Kind::Item,
        Stmt::Macro(it) if is_last && it.semi_token.is_none() => Kind::Value,
        Stmt::Expr(_, None) if is_last => Kind::Value,
        _ => Kind::Other,
    };
    let has_state = |word: &str| {
        ["mut", "leak", "Mutex", "RwLock"].contains(&word)
            || word.ends_with("Cell")
            || word.starts_with("Atomic")
    };
    let is_mutable = match statement {
        Stmt::Local(it) if it.init.is_none() => true,
        Stmt::Local(_) | Stmt::Macro(_) | Stmt::Item(Item::Static(_)) => {
            shape.split(' ').any(has_state)
        }
        _ => false,
    };
    Statement {
        kind,
        span: statement.span().byte_range(),
        line: statement.span().start().line,
        defines,
        uses: names::used(statement),
        is_mutable,
        defines_values: matches!(
            statement,
            Stmt::Local(_) | Stmt::Item(Item::Fn(_))
        ),
        shape,
        signature: match statement {
            Stmt::Item(Item::Fn(function)) => Signature::of(function, code),
            _ => None,
        },
    }
}

/// Leaves out literals, and the signs, commas and brackets that may come and go
/// with them. The page compares the values exactly, in values.js.
fn shape(tokens: TokenStream) -> String {
    let part = |token| match token {
        TokenTree::Group(it) => shape(it.stream()),
        TokenTree::Literal(_) => String::new(),
        TokenTree::Punct(it) if "-,".contains(it.as_char()) => String::new(),
        TokenTree::Ident(it) if it == "true" || it == "false" => String::new(),
        other => format!("{other} "),
    };
    tokens.into_iter().map(part).collect()
}
