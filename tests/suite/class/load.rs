//! Many requests, slow ones, and one client who sends more than their share.

use super::{ENDLESS, begin, compile, expect, public, request};
use crate::support::server::{eventually, response};
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

#[test]
#[ignore = "needs Landlock"]
fn equal_requests_are_compiled_once() {
    let server = public();
    let all = [(); 8].map(|()| begin(&server, "", &request(&["6 * 7"])));
    let mut replies = Vec::from(all.map(response));
    replies.push(compile(&server, &["6 * 7"]));
    let count = |part| replies.iter().filter(|r| r.contains(part)).count();
    assert_eq!((count("x-cache: miss"), count("x-cache: hit")), (1, 8));
}

#[test]
#[ignore = "needs Landlock"]
fn one_client_who_fills_the_queue_keeps_nobody_else_out() {
    let server = public();
    let slow = |n| request(&[&format!("// {n}\n{ENDLESS}")]);
    let all = (0..105).map(|n| begin(&server, "?client=a", &slow(n)));
    let mut flood: Vec<_> = all.collect();
    let refused = eventually("a refusal", || {
        flood.iter().position(|stream| {
            let mut start = [0; 12];
            stream.set_nonblocking(true).unwrap();
            stream.peek(&mut start).ok();
            stream.set_nonblocking(false).unwrap();
            start.ends_with(b"429")
        })
    });
    expect(&response(flood.remove(refused)), 429, "retry-after: 3");
    expect(
        &response(begin(&server, "?client=b", &request(&["1"]))),
        200,
        "asm",
    );

    let is_waiting = || !server.get("/compile?client=a").contains("null");
    assert!(is_waiting());
    drop(flood);
    eventually("an empty queue", || (!is_waiting()).then_some(()));
}

/// The processes that `parent` has started, each with its name.
fn children(parent: i32) -> Vec<(i32, String)> {
    let child = |entry: std::fs::DirEntry| {
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        let (id, rest) = stat.split_once(" (")?;
        let (name, rest) = rest.rsplit_once(") ")?;
        (rest.split(' ').nth(1)?.parse() == Ok(parent))
            .then_some((id.parse().ok()?, name.to_owned()))
    };
    std::fs::read_dir("/proc").unwrap().flatten().filter_map(child).collect()
}

#[test]
#[ignore = "needs Landlock"]
fn a_compile_that_is_killed_is_neither_cached_nor_blamed_on_the_student() {
    use nix::sys::signal::{Signal, kill};
    let server = public();
    let job_and_rustc = || {
        children(server.id()).into_iter().find_map(|(job, _)| {
            let mut all = children(job).into_iter();
            Some([job, all.find(|(_, name)| name == "rustc")?.0])
        })
    };
    // If a reply were cached, the next request would start no compiler.
    for signal in [Signal::SIGKILL, Signal::SIGTERM] {
        for victim in 0..2 {
            let asking = begin(&server, "", &request(&[ENDLESS]));
            let id = eventually("a compiler", job_and_rustc)[victim];
            kill(nix::unistd::Pid::from_raw(id), signal).unwrap();
            expect(&response(asking), 500, "no fault of your code");
        }
    }
    assert_eq!(server.log().matches("killed from outside").count(), 4);
}

#[test]
#[ignore = "needs Landlock"]
fn a_request_that_stalls_is_cut_off() {
    let server = public();
    let stall = |start: &str| {
        let mut stream =
            TcpStream::connect(format!("127.0.0.1:{}", server.port())).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        // It ends a test that has failed.
        stream.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        stream
    };
    let mut in_headers = stall("POST /compile HTTP/1.0\r\nHo");
    let in_body = stall("POST /compile HTTP/1.0\r\nContent-Length: 9\r\n\r\n{");
    expect(&compile(&server, &["1"]), 200, "asm");
    expect(&response(in_body), 408, "too long");
    let end = in_headers.read_to_end(&mut Vec::new());
    assert_ne!(end.map_err(|error| error.kind()), Err(ErrorKind::WouldBlock));
}
