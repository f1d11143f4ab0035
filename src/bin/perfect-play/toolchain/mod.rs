//! Rust, the parts of it that a reader may lack, and the cache that they are
//! fetched into.

pub mod cache;
mod component;
mod conda;
pub mod library;
mod rust;
pub mod rust_src;
pub mod wasm_target;

pub use rust::Toolchain;
