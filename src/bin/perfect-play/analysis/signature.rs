//! The signature of a function whose arguments and result are plain values:
//! those that harness/words.rs can pass between two modules.

use syn::spanned::Spanned;
use syn::{FnArg, GenericArgument, Pat, PathArguments, ReturnType, Type};

const SCALARS: [&str; 17] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64",
    "i128", "isize", "f32", "f64", "bool", "char", "String",
];
const MAX_TUPLE: usize = 6;

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub result: String,
    /// The byte offset in the cell just after the body's opening brace.
    pub body: usize,
}

pub struct Parameter {
    pub name: String,
    /// Its type, as it is written.
    pub kind: String,
    /// For a reference, the type that owns what it refers to.
    pub owner: Option<String>,
}

impl Signature {
    /// `None` unless the function is an ordinary one of plain values.
    pub fn of(function: &syn::ItemFn, code: &str) -> Option<Self> {
        let text = |kind: &Type| {
            let words = code[kind.span().byte_range()].split_whitespace();
            Vec::from_iter(words).join(" ")
        };
        let parameter = |argument: &FnArg| {
            let FnArg::Typed(argument) = argument else { return None };
            let Pat::Ident(name) = &*argument.pat else { return None };
            let owner = match &*argument.ty {
                Type::Reference(loan) => match &*loan.elem {
                    Type::Slice(it) => Some(format!("Vec<{}>", text(&it.elem))),
                    _ if loan.lifetime.is_some() => None,
                    it if text(it) == "str" => Some("String".to_owned()),
                    it => Some(text(it)),
                },
                _ => None,
            };
            is_plain(&argument.ty, true).then(|| Parameter {
                name: name.ident.to_string(),
                kind: text(&argument.ty),
                owner,
            })
        };
        let it = &function.sig;
        let result = match &it.output {
            ReturnType::Default => "()".to_owned(),
            ReturnType::Type(_, kind) if is_plain(kind, false) => text(kind),
            ReturnType::Type(..) => return None,
        };
        let is_ordinary = it.generics.params.is_empty()
            && it.constness.is_none()
            && it.asyncness.is_none()
            && matches!(it.safety, syn::Safety::Default);
        let parameters = it.inputs.iter().map(parameter);
        Some(Self {
            name: it.ident.to_string(),
            parameters: parameters
                .collect::<Option<_>>()
                .filter(|_| is_ordinary)?,
            result,
            body: function.block.brace_token.span.open().byte_range().end,
        })
    }

    /// As in `fn gcd(a: u64, b: u64) -> u64`.
    pub fn declaration(&self) -> String {
        let each = self.parameters.iter();
        let each = each.map(|it| format!("{}: {}", it.name, it.kind));
        let list = Vec::from_iter(each).join(", ");
        format!("fn {}({list}) -> {}", self.name, self.result)
    }
}

/// Only an argument `may_borrow`. A result can hold just a `&'static str`.
fn is_plain(kind: &Type, may_borrow: bool) -> bool {
    let is_part = |part: &Type| is_plain(part, may_borrow);
    let is_named = |kind: &Type, name| matches!(kind, Type::Path(it) if it.path.is_ident(name));
    match kind {
        Type::Tuple(it) => {
            it.elems.len() <= MAX_TUPLE && it.elems.iter().all(is_part)
        }
        Type::Array(it) => {
            matches!(it.len, syn::Expr::Lit(_)) && is_part(&it.elem)
        }
        Type::Reference(it) if it.mutability.is_some() => false,
        Type::Reference(it) if it.lifetime.is_some() => {
            is_named(&it.elem, "str")
        }
        Type::Reference(it) if may_borrow => match &*it.elem {
            Type::Slice(slice) => is_part(&slice.elem),
            other => is_named(other, "str") || is_part(other),
        },
        Type::Path(it) if it.path.segments.len() == 1 => {
            let name = it.path.segments[0].ident.to_string();
            match &it.path.segments[0].arguments {
                PathArguments::None => SCALARS.contains(&&*name),
                PathArguments::AngleBracketed(list) => {
                    ["Vec", "Option"].contains(&&*name)
                        && list.args.iter().all(|it| matches!(it, GenericArgument::Type(it) if is_part(it)))
                }
                PathArguments::Parenthesized(_) => false,
            }
        }
        _ => false,
    }
}
