//! Assembles the WebAssembly text that the Playground returns.

use wast::Wat;
use wast::core::{Memory, MemoryKind, ModuleField, ModuleKind};
use wast::parser::{ParseBuffer, parse};

/// 1 GB in pages of 64 KB, the limit for any cell in a browser.
const MAX_PAGES: u64 = 16_384;

/// The binary module, without debug information and with a limit on its memory.
pub fn assemble(text: &str) -> Result<Vec<u8>, wast::Error> {
    // A reader's names may hold any letters.
    let mut lexer = wast::lexer::Lexer::new(text);
    lexer.allow_confusing_unicode(true);
    let buffer = ParseBuffer::new_with_lexer(lexer)?;
    let mut wat: Wat = parse(&buffer)?;
    if let Wat::Module(module) = &mut wat
        && let ModuleKind::Text(fields) = &mut module.kind
    {
        fields.retain(|field| !matches!(field, ModuleField::Custom(_)));
        for field in fields {
            if let ModuleField::Memory(Memory {
                kind: MemoryKind::Normal(it),
                ..
            }) = field
            {
                it.limits.max = Some(MAX_PAGES.max(it.limits.min));
            }
        }
    }
    wat.encode()
}
