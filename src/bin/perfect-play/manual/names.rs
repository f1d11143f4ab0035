//! Reads the library's public names from its source, since rustdoc's JSON
//! output needs nightly Rust. A test checks the list against rustdoc's pages.

use super::syntax::{
    Declaration, aliases, declaration, is_hidden, is_public, leaves, summary,
    text,
};
use crate::files;
use crate::project::Project;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::slice::from_ref;
use syn::{Attribute, ImplItem, Item, TraitItem, Type};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Module,
    Item,
    /// A method or a constant of the item before it.
    Member,
}

#[derive(Serialize, Deserialize)]
pub struct Name {
    pub kind: Kind,
    pub name: String,
    pub signature: String,
    /// The `use` line.
    pub import: String,
    pub summary: String,
    pub aliases: Vec<String>,
    /// Its place in rustdoc's pages.
    pub address: String,
}

/// A module's path from the top of the library.
type ModulePath = Vec<String>;

struct Sources(BTreeMap<ModulePath, syn::File>);

pub fn of(project: &Project) -> Result<Vec<Name>> {
    let mut modules = BTreeMap::new();
    for file in project.library_files() {
        if let Ok(name) = file.strip_prefix(project.root.join("src"))
            && name.extension().is_some_and(|ending| ending == "rs")
        {
            let name = name.with_extension("");
            let mut path = Vec::from_iter(
                name.iter().map(|p| p.to_string_lossy().into_owned()),
            );
            path.pop_if(|last| last == "mod" || last == "lib");
            modules.insert(path, syn::parse_file(&files::read_text(&file)?)?);
        }
    }
    Ok(Sources(modules).exports(&[], &[]))
}

impl Sources {
    /// A module, its items by name, and then the modules inside it. A reader
    /// imports it by `path`, which may be a re-export of `source`.
    fn exports(&self, path: &[String], source: &[String]) -> Vec<Name> {
        let Some(file) = self.0.get(source) else { return Vec::new() };
        let full = [&["perfect_play".to_owned()], path].concat();
        let (module, folder) = (full.join("::"), full.join("/"));
        let (mut items, mut inner) = (BTreeMap::new(), BTreeMap::new());
        for item in &file.items {
            let leaves = match item {
                Item::Mod(child) if is_public(&child.vis, &child.attrs) => {
                    let name = child.ident.to_string();
                    vec![(name.clone(), [source, &[name]].concat())]
                }
                Item::Use(import) if is_public(&import.vis, &import.attrs) => {
                    leaves(&import.tree, source.to_vec())
                }
                _ => Vec::new(),
            };
            let mut found = vec![(source, item)];
            for (name, leaf) in leaves {
                if self.0.contains_key(&leaf) {
                    let path = [path, from_ref(&name)].concat();
                    inner.insert(name, self.exports(&path, &leaf));
                } else {
                    found.extend(self.definition(&leaf));
                }
            }
            for (home, item) in found {
                let Some(Declaration { keyword, name, signature, attrs }) =
                    declaration(item)
                else {
                    continue;
                };
                let import = format!("use {module}::{name};");
                let page = format!("{folder}/{keyword}.{name}.html");
                let own = Name::new(
                    Kind::Item,
                    (&name, signature),
                    attrs,
                    &import,
                    page.clone(),
                );
                let members =
                    self.members(home, item, &name).into_iter().map(|member| {
                        let address = format!(
                            "{page}#{}.{}",
                            member.keyword, member.name
                        );
                        let named = (&*member.name, member.signature);
                        Name::new(
                            Kind::Member,
                            named,
                            member.attrs,
                            &import,
                            address,
                        )
                    });
                let all = Vec::from_iter([own].into_iter().chain(members));
                items.insert((name.to_lowercase(), name), all);
            }
        }
        let name =
            if path.is_empty() { module.clone() } else { path.join("::") };
        let named = (&*name, format!("mod {name}"));
        let (import, page) =
            (format!("use {module};"), format!("{folder}/index.html"));
        let own = Name::new(Kind::Module, named, &file.attrs, &import, page);
        [own]
            .into_iter()
            .chain(items.into_values().flatten())
            .chain(inner.into_values().flatten())
            .collect()
    }

