//! Finds the values in a cell that a reader may change without a compiler.
//!
//! Each becomes a call that is generic over its type, so rustc infers the same
//! type as before. An array's length is part of its type, so one that is to
//! take any length becomes a `Vec`.

use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Lit, MacroDelimiter, Stmt, Token, UnOp};

/// The kind of a slot, which tells book/cells/values.js how to parse it.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Value,
    /// A method's receiver. It takes no minus sign, which would negate the
    /// result.
    Receiver,
    /// Values, or tuples of them, in square brackets.
    List,
}

pub struct Slot {
    pub kind: Kind,
    /// The bytes of the value, or of the list with its brackets.
    pub span: Range<usize>,
    /// The range that the call replaces, including any `vec!` or `&`.
    outer: Range<usize>,
    is_slice: bool,
}

/// Finds the slots. Without `resize_arrays`, only a `vec!` can change length.
pub fn find(statements: &[Stmt], resize_arrays: bool) -> Vec<Slot> {
    let mut finder = Finder { slots: Vec::new(), resize_arrays };
    statements.iter().for_each(|statement| finder.visit_stmt(statement));
    finder.slots.sort_by_key(|slot| slot.span.start);
    finder.slots
}

impl Slot {
    /// The bytes of `code` to replace, and the call that takes their place.
    pub fn edit(&self, code: &str, number: usize) -> (Range<usize>, String) {
        let text = &code[self.span.clone()];
        let call = match self.kind {
            Kind::List if self.is_slice => {
                format!("&crate::host::list({number}, vec!{text})[..]")
            }
            Kind::List => format!("crate::host::list({number}, vec!{text})"),
            _ => format!("crate::host::value({number}, {text})"),
        };
        (self.outer.clone(), call)
    }
}

struct Finder {
    slots: Vec<Slot>,
    resize_arrays: bool,
}

fn literal(expression: &Expr) -> Option<&Lit> {
    match expression {
        Expr::Lit(plain) => Some(&plain.lit).filter(|lit| {
            matches!(
                lit,
                Lit::Int(_) | Lit::Float(_) | Lit::Str(_) | Lit::Bool(_)
            )
        }),
        Expr::Unary(sign)
            if matches!(
                (&sign.op, &*sign.expr),
                (UnOp::Neg(_), Expr::Lit(_))
            ) =>
        {
            literal(&sign.expr)
        }
        _ => None,
    }
}

/// Whether the items are all literals or tuples of them. Suffixes such as `u8`
/// are excluded, since one would set the type of the whole list.
fn is_list(items: &Punctuated<Expr, Token![,]>) -> bool {
    let is_plain =
        |item: &Expr| literal(item).is_some_and(|lit| lit.suffix().is_empty());
    let is_item = |item: &Expr| match item {
        Expr::Tuple(tuple) => {
            (2..=4).contains(&tuple.elems.len())
                && tuple.elems.iter().all(is_plain)
        }
        item => is_plain(item),
    };
    !items.is_empty() && items.iter().all(is_item)
}

impl Finder {
    fn add(
        &mut self,
        kind: Kind,
        inner: &impl Spanned,
        outer: &impl Spanned,
        is_slice: bool,
    ) {
        let (span, outer) =
            (inner.span().byte_range(), outer.span().byte_range());
        self.slots.push(Slot { kind, span, outer, is_slice });
    }

    fn is_resizable(&self, expression: &Expr) -> bool {
        self.resize_arrays
            && matches!(expression, Expr::Array(array) if is_list(&array.elems))
    }

    /// Visits an expression in a position where a `Vec` can replace an array.
    fn visit_iterable(&mut self, expression: &Expr) {
        match self.is_resizable(expression) {
            true => self.add(Kind::List, expression, expression, false),
            false => self.visit_expr(expression),
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            _ if literal(expression).is_some() => {
                self.add(Kind::Value, expression, expression, false)
            }
            Expr::Reference(loan)
                if loan.mutability.is_none()
                    && self.is_resizable(&loan.expr) =>
            {
                self.add(Kind::List, &loan.expr, expression, true)
            }
            Expr::Call(call) => {
                self.visit_expr(&call.func);
                call.args.iter().for_each(|arg| self.visit_iterable(arg));
            }
            Expr::MethodCall(call) => {
                match literal(&call.receiver) {
                    Some(_) => self.add(
                        Kind::Receiver,
                        &call.receiver,
                        &call.receiver,
                        false,
                    ),
                    None => self.visit_iterable(&call.receiver),
                }
                call.args.iter().for_each(|arg| self.visit_iterable(arg));
            }
            Expr::ForLoop(each) => {
                self.visit_iterable(&each.expr);
                self.visit_block(&each.body);
            }
            // Rustc infers a literal's type from a cast, but not a call's type.
            Expr::Cast(cast) if literal(&cast.expr).is_some() => {}
            Expr::Repeat(repeat) => self.visit_expr(&repeat.expr),
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        match (&local.pat, &local.init) {
            (syn::Pat::Ident(_), Some(init)) => self.visit_iterable(&init.expr),
            _ => visit::visit_local(self, local),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let is = |name| call.path.is_ident(name);
        let Ok(items) = call
            .parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return;
        };
        match &call.delimiter {
            MacroDelimiter::Bracket(brackets)
                if is("vec") && is_list(&items) =>
            {
                self.add(Kind::List, &brackets.span.join(), call, false)
            }
            _ if is("vec") => {
                items.iter().for_each(|item| self.visit_expr(item))
            }
            // The first argument has to be a literal.
            _ if ["format", "print", "println"].into_iter().any(is) => {
                items.iter().skip(1).for_each(|item| self.visit_expr(item))
            }
            _ => {}
        }
    }

    /// Outside a function's body, a literal has to be a constant.
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(f) if f.sig.constness.is_none() => {
                self.visit_block(&f.block)
            }
            syn::Item::Impl(block) => {
                for member in &block.items {
                    if let syn::ImplItem::Fn(f) = member
                        && f.sig.constness.is_none()
                    {
                        self.visit_block(&f.block);
                    }
                }
            }
            _ => {}
        }
    }

    fn visit_pat(&mut self, _: &syn::Pat) {}
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
}
