//! The one integration suite, with a module for each topic.
//!
//! `cargo test` needs only Rust. The tests marked `ignore` also set up and
//! use Jupyter, Chromium and `cargo install`. `UPDATE_EXPECT=1` refreshes
//! the snapshots.

mod support;

mod authoring;
mod book;
mod browser;
mod command;
mod divisibility;
mod euclid;
mod exercises;
mod figures;
mod fractions;
mod frog;
mod impartial;
mod install;
mod juniper;
mod kernel;
mod lab;
mod nim;
mod notebooks;
mod reading;
mod roads;
mod serve;
mod show;
mod solve_numbers;
mod web;
