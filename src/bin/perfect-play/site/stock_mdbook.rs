// book.toml makes stock mdBook pass this file to rustc. Stock mdBook cannot
// build the book, since a preprocessor can add neither notebooks nor games. So
// this fails at once with the right command, without compiling anything else.

compile_error!("Build this book with `cargo run --release -- build`.");

fn main() {}
