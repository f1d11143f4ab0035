//! Macros that replace the standard ones in a generated program.

/// The print macros, whose output would otherwise be lost in a browser.
pub const PRINT: &str = r#"
macro_rules! print { ($($all:tt)*) => { crate::page::report("printed", &format!($($all)*)) } }
macro_rules! println { () => { print!("\n") }; ($($all:tt)*) => { print!("{}\n", format_args!($($all)*)) } }
macro_rules! eprint { ($($all:tt)*) => { print!($($all)*) } }
macro_rules! eprintln { ($($all:tt)*) => { println!($($all)*) } }"#;

/// A `dbg!` that gives the line in the cell, not in the generated program.
pub const DBG: &str = r#"
macro_rules! dbg {
    () => { eprintln!("[{}]", crate::shared::place(line!())) };
    ($one:expr $(,)?) => { match $one { value => {
        eprintln!("[{}] {} = {:#?}", crate::shared::place(line!()), crate::shared::on_one_line(stringify!($one)), &value);
        value
    } } };
    ($($each:expr),+ $(,)?) => { ($(dbg!($each)),+) };
}"#;
