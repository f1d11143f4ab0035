//! The runtime support for cells. These files are compiled into the programs
//! that are generated from cells, and are modules here only so that linters see
//! them.
//!
//! | program | its `host` | its other modules |
//! |---|---|---|
//! | for this computer | `native` | `shared`, `shown` |
//! | for a browser | `browser` | those, and `page` |
//! | a chapter's, with plain functions | `browser` | those, and `words` and `slots` |
//! | from the Playground | `playground` | `shared`, `page`, `words` |

#![expect(dead_code)]

mod browser;
mod native;
mod page;
mod playground;
mod shared;
mod shown;
mod slots;
mod words;

// The module that has `push` and `pop`. Each generated program names its own.
use slots as queue;
