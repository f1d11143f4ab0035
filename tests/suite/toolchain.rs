//! Toolchains that differ from the one that runs these tests.

use crate::support::books::{SmallBook, cells};
use crate::support::{assert_has, command, read, run};

/// Such a Rust has a rustup beside it, which cannot add anything to it.
#[cfg(unix)]
#[test]
fn a_rust_that_is_not_rustups_is_not_told_to_run_rustup() {
    use crate::support::{fresh, write};
    use std::os::unix::fs::PermissionsExt;
    let (book, tools) = (SmallBook::new("# One\n"), fresh("system rust"));
    let rustc =
        "case $1 in -vV) echo release: 1.95.0;; *) echo \"$SYSROOT\";; esac";
    for (name, script) in
        [("rustc", rustc), ("cargo", ""), ("rustup", "exit 1")]
    {
        write(tools.join(name), format!("#!/bin/sh\n{script}\n"));
        let mode = PermissionsExt::from_mode(0o755);
        std::fs::set_permissions(tools.join(name), mode).unwrap();
    }
    let advice = || {
        let mut lab = command(&book.root, &["lab", "--install-kernel"]);
        lab.env("PATH", &tools).env("SYSROOT", &tools);
        lab.env_remove("RUSTC").env_remove("RUST_SRC_PATH");
        run(lab.env("PERFECT_PLAY_CACHE", tools.join("cache")))
            .fails(1, "lacks the standard library's source")
            .stderr
    };
    assert_has(&advice(), "your system's package rust-src");
    assert!(!advice().contains("rustup"));
    write(tools.join("lib/rustlib/multirust-config.toml"), "");
    assert_has(&advice(), "Run `rustup component add rust-src`");
}

#[test]
#[ignore = "compiles the library again"]
fn the_book_builds_where_each_crate_has_a_folder_and_a_metadata_file() {
    let chapter = cells(&["perfect_play::Budget::new(42)"]);
    let book =
        SmallBook::with_own_library(&(chapter + "\n<!-- every name -->\n"));
    // This is how later versions of cargo build. It needs a folder of its own.
    let library = book.root.join("target/cells/library");
    std::fs::remove_dir_all(&library).unwrap();
    let mut build = command(&book.root, &["build"]);
    build
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true")
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    let built = run(build.env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true"));
    std::fs::remove_dir_all(&library).unwrap();
    built.succeeds();
    assert_has(&read(book.root.join("target/book/one.html")), "of 42 allowed");
    assert!(book.root.join("target/book/manual/perfect_play").exists());
}
