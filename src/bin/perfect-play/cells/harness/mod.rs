//! The frame around a chapter's cells. These files are compiled into each
//! chapter's program, and are only modules here so that the linters see them.

#![expect(dead_code)]

mod browser;
mod native;
mod shared;
