//! Access checks. The server runs whatever code it is sent, so these are all
//! that stops another web page from running code on this computer.

use crate::http::{Secret, header_text, token};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

fn forbid(why: &'static str) -> Response {
    (StatusCode::FORBIDDEN, why).into_response()
}

/// Checks `Host` and `Origin`. DNS rebinding can point a site at 127.0.0.1, but
/// cannot change its `Host`. Any port is allowed, so port forwarding works.
pub async fn own_pages_only(request: Request, next: Next) -> Response {
    let host = header_text(request.headers(), header::HOST).unwrap_or_default();
    let is_local = |at: Authority| {
        ["127.0.0.1", "localhost", "[::1]"].contains(&at.host())
    };
    if host.contains('@') || !host.parse().is_ok_and(is_local) {
        return forbid("This server answers only to 127.0.0.1 and localhost.");
    }
    let own = format!("http://{host}");
    if header_text(request.headers(), header::ORIGIN)
        .is_some_and(|origin| origin != own)
    {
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

/// Requires the secret in a header. A cookie would be sent to every local port.
pub async fn secret_holders_only(
    State(secret): State<Secret>,
    request: Request,
    next: Next,
) -> Response {
    if !secret.is(token(request.headers()).unwrap_or_default()) {
        return forbid(
            "To run code, open the whole address that `perfect-play serve` \
             printed in its terminal. It is new each time that the server starts.",
        );
    }
    next.run(request).await
}
