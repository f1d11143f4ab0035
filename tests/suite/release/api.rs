//! The library's public items, as rustdoc sees them.

use super::releases;
use crate::support::cargo::tool;
use crate::support::{ROOT, read, run, scratch};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;

struct Api {
    /// Each item with its signature, and each trait that a type implements.
    items: BTreeSet<String>,
    /// What a caller may list in full: a struct's fields, an enum's variants,
    /// and the methods that a trait requires. These may not even grow.
    closed_lists: BTreeSet<String>,
}

fn api_of(root: &Path) -> Api {
    let out = scratch("rustdoc");
    let mut cargo = tool("cargo", root, &["rustdoc", "--lib", "--locked"]);
    cargo.arg("--no-default-features").arg("--target-dir").arg(&out);
    cargo.args(["--", "-Zunstable-options", "--output-format=json"]);
    // Cargo would take one copy's manual for the other's.
    let file = out.join("doc/perfect_play.json");
    std::fs::remove_file(&file).ok();
    run(cargo.env("RUSTC_BOOTSTRAP", "perfect_play")).succeeds();
    let api = public_api::Builder::from_rustdoc_json(&file)
        .omit_blanket_impls(true)
        .include_function_parameter_names(false);
    Api {
        items: api.build().unwrap().items().map(ToString::to_string).collect(),
        closed_lists: closed_lists(&serde_json::from_str(&read(file)).unwrap()),
    }
}

fn closed_lists(manual: &Value) -> BTreeSet<String> {
    let index = manual["index"].as_object().unwrap();
    let list = |item: &Value| {
        let members = [
            "/struct/kind/plain/fields",
            "/enum/variants",
            "/variant/kind/struct/fields",
            "/trait/items",
        ];
        let ids =
            members.iter().find_map(|path| item["inner"].pointer(path))?;
        let is_open = item["attrs"].to_string().contains("non_exhaustive")
            || item["inner"]["struct"]["kind"]["plain"]["has_stripped_fields"]
                == true;
        let members = ids.as_array()?.iter().map(|id| &index[&id.to_string()]);
        let required =
            members.filter(|m| m["inner"]["function"]["has_body"] != true);
        let names: BTreeSet<_> =
            required.flat_map(|m| m["name"].as_str()).collect();
        (!is_open && item["crate_id"] == 0)
            .then(|| format!("{} has just {names:?}", item["name"]))
    };
    index.values().filter_map(list).collect()
}

#[test]
#[ignore = "needs git history"]
fn every_released_item_is_still_there_with_its_signature() {
    let today = api_of(Path::new(ROOT));
    for release in releases() {
        let released = api_of(release);
        assert!(released.items.len() > 1000 && released.closed_lists.len() > 5);
        let lost = released.items.difference(&today.items);
        let changed = released.closed_lists.difference(&today.closed_lists);
        let broken: Vec<_> = lost.chain(changed).collect();
        assert!(broken.is_empty(), "{release:?} had: {broken:#?}");
    }
}
