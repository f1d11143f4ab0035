//! Finds the names that a statement defines, and the free names that it uses.
//!
//! A macro's name is recorded with its `!`. Methods and fields are not names
//! here, since finding out what they refer to would need types.

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, Item, Pat, Stmt, Token, UseTree};

/// What `use perfect_play::prelude::*` imports.
const PRELUDE: [&str; 7] =
    ["Budget", "Chart", "Error", "Player", "Result", "Show", "Table"];

/// A use of a name that the statement itself does not define.
pub struct Use {
    pub name: String,
    /// Counted from the top of the cell, from 1.
    pub line: usize,
    /// Whether `::` follows it. Then it cannot be a function or a variable.
    pub is_prefix: bool,
}

pub fn item_name(statement: &Stmt) -> Option<&Ident> {
    match statement {
        Stmt::Item(Item::Fn(item)) => Some(&item.sig.ident),
        Stmt::Item(Item::Struct(item)) => Some(&item.ident),
        Stmt::Item(Item::Enum(item)) => Some(&item.ident),
        Stmt::Item(Item::Const(item)) => Some(&item.ident),
        Stmt::Item(Item::Static(item)) => Some(&item.ident),
        Stmt::Item(Item::Trait(item)) => Some(&item.ident),
        Stmt::Item(Item::Type(item)) => Some(&item.ident),
        Stmt::Item(Item::Mod(item)) => Some(&item.ident),
        _ => None,
    }
}

pub fn defined(statement: &Stmt) -> Vec<String> {
    if let Some(name) = item_name(statement) {
        return vec![name.to_string()];
    }
    match statement {
        Stmt::Local(local) => bound(&local.pat),
        Stmt::Item(Item::Use(it)) => imported(&it.tree, ""),
        Stmt::Item(Item::Macro(it)) => {
            it.ident.iter().map(|name| format!("{name}!")).collect()
        }
        Stmt::Macro(it) if it.mac.path.is_ident("thread_local") => {
            let tokens = it.mac.tokens.clone().into_iter();
            let words = Vec::from_iter(tokens.map(|it| it.to_string()));
            let pairs = words.windows(2).filter(|pair| pair[0] == "static");
            pairs.map(|pair| pair[1].clone()).collect()
        }
        _ => Vec::new(),
    }
}

fn imported(tree: &UseTree, parent: &str) -> Vec<String> {
    match tree {
        UseTree::Path(it) => imported(&it.tree, &it.ident.to_string()),
        UseTree::Group(it) => {
            it.items.iter().flat_map(|it| imported(it, parent)).collect()
        }
        UseTree::Name(it) if it.ident == "self" => vec![parent.to_owned()],
        UseTree::Name(it) => vec![it.ident.to_string()],
        UseTree::Rename(it) => vec![it.rename.to_string()],
        UseTree::Glob(_) if parent == "prelude" => {
            PRELUDE.map(From::from).into()
        }
        UseTree::Glob(_) => Vec::new(),
    }
}

/// A capitalised name in a pattern is taken to be a constant, not a variable.
fn is_variable(name: &Ident) -> bool {
    !name.to_string().starts_with(char::is_uppercase)
}

fn bound(pattern: &Pat) -> Vec<String> {
    struct Variables(Vec<String>);
    impl Visit<'_> for Variables {
        fn visit_pat_ident(&mut self, it: &syn::PatIdent) {
            self.0.extend(is_variable(&it.ident).then(|| it.ident.to_string()));
            visit::visit_pat_ident(self, it);
        }
    }
    let mut variables = Variables(Vec::new());
    variables.visit_pat(pattern);
    variables.0
}

pub fn used(statement: &Stmt) -> Vec<Use> {
    let mut finder = Finder::default();
    finder.visit_stmt(statement);
    finder.uses
}

#[derive(Default)]
struct Finder {
    /// The names in scope that the statement has defined, innermost last.
    scope: Vec<String>,
    uses: Vec<Use>,
}

