//! A server that a test starts, and a very small client for it.

use super::read;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempPath};

/// Asks until `probe` has an answer. The limit is only there to end a test
/// that has failed: it is no measure of speed.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(began.elapsed().as_secs() < 900, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub struct Server {
    process: Child,
    log: TempPath,
    /// The first loopback address that it printed.
    pub address: String,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let (file, log) = NamedTempFile::new().unwrap().into_parts();
        command.stdin(Stdio::null()).stdout(file.try_clone().unwrap());
        let process = command.stderr(file).spawn().unwrap();
        let mut server = Self { process, log, address: String::new() };
        server.address = eventually("an address", || {
            let log = server.log();
            assert!(server.process.try_wait().unwrap().is_none(), "{log}");
            let start = log.find("http://127.0.0.1:")?;
            Some(log[start..].split_once('\n')?.0.trim().to_owned())
        });
        server
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> i32 {
        self.process.id().cast_signed()
    }

    pub fn log(&self) -> String {
        read(&self.log)
    }

    pub fn port(&self) -> &str {
        super::between(&self.address, "127.0.0.1:", "/")[0]
    }

    pub fn secret(&self) -> &str {
        self.address.split_once("token=").unwrap().1
    }

    /// Waits for a browser to note its address in `opened`, which must be a
    /// ticket that works once. Returns the address that it led to.
    pub fn redeem_ticket(&self, opened: &Path) -> String {
        let ticket = eventually("a browser", || {
            std::fs::read_to_string(opened).ok().filter(|a| a.ends_with('\n'))
        });
        assert!(!ticket.contains(self.secret()), "{ticket}");
        let local = ticket.trim().strip_prefix("http://127.0.0.1:").unwrap();
        let (port, path) = local.split_once('/').unwrap();
        let visit = |path: &str| {
            let mut stream =
                TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
            write!(stream, "GET /{path} HTTP/1.0\r\n\r\n").unwrap();
            response(stream)
        };
        let [guess, first, second] =
            [&path[..path.len() - 1], path, path].map(visit);
        assert!(!guess.contains(self.secret()), "{guess}");
        assert!(!second.contains(self.secret()), "{second}");
        super::assert_has(&second, "has been used already");
        let address = super::between(&first, "location: ", "\r")[0];
        assert!(address.ends_with(self.secret()), "{address}");
        address.to_owned()
    }

    /// Sends a request. `head` has its first line and then its headers.
    pub fn send(&self, head: &[&str], body: &str) -> TcpStream {
        let mut stream =
            TcpStream::connect(format!("127.0.0.1:{}", self.port())).unwrap();
        let headers: String =
            head[1..].iter().map(|h| format!("{h}\r\n")).collect();
        let (line, length) = (head[0], body.len());
        let request = format!(
            "{line} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        );
        // The server may refuse before it has read it all.
        stream.write_all(request.as_bytes()).ok();
        stream
    }

    /// The whole response, with its status line and headers.
    pub fn get(&self, path: &str) -> String {
        response(self.send(&[&format!("GET {path}"), &self.host()], ""))
    }

    pub fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port())
    }

    /// Asks for a run, as a page does.
    pub fn begin_run(&self, body: &str) -> TcpStream {
        let secret = format!("Authorization: token {}", self.secret());
        let json = "Content-Type: application/json";
        self.send(&["POST /.run", &self.host(), &secret, json], body)
    }

    #[track_caller]
    pub fn reply(&self, request: &Value) -> Value {
        let reply = response(self.begin_run(&request.to_string()));
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Runs the last of these cells, after those that it needs.
    #[track_caller]
    pub fn run(&self, cells: &[&str]) -> Value {
        self.reply(&json!({"cells": last_wanted(cells)}))
    }

    /// The same, when nobody has pressed Run. So it saves no file.
    #[track_caller]
    pub fn follow(&self, cells: &[&str]) -> Value {
        self.reply(&json!({"cells": last_wanted(cells), "following": true}))
    }

    /// The HTML under the last of these cells, which must not fail.
    #[track_caller]
    pub fn output(&self, cells: &[&str]) -> String {
        last_output(&self.run(cells), cells)
    }

    /// The same, when nobody has pressed Run.
    #[track_caller]
    pub fn followed_output(&self, cells: &[&str]) -> String {
        last_output(&self.follow(cells), cells)
    }
}

#[track_caller]
fn last_output(reply: &Value, cells: &[&str]) -> String {
    assert_eq!(reply["problem"], Value::Null, "{:?}", cells.last());
    let last = reply["outputs"].as_array().unwrap().last().unwrap();
    assert_eq!(last["cell"], cells.len() - 1);
    last["html"].as_str().unwrap().to_owned()
}

fn last_wanted(cells: &[&str]) -> Value {
    let draft =
        |(index, code)| json!({"code": code, "wanted": index == cells.len()});
    (1..).zip(cells).map(draft).collect()
}

pub fn request(cells: &[&str]) -> String {
    json!({"cells": last_wanted(cells)}).to_string()
}

pub fn response(mut stream: TcpStream) -> String {
    let mut response = Vec::new();
    stream.read_to_end(&mut response).ok();
    String::from_utf8_lossy(&response).into_owned()
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
