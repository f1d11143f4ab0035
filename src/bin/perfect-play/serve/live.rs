//! What `serve` adds to each page on its way out: a script that reloads it, and
//! a tag that says that the server runs cells.

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing::get};
use std::sync::{Arc, Mutex};
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, serde::Serialize)]
pub struct Status {
    /// The id of the last successful build.
    build: String,
    /// The error from a later build, if the latest one failed.
    pub error: Option<String>,
}

impl Status {
    /// A build that has just succeeded.
    pub fn new() -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        Self {
            build: now.unwrap_or_default().as_nanos().to_string(),
            error: None,
        }
    }
}

pub type Shared = Arc<Mutex<Status>>;

fn current(status: &Shared) -> Status {
    status.lock().expect("no holder panics").clone()
}

pub fn routes(status: Shared) -> Router {
    let report = async |State(status): State<Shared>| Json(current(&status));
    let script = (
        [(header::CONTENT_TYPE, "text/javascript")],
        include_str!("reload.js"),
    );
    Router::new()
        .route("/.live", get(report))
        .route("/.page/reload.js", get(script))
        .with_state(status)
}

pub async fn add_scripts(
    State(status): State<Shared>,
    request: Request,
    next: Next,
) -> Response {
    // Read the id before the file, so an old page never gets a newer build's
    // id.
    let build = current(&status).build;
    let (mut head, mut body) = next.run(request).await.into_parts();
    head.headers
        .insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    let kind =
        head.headers.get(header::CONTENT_TYPE).map(HeaderValue::as_bytes);
    if head.status == StatusCode::OK
        && kind.is_some_and(|k| k.starts_with(b"text/html"))
    {
        let Ok(page) = to_bytes(body, usize::MAX).await else {
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        };
        let tags = format!(
            "<meta name=\"runs-cells\">\
             <script type=\"module\" src=\"/.page/reload.js?build={build}\">\
             </script></head>"
        );
        body = Body::from(
            String::from_utf8_lossy(&page).replacen("</head>", &tags, 1),
        );
        head.headers.remove(header::CONTENT_LENGTH);
    }
    Response::from_parts(head, body)
}