impl Finder {
    fn add(&mut self, name: String, at: proc_macro2::Span) {
        if !self.scope.contains(&name) {
            self.uses.push(Use {
                name,
                line: at.start().line,
                is_prefix: false,
            });
        }
    }

    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let depth = self.scope.len();
        visit(self);
        self.scope.truncate(depth);
    }

    /// For a macro whose input is not a list of expressions. Any word may be a
    /// name, unless it follows a dot, a colon or a dollar sign.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        let mut previous = String::new();
        for token in tokens {
            match &token {
                TokenTree::Group(it) => self.visit_tokens(it.stream()),
                TokenTree::Ident(it)
                    if ![".", "::", "$"].contains(&&*previous) =>
                {
                    self.add(it.to_string(), it.span())
                }
                _ => {}
            }
            match token {
                TokenTree::Punct(it) if previous.starts_with(it.as_char()) => {
                    previous.push(it.as_char())
                }
                TokenTree::Punct(it) => previous = it.to_string(),
                _ => previous.clear(),
            }
        }
    }

    /// The variables in a format string, as in `"{size:>width$}"`.
    fn visit_format(&mut self, text: &syn::LitStr) {
        for field in text.value().replace("{{", "").split('{').skip(1) {
            let field = field.split('}').next().unwrap_or_default();
            let words = field.split(|c: char| !c.is_alphanumeric() && c != '_');
            for (index, word) in words.enumerate() {
                let is_name = index == 0 || field.contains(&format!("{word}$"));
                if is_name && !word.is_empty() {
                    self.add(word.to_owned(), text.span());
                }
            }
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_path(&mut self, path: &syn::Path) {
        if let Some(first) = path.segments.first() {
            let (name, at) = (first.ident.to_string(), first.ident.span());
            if path.segments.len() > 1 && is_variable(&first.ident) {
                self.uses.push(Use {
                    name,
                    line: at.start().line,
                    is_prefix: true,
                });
            } else {
                self.add(name, at);
            }
        }
        visit::visit_path(self, path);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        if let UseTree::Path(syn::UsePath { ident, .. })
        | UseTree::Name(syn::UseName { ident })
        | UseTree::Rename(syn::UseRename { ident, .. }) = &import.tree
        {
            self.add(ident.to_string(), ident.span());
        }
    }

    fn visit_pat_ident(&mut self, it: &syn::PatIdent) {
        match is_variable(&it.ident) {
            true => self.scope.push(it.ident.to_string()),
            false => self.add(it.ident.to_string(), it.ident.span()),
        }
        visit::visit_pat_ident(self, it);
    }

    fn visit_type_param(&mut self, it: &syn::TypeParam) {
        self.scope.push(it.ident.to_string());
        visit::visit_type_param(self, it);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.scoped(|this| {
            let items =
                block.stmts.iter().filter(|it| matches!(it, Stmt::Item(_)));
            this.scope.extend(items.flat_map(defined));
            visit::visit_block(this, block);
        });
    }

    fn visit_item(&mut self, item: &Item) {
        self.scoped(|this| visit::visit_item(this, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.scoped(|this| visit::visit_impl_item(this, item));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|this| visit::visit_arm(this, arm));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            Expr::ForLoop(it) => self.scoped(|this| {
                this.visit_expr(&it.expr);
                this.visit_pat(&it.pat);
                this.visit_block(&it.body);
            }),
            Expr::Closure(_) | Expr::If(_) | Expr::While(_) => {
                self.scoped(|this| visit::visit_expr(this, expression))
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(name) = call.path.get_ident() {
            self.add(format!("{name}!"), name.span());
        } else {
            self.visit_path(&call.path);
        }
        let list = Punctuated::<Expr, Token![,]>::parse_terminated;
        let Ok(arguments) = call.parse_body_with(list) else {
            return self.visit_tokens(call.tokens.clone());
        };
        for argument in &arguments {
            match argument {
                Expr::Lit(syn::ExprLit {
                    lit: syn::Lit::Str(text), ..
                }) => self.visit_format(text),
                _ => self.visit_expr(argument),
            }
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_free_unless_something_in_scope_defines_it() {
        for (code, expected) in [
            ("fn f(a: T) -> u8 { let g = g(a); g + h }", "T u8 g h"),
            ("for n in 1..n { m(n); }", "n m"),
            ("fn f<T>(a: T) { fn g() {} g(); a.solve(); }", ""),
            ("let a = a + (|b| b + c)(b);", "a c b"),
            ("match x { Some(y) if y > z => y, MAX => y };", "x Some z MAX y"),
            ("println!(\"{a:w$} {{b}}\", c.d);", "println! a w c"),
            ("vec![a.b; 0..c];", "vec! a c"),
            ("fn f(check: u8) { check::g(check); }", "u8 check"),
            ("use std::collections::HashMap;", "std"),
        ] {
            let uses = used(&syn::parse_str(code).unwrap());
            let names = Vec::from_iter(uses.into_iter().map(|it| it.name));
            assert_eq!(names.join(" "), expected, "{code}");
        }
    }

    #[test]
    fn the_prelude_is_the_librarys() {
        let source = include_str!("../../../lib.rs");
        let (_, prelude) = source.split_once("pub mod prelude").unwrap();
        let block: syn::Block = syn::parse_str(prelude).unwrap();
        let mut names = Vec::from_iter(block.stmts.iter().flat_map(defined));
        names.retain(|name| name != "_");
        names.sort();
        assert_eq!(names, PRELUDE);
    }
}
