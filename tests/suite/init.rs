//! `init`.

use crate::support::{ROOT, between, command, contents, read, run, write};

#[test]
fn init_writes_the_sources_and_never_overwrites() {
    let dir = tempfile::tempdir().unwrap();
    run(&mut command(&dir, &["init", "my bøok"])).succeeds();
    let book = dir.path().join("my bøok");
    let files = contents(&book);
    for name in ["Cargo.lock", "notebooks/nim.ipynb", ".gitattributes"] {
        assert!(files.contains_key(name), "{name}");
    }
    assert_eq!(
        read(book.join("src/lib.rs")),
        read(format!("{ROOT}/src/lib.rs"))
    );
    assert!(!files.keys().any(|name| name.ends_with(".orig")));

    run(&mut command(&dir, &["init", "my bøok"])).fails(2, "never overwrites");

    // As if it had been killed.
    std::fs::remove_dir_all(book.join("src")).unwrap();
    write(book.join("src/.draft-perfect-play-Ab12Cd"), "half");
    run(&mut command(&book, &["init", "."])).succeeds();
    assert!(contents(&book) == files);

    for mine in ["src/lib.rs", "src"] {
        let other = tempfile::tempdir().unwrap();
        write(other.path().join(mine), "mine");
        run(&mut command(&other, &["init", "."])).fails(2, "never overwrites");
        assert_eq!(
            contents(other.path()),
            [(mine.into(), b"mine".into())].into()
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_draft() {
    use nix::sys::signal::{Signal, kill};
    for _ in 0..10 {
        let dir = tempfile::tempdir().unwrap();
        let mut init = command(&dir, &["init", "."]);
        let mut init =
            init.stderr(std::process::Stdio::null()).spawn().unwrap();
        let is_writing = || dir.path().join("book").exists();
        while init.try_wait().unwrap().is_none() {
            if is_writing() {
                let id = nix::unistd::Pid::from_raw(init.id().cast_signed());
                kill(id, Signal::SIGTERM).unwrap();
                break;
            }
        }
        init.wait().unwrap();
        let names: Vec<_> = contents(dir.path()).into_keys().collect();
        assert!(
            is_writing() && !names.iter().any(|name| name.contains(".draft")),
            "{names:?}"
        );
    }
}

#[test]
fn the_package_holds_what_init_writes() {
    let script = read(format!("{ROOT}/build.rs"));
    let manifest = read(format!("{ROOT}/Cargo.toml"));
    let list = |text: &str, start| -> Vec<String> {
        let names = between(text, start, "]")[0].split('"').skip(1).step_by(2);
        let names = names.map(|name| name.trim_start_matches('/').to_owned());
        names.filter(|name| name != "Cargo.toml").collect()
    };
    assert!(list(&script, "= &[").contains(&"src".to_owned()));
    assert_eq!(list(&script, "= &["), list(&manifest, "include = ["));
}
