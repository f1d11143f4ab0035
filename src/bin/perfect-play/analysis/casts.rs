//! Makes a cast to `usize` or `isize` safe in a browser, where those have 32 bits.
//!
//! On a 64-bit computer, `x as usize` means `x as u64`. So each cast is
//! rewritten to that, inside a call that panics unless the result fits.
//! harness/page.rs defines those functions.

use proc_macro2::{Group, TokenStream, TokenTree};
use std::collections::HashMap;
use std::ops::Range;
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Type};

/// Rewrites the cells so that each such cast is checked, keeping line numbers.
pub fn checked(cells: impl IntoIterator<Item = String>) -> Vec<String> {
    let sizes = ["usize", "isize"].map(|name| (name.to_owned(), name));
    let mut finder = Finder { sizes: sizes.into(), casts: Vec::new() };
    let rewrite = |code: String| {
        let parsed = syn::Block::parse_within.parse_str(&code);
        parsed.iter().flatten().for_each(|it| finder.visit_stmt(it));
        replace(code, std::mem::take(&mut finder.casts))
    };
    cells.into_iter().map(rewrite).collect()
}

struct Cast {
    start: usize,
    /// The byte range of the target type.
    target: Range<usize>,
    size: &'static str,
}

fn replace(mut code: String, casts: Vec<Cast>) -> String {
    let mut edits = Vec::new();
    for Cast { start, target, size } in casts {
        let start = start - usize::from(code[..start].ends_with('$'));
        edits.push((start..start, format!("crate::page::__{size}(")));
        edits.push((target, format!("crate::page::__{size})")));
    }
    // From the end, so that no edit moves another. Of two casts that start
    // together, the outer one was found last, and so ends up in front.
    edits.sort_by_key(|(bytes, _)| std::cmp::Reverse(bytes.start));
    for (bytes, text) in edits {
        code.replace_range(bytes, &text);
    }
    code
}

struct Finder {
    /// The names of the two types, with any aliases that have been declared.
    sizes: HashMap<String, &'static str>,
    casts: Vec<Cast>,
}

impl Finder {
    fn size_of(&self, target: &Type) -> Option<&'static str> {
        let Type::Path(name) = target else { return None };
        self.sizes.get(&name.path.segments.last()?.ident.to_string()).copied()
    }

    /// A macro's input has no fixed grammar, so this visits every run of tokens
    /// that parses as an expression.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        let search = |input: ParseStream| {
            while !input.is_empty() {
                let ahead = input.fork();
                if let Ok(expression) = ahead.parse::<Expr>() {
                    input.advance_to(&ahead);
                    self.visit_expr(&expression);
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.visit_tokens(group.stream());
                }
            }
            Ok(())
        };
        search.parse2(tokens).ok();
    }
}

/// Strips `$` signs, so that a macro's `$name` parses as an identifier.
fn without_dollars(tokens: TokenStream) -> TokenStream {
    let plain = |token| match token {
        TokenTree::Punct(sign) if sign.as_char() == '$' => None,
        TokenTree::Group(old) => {
            let mut new =
                Group::new(old.delimiter(), without_dollars(old.stream()));
            new.set_span(old.span());
            Some(TokenTree::Group(new))
        }
        other => Some(other),
    };
    tokens.into_iter().filter_map(plain).collect()
}

impl Visit<'_> for Finder {
    fn visit_expr_cast(&mut self, cast: &syn::ExprCast) {
        visit::visit_expr_cast(self, cast);
        if let Some(size) = self.size_of(&cast.ty) {
            let start = cast.expr.span().byte_range().start;
            let target = cast.ty.span().byte_range();
            self.casts.push(Cast { start, target, size });
        }
    }

    fn visit_item_type(&mut self, alias: &syn::ItemType) {
        match self.size_of(&alias.ty) {
            Some(size) => self.sizes.insert(alias.ident.to_string(), size),
            None => self.sizes.remove(&alias.ident.to_string()),
        };
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_tokens(without_dollars(call.tokens.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cast_to_a_size_is_checked_wherever_it_stands() {
        for (code, expected) in [
            ("é * -b.c() as usize", "é * U(-b.c() as U)"),
            ("a as u8 as usize as isize", "I(U(a as u8 as U) as I)"),
            ("v[(a as isize + 1) as usize]", "v[U((I(a as I) + 1) as U)]"),
            ("vec![0; n\nas usize]", "vec![0; U(n\nas U)]"),
            ("m!({\"k\": a - b as usize})", "m!({\"k\": a - U(b as U)})"),
            ("type N = usize; a as N", "type N = usize; U(a as U)"),
            (
                "macro_rules! m { ($a:expr) => { $a as usize } }",
                "macro_rules! m { ($a:expr) => { U($a as U) } }",
            ),
            (
                "use a as usize; \"b as usize\"",
                "use a as usize; \"b as usize\"",
            ),
            ("a as usize (", "a as usize ("),
        ] {
            let short = checked([code.to_owned()])[0]
                .replace("crate::page::__usize", "U")
                .replace("crate::page::__isize", "I");
            assert_eq!(short, expected);
        }
    }
}
