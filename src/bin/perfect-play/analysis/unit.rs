//! Writes the crate that the Playground compiles: a cell's plain statements,
//! those that they depend on, and a small harness.

use super::scope::{Entry, Scope};
use super::signature::Signature;
use super::statement::Kind;
use super::{casts, macros};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const HARNESS: [(&str, &str); 4] = [
    ("shared", include_str!("../harness/shared.rs")),
    ("page", include_str!("../harness/page.rs")),
    ("words", include_str!("../harness/words.rs")),
    ("host", include_str!("../harness/playground.rs")),
];

/// One crate, for one cell.
#[derive(Serialize, Deserialize)]
pub struct Unit {
    pub cell: usize,
    pub source: String,
    /// The numbers of the source's lines that come from a cell, from 1.
    pub origins: Vec<(usize, Origin)>,
}

/// Where a line of the source comes from. Lines in a cell count from 1.
#[derive(Clone, Serialize, Deserialize)]
pub enum Origin {
    /// The reader's line, exactly.
    Typed { cell: usize, line: usize },
    /// The reader's line, with its casts checked.
    Checked { cell: usize, line: usize },
    /// Compiles only if the function at `line` has the book's `declaration`.
    Call { line: usize, declaration: String },
}

/// A function that the chapter's module will call.
pub struct Slot<'a> {
    pub number: usize,
    /// The book's signature.
    pub signature: &'a Signature,
    /// The line of the reader's version.
    pub line: usize,
}

#[derive(Default)]
struct Writer {
    source: String,
    line_count: usize,
    origins: Vec<(usize, Origin)>,
}

impl Writer {
    fn push(&mut self, text: &str, origin: Option<Origin>) {
        for line in text.split('\n') {
            self.source.extend([line, "\n"]);
            self.line_count += 1;
            self.origins.extend(origin.clone().map(|it| (self.line_count, it)));
        }
    }

    /// Writes the statements, with each cell's in a block inside the one before.
    /// Returns how many blocks are open.
    fn push_statements(
        &mut self,
        statements: &[(Entry, String)],
        origin: fn(usize, usize) -> Origin,
    ) -> usize {
        let cells = statements.chunk_by(|a, b| a.0.cell == b.0.cell);
        for chunk in cells.clone() {
            self.push(&format!("{{ page::begin({});", chunk[0].0.cell), None);
            for (Entry { cell, it, .. }, code) in chunk {
                let is_value = it.kind == Kind::Value;
                if is_value {
                    self.push(
                        "(&&host::Value(&(",
                        Some(origin(*cell, it.line)),
                    );
                }
                for (line, text) in (it.line..).zip(code.split('\n')) {
                    self.push(text, Some(origin(*cell, line)));
                }
                if is_value {
                    self.push("))).__emit();", Some(origin(*cell, it.line)));
                }
            }
        }
        cells.count()
    }

    fn push_slots(&mut self, slots: &[Slot]) {
        self.push(
            "#[unsafe(no_mangle)] extern \"C\" fn __call(__n: u32, __cell: usize) { shared::enter(__cell); match __n {",
            None,
        );
        for &Slot { number, signature, line } in slots {
            let Signature { name, parameters, result, .. } = signature;
            let argument = |it: &super::signature::Parameter| match &it.owner {
                Some(owner) => format!("&<{owner} as words::Take>::take(), "),
                None => "words::Take::take(), ".to_owned(),
            };
            let kinds = parameters.iter().map(|it| format!("{}, ", it.kind));
            let call = format!(
                "{number} => {{ let __f: fn({}) -> {result} = {name}; \
                 words::Give::give(&__f({})) }}",
                String::from_iter(kinds),
                String::from_iter(parameters.iter().map(argument)),
            );
            let declaration = signature.declaration();
            self.push(&call, Some(Origin::Call { line, declaration }));
        }
        self.push("_ => {} } }", None);
    }
}

impl Unit {
    /// `chosen` are statements in `scope`, and `codes` has each cell's text.
    pub fn new(
        cell: usize,
        scope: &Scope,
        chosen: &BTreeSet<usize>,
        codes: &[&str],
        slots: &[Slot],
    ) -> Self {
        let mut out = Writer::default();
        out.push("#![allow(warnings)]", None);
        for (name, source) in HARNESS {
            let lines = source.lines().map(str::trim);
            let code = lines.filter(|line| !line.starts_with("//"));
            let code = Vec::from_iter(code).join("\n");
            out.push(&format!("mod {name} {{ {code} }}"), None);
        }
        out.push(&[macros::PRINT, macros::DBG].concat(), None);
        out.push(
            "use host::{self as queue, Plain as _, Unshowable as _};",
            None,
        );

        // Pad each first line, so that columns stay as they are in the cell.
        let text = |&at: &usize| {
            let entry = scope.0[at];
            let (code, span) = (codes[entry.cell], entry.it.span.clone());
            let before = code[..span.start].rsplit('\n').next().unwrap_or("");
            (entry, " ".repeat(before.chars().count()) + &code[span])
        };
        let typed = Vec::from_iter(chosen.iter().map(text));
        let checked = casts::checked(typed.iter().map(|it| it.1.clone()));
        let checked = Vec::from_iter(typed.iter().map(|it| it.0).zip(checked));
        let as_typed = |cell, line| Origin::Typed { cell, line };
        let mut origin: fn(_, _) -> _ = as_typed;
        // Errors must quote the reader's own code, so compile that as well.
        if typed.iter().zip(&checked).any(|(a, b)| a.1 != b.1) {
            out.push("fn __cells0() -> Result<(), shared::Failure> {", None);
            let depth = out.push_statements(&typed, as_typed);
            out.push(&format!("{} Ok(()) }}", "}".repeat(depth)), None);
            origin = |cell, line| Origin::Checked { cell, line };
        }
        out.push("fn __cells() -> Result<(), shared::Failure> {", None);
        let depth = out.push_statements(&checked, origin);
        out.push_slots(slots);
        out.push(&format!("{} Ok(()) }}", "}".repeat(depth)), None);

        let place = |(number, origin): &(usize, Origin)| match origin {
            Origin::Typed { cell, line } | Origin::Checked { cell, line } => {
                Some((*number, *cell, *line))
            }
            Origin::Call { .. } => None,
        };
        let table = Vec::from_iter(out.origins.iter().filter_map(place));
        out.push(
            &format!(
                "#[unsafe(no_mangle)] extern \"C\" fn __start() {{ \
                 host::run(__cells, &{table:?}) }}"
            ),
            None,
        );
        Self { cell, source: out.source, origins: out.origins }
    }

    /// A crate that can fail only with the syntax errors in `code`.
    pub fn for_syntax(cell: usize, code: &str) -> Self {
        let mut out = Writer::default();
        out.push("#[cfg(any())] fn cell() {", None);
        for (line, text) in (1..).zip(code.trim_end().split('\n')) {
            out.push(text, Some(Origin::Typed { cell, line }));
        }
        out.push("}", None);
        Self { cell, source: out.source, origins: out.origins }
    }
}
