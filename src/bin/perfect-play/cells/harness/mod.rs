//! The runtime support for a chapter's cells. These files are compiled into
//! each chapter's program, and are modules here only so that linters see them.

#![expect(dead_code)]

mod browser;
mod native;
mod shared;
