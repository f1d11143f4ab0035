//! Where `lab` gets its kernel: from a mirror, from PATH, or from a build.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use crate::support::books::SmallBook;
use crate::support::{Ran, assert_has, command, fresh, run, write};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "evcxr_jupyter-v0.22.0-x86_64-unknown-linux-gnu";
/// Stand-ins for a kernel. One does what the trial cell would.
const WORKS: &str =
    r#"t="$EVCXR_TMPDIR/target"; mkdir -p "$t" && touch "$t/built" works"#;
const FAILS: &str = "echo cannot infer; exit 1";

fn program(path: PathBuf, script: &str) {
    write(&path, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
}

/// One of the same shape as its makers'.
fn archive(dir: &Path, name: &str, script: &str) -> Vec<u8> {
    program(dir.join(FOLDER).join(name), script);
    let mut tar = Command::new("tar");
    let file = format!("{FOLDER}/{name}");
    tar.current_dir(dir).args(["czf", "-", &file]).output().unwrap().stdout
}

/// Answers one request, and may promise `more` bytes than it sends.
fn mirror(bytes: Option<Vec<u8>>, more: usize) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/evcxr/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let bytes = bytes
            .filter(|_| head[0].contains(&format!(" /evcxr/{FOLDER}.tar.gz ")));
        let status = if bytes.is_some() { "200 OK" } else { "404 Not Found" };
        let bytes = bytes.unwrap_or_default();
        let length = bytes.len() + more;
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {length}\r\n\r\n")
            .unwrap();
        stream.write_all(&bytes).unwrap();
    });
    address
}

/// A computer with an empty cache, on which `cargo install` gives a kernel
/// that runs `built`.
struct Computer {
    dir: PathBuf,
    book: SmallBook,
}

impl Computer {
    fn new(name: &str, built: &str) -> Self {
        let (dir, book) = (fresh(name), SmallBook::new("# One\n"));
        program(dir.join("built"), built);
        write(dir.join("std/core/src/lib.rs"), "");
        let cargo = r#"[ "$1" = install ] || exec "$CARGO" "$@"
            mkdir -p "$8/bin" && cp "$BUILT" "$8/bin/evcxr_jupyter""#;
        program(dir.join("tools/cargo"), cargo);
        let computer = Self { dir, book };
        computer.set_glibc("2.39");
        computer
    }

    fn set_glibc(&self, version: &str) {
        let script = format!("echo glibc {version}");
        program(self.dir.join("tools/getconf"), &script);
    }

    fn set_up(&self, mirror: &str) -> Ran {
        run(self.lab().args(["--mirror", mirror]))
    }

    fn lab(&self) -> Command {
        let path = std::env::var_os("PATH").unwrap();
        let has_no_kernel = |dir: &PathBuf| !dir.join("evcxr_jupyter").exists();
        let path = std::env::split_paths(&path).filter(has_no_kernel);
        let path = [self.dir.join("tools")].into_iter().chain(path);
        let mut lab = command(&self.book.root, &["lab", "--install-kernel"]);
        lab.env("PATH", std::env::join_paths(path).unwrap())
            .env("no_proxy", "*");
        for (variable, name) in [
            ("PERFECT_PLAY_CACHE", "cache"),
            ("JUPYTER_DATA_DIR", "jupyter"),
            ("RUST_SRC_PATH", "std"),
            ("BUILT", "built"),
        ] {
            lab.env(variable, self.dir.join(name));
        }
        lab
    }
}

#[test]
fn the_prebuilt_kernel_is_fetched_once_and_nothing_is_built() {
    let computer = Computer::new("fetching", FAILS);
    let address =
        mirror(Some(archive(&computer.dir, "evcxr_jupyter", WORKS)), 0);
    let said = computer.set_up(&address).succeeds().stderr;
    assert_has(&said, &format!("from {address}{FOLDER}.tar.gz"));
    assert!(!said.contains("warning") && !said.contains("Building"), "{said}");
    std::fs::remove_dir_all(computer.dir.join("cache/kernels")).unwrap();
    assert!(!computer.set_up(&address).succeeds().stderr.contains("Fetching"));
}

#[test]
fn a_missing_cut_corrupt_or_useless_archive_is_named_and_a_kernel_is_built() {
    let dir = fresh("archives");
    let good = archive(&dir, "evcxr_jupyter", WORKS);
    let mut corrupt = good.clone();
    corrupt[good.len() / 2] ^= 1;
    for (bytes, more, saying) in [
        (None, 0, "404"),
        (Some(good[..good.len() / 2].to_vec()), 50, "curl: (18)"),
        (Some(good[..good.len() - 5].to_vec()), 0, "damaged"),
        (Some(corrupt), 0, "damaged"),
        (Some(archive(&dir, "other", WORKS)), 0, "has no"),
        (Some(archive(&dir, "evcxr_jupyter", FAILS)), 0, "cannot infer"),
    ] {
        let said = Computer::new("not fetching", WORKS)
            .set_up(&mirror(bytes, more))
            .succeeds()
            .stderr;
        assert_has(&said, saying);
        assert_has(&said, "Building the Rust kernel");
    }
}

#[test]
fn if_our_kernel_fails_a_toolchain_is_named_and_one_on_path_is_tried() {
    let computer = Computer::new("newer rust", FAILS);
    computer.set_up("none").fails(1, "rustup override set 1.95.0");
    program(computer.dir.join("tools/evcxr_jupyter"), WORKS);
    let said = computer.set_up("none").succeeds().stderr;
    assert!(
        said.contains("cannot infer") && !said.contains("Building"),
        "{said}"
    );
}

#[test]
fn the_plan_is_short_only_where_the_prebuilt_kernel_has_its_glibc() {
    for (glibc, is_short) in [("2.39", true), ("2.36", false), ("2.4", false)] {
        let computer = Computer::new("glibc", WORKS);
        computer.set_glibc(glibc);
        // The default mirror is named, but never reached.
        program(computer.dir.join("tools/curl"), "exit 6");
        let said = run(computer.lab().env_remove("PERFECT_PLAY_MIRROR"));
        let said = said.succeeds().stderr;
        assert_has(&said, ["about 17 min", "about 2 min"][is_short as usize]);
        assert_eq!(said.contains("Fetching the Rust"), is_short, "{said}");
    }

    let computer = Computer::new("glibc", FAILS);
    computer.set_glibc("2.36");
    let own = mirror(Some(archive(&computer.dir, "evcxr_jupyter", WORKS)), 0);
    let said = computer.set_up(&own).succeeds().stderr;
    assert_has(&said, "15 min  build it instead, unless");
    assert!(!said.contains("Building"), "{said}");
}
