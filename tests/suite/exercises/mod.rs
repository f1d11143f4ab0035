//! The exercises: in the chapters, and their checkers by themselves.

pub mod chapters;
mod checkers;
mod markdown;
