// Stock mdBook hands this file to rustc, as book.toml tells it to. It cannot
// make the book, since a preprocessor can add neither notebooks nor games. So
// we stop it at once, with the way out, and with no need to compile the command.

compile_error!("Build this book with `cargo run --release -- build`.");

fn main() {}
