//! What the page asks of this module. book/cells/analysis.js is the other side.

use super::assemble::assemble;
use super::errors;
use super::plan::{Cell, plan};
use super::statement::{self, Parsed};
use super::unit::Unit;
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    /// The cells of the last request, since the next has mostly the same ones.
    static PARSED: RefCell<HashMap<String, Parsed>> = RefCell::default();
}

/// A request is a verb on a line of its own, and then its argument.
///
/// | verb | argument | reply |
/// |---|---|---|
/// | `plan` | JSON: the cells, and the index of the one to run | a `Plan` |
/// | `errors` | JSON: cargo's output, the `Unit`, and the cells' texts | a `Problem`, or `null` |
/// | `assemble` | WebAssembly text | the binary |
///
/// The reply to a request that is not valid is empty.
pub fn answer(request: &str) -> Vec<u8> {
    let reply = || match request.split_once('\n')? {
        ("plan", json) => {
            let (cells, index): (Vec<Cell>, _) =
                serde_json::from_str(json).ok()?;
            PARSED.with_borrow_mut(|parsed| {
                parsed.retain(|code, _| {
                    cells.iter().any(|it| it.book == *code || it.text == *code)
                });
                for code in cells.iter().flat_map(|it| [&it.book, &it.text]) {
                    parsed
                        .entry(code.clone())
                        .or_insert_with(|| statement::parse(code));
                }
                let both = cells
                    .iter()
                    .map(|it| [&parsed[&it.book], &parsed[&it.text]]);
                let reply = serde_json::to_vec(&plan(
                    &cells,
                    &Vec::from_iter(both),
                    index,
                ));
                // Otherwise the parser would keep every text that it has seen.
                proc_macro2::extra::invalidate_current_thread_spans();
                reply.ok()
            })
        }
        ("errors", json) => {
            let (stderr, unit, codes): (String, Unit, Vec<String>) =
                serde_json::from_str(json).ok()?;
            serde_json::to_vec(&errors::for_reader(&stderr, &unit, &codes)).ok()
        }
        ("assemble", text) => assemble(text).ok(),
        _ => None,
    };
    reply().unwrap_or_default()
}
