//! Cutting from a module what the page never reads.
//!
//! Plotters brings in wasm-bindgen, which describes thousands of functions
//! for a tool that we do not run. That would be a third of the download, and
//! rustc has the linker export them all.

use anyhow::Result;
use std::collections::HashSet;
use wasm_encoder::{CodeSection, ExportSection, Function, Module, RawSection};
use wasmparser::{BinaryReader, CodeSectionReader, Parser, Payload};

/// Those of the games, and of cells.
const EXPORTS: [&str; 6] =
    ["memory", "reserve", "buffer", "reply", "run", "attempt"];

/// The module without its custom sections, those descriptions, or any export
/// but ours.
pub fn trim(module: &[u8]) -> Result<Vec<u8>> {
    let (mut trimmed, mut descriptions) = (Module::new(), HashSet::new());
    // Imported functions are numbered first, and they are all that we import.
    let mut imported = 0;
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let data = &module[range.start.try_into()?..range.end.try_into()?];
        match payload {
            Payload::CustomSection(_) => {}
            Payload::ExportSection(exports) => {
                let mut ours = ExportSection::new();
                for export in exports {
                    let wasmparser::Export { name, kind, index } = export?;
                    if EXPORTS.contains(&name) {
                        ours.export(name, kind.into(), index);
                    } else if name.starts_with("__wbindgen_describe") {
                        descriptions.insert(index);
                    }
                }
                trimmed.section(&ours);
            }
            Payload::CodeSectionStart { .. } => {
                let bodies = CodeSectionReader::new(BinaryReader::new(data, 0));
                let (mut code, mut empty) =
                    (CodeSection::new(), Function::new([]));
                empty.instructions().unreachable().end();
                for (index, body) in (imported..).zip(bodies?) {
                    match descriptions.contains(&index) {
                        true => code.function(&empty),
                        false => code.raw(body?.as_bytes()),
                    };
                }
                trimmed.section(&code);
            }
            other => {
                if let Payload::ImportSection(imports) = other {
                    imported = imports.count();
                }
                trimmed.section(&RawSection { id, data });
            }
        }
    }
    Ok(trimmed.finish())
}
