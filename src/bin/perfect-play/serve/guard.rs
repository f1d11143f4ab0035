//! Who may ask the server for what. It runs whatever code it is sent, so
//! these checks are all that stands between a web page and this computer.

use crate::hash;
use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use std::path::PathBuf;

/// What the printed address holds, and a request to run code must repeat.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn fresh() -> Result<Self> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow!("No secret could be made: {error}"))?;
        Ok(Self(hex::encode(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    Some(request.headers().get(name)?.to_str().unwrap_or("?"))
}

fn forbid(why: &'static str) -> Response {
    (StatusCode::FORBIDDEN, why).into_response()
}

/// A site can point its own name at 127.0.0.1, but it cannot change the `Host`
/// that its requests carry. Any port will do, so that one may be forwarded.
pub async fn own_pages_only(request: Request, next: Next) -> Response {
    let host = text(&request, header::HOST).unwrap_or_default();
    let is_local = |at: Authority| {
        ["127.0.0.1", "localhost", "[::1]"].contains(&at.host())
    };
    if host.contains('@') || !host.parse().is_ok_and(is_local) {
        return forbid("This server answers only to 127.0.0.1 and localhost.");
    }
    let own = format!("http://{host}");
    if text(&request, header::ORIGIN).is_some_and(|origin| origin != own) {
        return forbid("This server answers only to its own pages.");
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// It goes in a header. A cookie would be sent to every port of this computer.
pub async fn secret_holders_only(
    State(secret): State<Secret>,
    request: Request,
    next: Next,
) -> Response {
    let given = text(&request, header::AUTHORIZATION).unwrap_or_default();
    let given = given.strip_prefix("token ").unwrap_or_default();
    // Between hashes, the time that a comparison takes gives nothing away.
    if hash::digest([given]) != hash::digest([secret.as_str()]) {
        return forbid(
            "To run code, open the whole address that `perfect-play serve` \
             printed in its terminal. It is new each time that the server starts.",
        );
    }
    next.run(request).await
}

/// The file service refuses `..`, but it would follow a link out of the site.
pub async fn site_files_only(
    State(site): State<PathBuf>,
    request: Request,
    next: Next,
) -> Response {
    let name = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    // Only plain names, since merely looking up a network path would visit it.
    let is_plain = |part: &str| part != ".." && !part.contains(['\\', ':']);
    let is_inside = name.split('/').all(is_plain) && {
        let mut path = name.split('/').fold(site.clone(), |at, n| at.join(n));
        if path.is_dir() {
            path.push("index.html");
        }
        let real = path.canonicalize().ok().zip(site.canonicalize().ok());
        real.is_some_and(|(path, site)| path.starts_with(site))
    };
    if !is_inside {
        return (StatusCode::NOT_FOUND, "The book has no such page.")
            .into_response();
    }
    next.run(request).await
}