    /// The item at the end of this path, and its module. Other crates' are left out.
    fn definition(&self, path: &[String]) -> Option<(&[String], &Item)> {
        let (name, module) = path.split_last()?;
        let (home, file) = self.0.get_key_value(module)?;
        file.items.iter().find_map(|item| match item {
            Item::Use(import) if is_public(&import.vis, &import.attrs) => {
                let leaves = leaves(&import.tree, home.clone());
                let (_, leaf) = leaves.iter().find(|it| it.0 == *name)?;
                // `pub use petgraph;` would lead to itself.
                (leaf != path).then(|| self.definition(leaf))?
            }
            _ => {
                (declaration(item)?.name == *name).then_some((&home[..], item))
            }
        })
    }

    fn members<'a>(
        &'a self,
        home: &[String],
        item: &'a Item,
        name: &str,
    ) -> Vec<Declaration<'a>> {
        if let Item::Trait(item) = item {
            let method = |member: &'a TraitItem| match member {
                TraitItem::Fn(f) if !is_hidden(&f.attrs) => {
                    let keyword =
                        if f.default.is_some() { "method" } else { "tymethod" };
                    Some(Declaration::new(
                        keyword,
                        &f.sig.ident,
                        text(&f.sig),
                        &f.attrs,
                    ))
                }
                _ => None,
            };
            return item.items.iter().filter_map(method).collect();
        }
        let is_its_own = |block: &&syn::ItemImpl| {
            let is_named = |path: &syn::Path| path.segments[0].ident == name;
            block.trait_.is_none()
                && matches!(&*block.self_ty, Type::Path(kind) if is_named(&kind.path))
        };
        let member = |member: &'a ImplItem| match member {
            ImplItem::Fn(f) if is_public(&f.vis, &f.attrs) => {
                Some(Declaration::new(
                    "method",
                    &f.sig.ident,
                    text(&f.sig),
                    &f.attrs,
                ))
            }
            ImplItem::Const(c) if is_public(&c.vis, &c.attrs) => {
                let signature = format!("const {}: {}", c.ident, text(&c.ty));
                Some(Declaration::new(
                    "associatedconstant",
                    &c.ident,
                    signature,
                    &c.attrs,
                ))
            }
            _ => None,
        };
        let mut members = Vec::new();
        for (path, file) in &self.0 {
            let blocks = file.items.iter().filter_map(|item| match item {
                Item::Impl(block) => Some(block),
                _ => None,
            });
            for block in blocks.filter(is_its_own) {
                if self.nearest_type(name, path) == Some(home) {
                    members.extend(block.items.iter().filter_map(member));
                }
            }
        }
        members
    }

    /// The module that defines the type `name`. Several may, as with
    /// `Position`, so this picks the one nearest to the module `from`.
    fn nearest_type(&self, name: &str, from: &[String]) -> Option<&[String]> {
        let is_it = |item: &Item| match item {
            Item::Struct(item) => item.ident == name,
            Item::Enum(item) => item.ident == name,
            _ => false,
        };
        let homes =
            self.0.iter().filter(|(_, file)| file.items.iter().any(is_it));
        let shared = |home: &&[String]| {
            home.iter().zip(from).take_while(|(a, b)| a == b).count()
        };
        homes.map(|(home, _)| &home[..]).max_by_key(shared)
    }
}

impl Name {
    fn new(
        kind: Kind,
        (name, signature): (&str, String),
        attrs: &[Attribute],
        import: &str,
        address: String,
    ) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            signature,
            import: import.to_owned(),
            summary: summary(attrs),
            aliases: aliases(attrs),
            address,
        }
    }
}
