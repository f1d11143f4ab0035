//! The one integration suite, with a module for each topic.
//!
//! `cargo test` needs only Rust. The tests marked `ignore` need more, which
//! docs/testing.md lists.

mod support;

mod architecture;
mod authoring;
mod book;
mod browser;
#[cfg(target_os = "linux")]
mod class;
mod command;
mod divisibility;
mod euclid;
mod exercises;
mod figures;
mod fractions;
mod frog;
mod impartial;
mod init;
mod install;
mod juniper;
mod kernel;
mod lab;
mod live;
mod nim;
mod notebooks;
mod properties;
mod reading;
mod release;
mod roads;
mod serve;
mod show;
mod solve_numbers;
mod tables;
mod toolchain;
mod web;
