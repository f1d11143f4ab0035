//! Who the server answers, and with what.

use super::serve;
use crate::support::books::SmallBook;
use crate::support::server::{Server, request, response};
use crate::support::{assert_has, contents, write};

#[track_caller]
fn assert_status(reply: &str, status: u32) {
    assert!(reply.starts_with(&format!("HTTP/1.0 {status}")), "{reply}");
}

#[test]
fn only_the_books_own_page_with_the_secret_can_run_code() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let mark = book.root.join("target/it ran");
    std::fs::remove_file(&mark).ok();
    let body = request(&["std::fs::write(\"target/it ran\", \"\")"]);
    let post = |line: &str, headers: &[&str]| {
        let head =
            [&[line, "Content-Type: application/json"], headers].concat();
        response(server.send(&head, &body))
    };
    let (host, port) = (&*server.host(), server.port());
    let secret = &*format!("Authorization: token {}", server.secret());
    let cookie = &*format!("Cookie: token={}", server.secret());
    for (headers, why) in [
        (&[host][..], "open the whole address"),
        (&[host, "Authorization: token "], "open the whole address"),
        (&[host, &secret[..secret.len() - 1]], "open the whole address"),
        (&[host, cookie], "open the whole address"),
        (&[secret], "only to 127.0.0.1"),
        (&["Host: book.example", secret], "only to 127.0.0.1"),
        (&["Host: 127.0.0.1.example", secret], "only to 127.0.0.1"),
        (&["Host: book.example@localhost", secret], "only to 127.0.0.1"),
        (&[host, secret, "Origin: http://book.example"], "its own pages"),
        (&[host, secret, "Origin: http://127.0.0.1:1"], "its own pages"),
        (&[host, secret, "Origin: null"], "its own pages"),
    ] {
        let reply = post("POST /.run", headers);
        assert_status(&reply, 403);
        assert_has(&reply, why);
    }
    assert_status(&post("GET /.run", &[host, secret]), 204);
    assert_status(&post("GET /one.html", &["Host: book.example"]), 403);
    assert_status(&post("GET /.live", &["Host: book.example"]), 403);
    assert!(!mark.exists());

    let named = [
        &*format!("Host: localhost:{port}"),
        &*format!("Origin: http://localhost:{port}"),
        secret,
    ];
    let reply = post("POST /.run", &named);
    assert_status(&reply, 200);
    assert!(mark.exists() && !reply.contains("access-control"));
}

#[test]
fn the_secret_is_new_each_time_and_is_in_no_page_or_run() {
    let book = SmallBook::new("# One\n");
    let old = serve(&book).secret().to_owned();
    let server = serve(&book);
    assert!(old.len() >= 32 && server.secret() != old);
    let stale = format!("Authorization: token {old}");
    let reply = server.send(&["GET /.run", &server.host(), &stale], "");
    assert_status(&response(reply), 403);

    let page = server.get("/");
    assert_has(&page, "x-frame-options: SAMEORIGIN");
    let seen =
        server.output(&["std::env::vars().for_each(|v| print!(\"{v:?}\"))"]);
    // On Windows it is `Path`.
    assert_has(&seen.to_uppercase(), "PATH");
    let files = contents(&book.root.join("target/book")).into_values();
    let files = files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    for text in files.chain([page, server.get("/.live"), seen]) {
        assert!(!text.contains(server.secret()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_started_with_a_ticket_and_not_the_secret() {
    use crate::support::{command, fresh};
    use std::os::unix::fs::PermissionsExt;
    let (book, tools) = (SmallBook::new("# One\n"), fresh("ticket browser"));
    let opener = tools.join("xdg-open");
    write(&opener, "#!/bin/sh\necho \"$1\" > \"$OPENED\"\n");
    std::fs::set_permissions(opener, PermissionsExt::from_mode(0o755)).unwrap();
    let path =
        format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    let mut serve = command(&book.root, &["--port", "0"]);
    serve.env("PATH", path).env("OPENED", tools.join("opened"));
    let server = Server::start(&mut serve);
    assert_eq!(server.redeem_ticket(&tools.join("opened")), server.address);
}

/// On Linux all of 127.x.x.x is this computer, so a server that listened on
/// every address would answer at this one too.
#[cfg(target_os = "linux")]
#[test]
fn the_server_listens_on_one_loopback_address() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let port: u16 = server.port().parse().unwrap();
    assert!(std::net::TcpListener::bind(("127.0.0.1", port)).is_err());
    assert!(std::net::TcpListener::bind(("127.0.0.2", port)).is_ok());
}

fn assert_hidden(server: &Server, paths: &[&str]) {
    paths.iter().for_each(|path| assert_status(&server.get(path), 404));
}

#[test]
fn no_file_is_served_from_outside_the_site() {
    let book = SmallBook::new("# One\n");
    let server = serve(&book);
    let private = book.root.join("target/private");
    write(private.join("index.html"), "private");
    assert_status(&server.get("/%6Fne.html"), 200);
    assert_hidden(
        &server,
        &[
            "/nothing.html",
            "/../../Cargo.toml",
            "/%2e%2e/%2e%2e/Cargo.toml",
            "/..%2fprivate/",
            "/..%5cprivate/",
            "/.page/../../private/",
            "/one.html%00",
            concat!("/", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")
                .replace(' ', "%20")
                .as_str(),
        ],
    );
    #[cfg(unix)]
    {
        let link = |to: &str, name: &str| {
            let name = book.root.join("target/book").join(name);
            std::os::unix::fs::symlink(private.join(to), name).unwrap();
        };
        link("", "folder");
        link("index.html", "file.html");
        link("index.html", "css/index.html");
        assert_hidden(&server, &["/folder/", "/file.html", "/css/"]);
    }
}
