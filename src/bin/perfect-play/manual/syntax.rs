//! Extracts an item's name, signature and documentation from its source.

use pulldown_cmark::{BrokenLink, Event, Options, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, Ident, Item, Lit, Meta, UseTree, Visibility};

pub struct Declaration<'a> {
    /// The item's kind as it appears in rustdoc's URLs, such as `fn`.
    pub keyword: &'static str,
    pub name: String,
    pub signature: String,
    pub attrs: &'a [Attribute],
}

impl<'a> Declaration<'a> {
    pub fn new(
        keyword: &'static str,
        name: &Ident,
        signature: String,
        attrs: &'a [Attribute],
    ) -> Self {
        Self { keyword, name: name.to_string(), signature, attrs }
    }
}

/// A public item that has a page of its own.
pub fn declaration(item: &Item) -> Option<Declaration<'_>> {
    let (keyword, vis, name, attrs) = match item {
        Item::Const(item) => ("constant", &item.vis, &item.ident, &item.attrs),
        Item::Enum(item) => ("enum", &item.vis, &item.ident, &item.attrs),
        Item::Fn(item) => ("fn", &item.vis, &item.sig.ident, &item.attrs),
        Item::Struct(item) => ("struct", &item.vis, &item.ident, &item.attrs),
        Item::Trait(item) => ("trait", &item.vis, &item.ident, &item.attrs),
        Item::Type(item) => ("type", &item.vis, &item.ident, &item.attrs),
        _ => return None,
    };
    let signature = || match item {
        Item::Const(item) => format!("const {name}: {}", text(&item.ty)),
        Item::Fn(item) => text(&item.sig),
        Item::Enum(item) => {
            let variants = Vec::from_iter(
                item.variants.iter().map(|v| v.ident.to_string()),
            );
            format!("enum {name} {{ {} }}", variants.join(", "))
        }
        _ => format!("{keyword} {name}"),
    };
    is_public(vis, attrs)
        .then(|| Declaration::new(keyword, name, signature(), attrs))
}

/// Each name that a `use` brings in, with its whole path. `path` is the module's.
pub fn leaves(
    tree: &UseTree,
    mut path: Vec<String>,
) -> Vec<(String, Vec<String>)> {
    let leaf = |name: &Ident, last: &Ident| {
        vec![(name.to_string(), [&path[..], &[last.to_string()]].concat())]
    };
    match tree {
        UseTree::Name(it) => leaf(&it.ident, &it.ident),
        UseTree::Rename(it) => leaf(&it.rename, &it.ident),
        UseTree::Path(step) => {
            match &*step.ident.to_string() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                name => path.push(name.to_owned()),
            }
            leaves(&step.tree, path)
        }
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| leaves(tree, path.clone()))
            .collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}

/// Code as it was written, on one line.
pub fn text(code: &impl Spanned) -> String {
    let written = code.span().source_text().unwrap_or_default();
    let line = Vec::from_iter(written.split_whitespace()).join(" ");
    line.replace("( ", "(").replace(", )", ")").trim_end_matches(',').to_owned()
}

pub fn is_public(visibility: &Visibility, attrs: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !is_hidden(attrs)
}

pub fn is_hidden(attrs: &[Attribute]) -> bool {
    options(attrs).any(|option| option.path().is_ident("hidden"))
}

/// What is inside each `#[doc(…)]`.
fn options(attrs: &[Attribute]) -> impl Iterator<Item = Meta> {
    let list =
        syn::punctuated::Punctuated::<Meta, syn::Token![,]>::parse_terminated;
    let docs = attrs.iter().filter(|attr| attr.path().is_ident("doc"));
    docs.flat_map(move |attr| attr.parse_args_with(list)).flatten()
}

/// The text of `key = "text"`.
fn string(meta: &Meta, key: &str) -> Option<String> {
    let pair = meta
        .require_name_value()
        .ok()
        .filter(|pair| pair.path.is_ident(key))?;
    match &pair.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => {
            Some(text.value())
        }
        _ => None,
    }
}

pub fn aliases(attrs: &[Attribute]) -> Vec<String> {
    options(attrs).filter_map(|meta| string(&meta, "alias")).collect()
}

/// The first paragraph of the documentation, as plain text.
pub fn summary(attrs: &[Attribute]) -> String {
    let lines = attrs.iter().filter_map(|attr| string(&attr.meta, "doc"));
    let paragraph: String = lines.take_while(|line| !line.is_empty()).collect();
    // Markdown sees intra-doc links as broken, so give them a dummy target.
    let link = |_: BrokenLink| Some(("".into(), "".into()));
    let events = Parser::new_with_broken_link_callback(
        &paragraph,
        Options::empty(),
        Some(link),
    );
    let words = |event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        _ => String::new(),
    };
    events.map(words).collect()
}
