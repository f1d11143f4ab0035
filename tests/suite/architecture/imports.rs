//! Which file of a crate uses which, by a `use` or by a path in its code.

use crate::support::read;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A path from the crate's root.
pub type Module = Vec<String>;
pub type Graph = BTreeSet<(Module, Module)>;

/// The paths in a file that start inside the crate, and those of them that its
/// `use` items bring in.
struct File {
    paths: Vec<Module>,
    uses: Vec<Module>,
    /// The names that it takes from other crates.
    foreign: Vec<String>,
}

type Files = BTreeMap<Module, File>;

pub fn of_crate(root: &Path) -> Graph {
    let mut files = Files::new();
    load(root, Vec::new(), &mut files);
    let edges = files.iter().flat_map(|(from, file)| {
        let targets = file.paths.iter().filter_map(|it| resolve(it, &files));
        targets.map(|to| (from.clone(), to))
    });
    edges.filter(|(from, to)| from != to).collect()
}

fn load(file: &Path, module: Module, files: &mut Files) {
    let mut syntax = syn::parse_file(&read(file)).unwrap();
    let mut children = Vec::new();
    syntax.items.retain(|item| {
        let syn::Item::Mod(child) = item else { return true };
        if child.content.is_none() {
            children.push(child.ident.to_string());
        }
        // What is written in place is a file's own tests, or the prelude.
        false
    });
    let from_root = |path: Module| {
        if !["crate", "self", "super"].contains(&&*path[0])
            && !children.contains(&path[0])
        {
            return None;
        }
        let mut whole = module.clone();
        for step in path {
            match &*step {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                "self" => {}
                _ => whole.push(step),
            }
        }
        Some(whole)
    };
    let paths_in = |syntax: &syn::File| {
        let mut paths = Vec::new();
        scan(&tokens(quote::ToTokens::to_token_stream(syntax)), &mut paths);
        paths.into_iter()
    };
    let paths = paths_in(&syntax).filter_map(from_root).collect();
    syntax.items.retain(|item| matches!(item, syn::Item::Use(_)));
    let uses = paths_in(&syntax).filter_map(from_root).collect();
    let foreign =
        paths_in(&syntax).filter(|it| from_root(it.clone()).is_none());
    let foreign = foreign.filter_map(|mut path| path.pop()).collect();
    files.insert(module.clone(), File { paths, uses, foreign });
    for child in children {
        let beside = file.with_file_name(&child);
        let file = if beside.is_dir() {
            beside.join("mod.rs")
        } else {
            beside.with_extension("rs")
        };
        load(&file, [module.clone(), vec![child]].concat(), files);
    }
}

fn tokens(stream: proc_macro2::TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// Adds every path of two or more steps, inside macros too.
fn scan(mut rest: &[TokenTree], paths: &mut Vec<Module>) {
    while let Some(first) = rest.first() {
        if let TokenTree::Group(group) = first {
            scan(&tokens(group.stream()), paths);
        }
        let (found, length) = path_tree(rest);
        paths.extend(found.into_iter().filter(|path| path.len() > 1));
        rest = &rest[length.max(1)..];
    }
}

/// The paths of `a::{b, c::d}` at the start, and how many tokens that takes.
fn path_tree(rest: &[TokenTree]) -> (Vec<Module>, usize) {
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(p) if p.as_char() == sign);
    let Some(TokenTree::Ident(name)) = rest.first() else {
        return (Vec::new(), 0);
    };
    let (tails, length) = match rest {
        [_, a, b, TokenTree::Group(list), ..]
            if is(a, ':')
                && is(b, ':')
                && list.delimiter() == Delimiter::Brace =>
        {
            let list = tokens(list.stream());
            (
                list.split(|t| is(t, ','))
                    .flat_map(|item| path_tree(item).0)
                    .collect(),
                4,
            )
        }
        [_, a, b, TokenTree::Ident(_), ..] if is(a, ':') && is(b, ':') => {
            let (tails, length) = path_tree(&rest[3..]);
            (tails, 3 + length)
        }
        _ => (vec![Vec::new()], 1),
    };
    let join = |tail| [vec![name.to_string()], tail].concat();
    (tails.into_iter().map(join).collect(), length)
}

/// The file that defines what `path` names, past any re-exports.
fn resolve(path: &Module, files: &Files) -> Option<Module> {
    let depth =
        (0..=path.len()).rfind(|&n| files.contains_key(&path[..n])).unwrap();
    let module = &path[..depth];
    if path.get(depth).is_some_and(|it| files[module].foreign.contains(it)) {
        return None;
    }
    let is_source = |other: &&Module| other.last() == path.get(depth);
    let source = files[module].uses.iter().find(is_source);
    source.map_or(Some(module.to_vec()), |source| resolve(source, files))
}
