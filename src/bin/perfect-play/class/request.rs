//! The body of `POST /compile`, which docs/class.md describes.

use super::connections::MAX_SENDING_TIME;
use crate::cells::{CellSource, check_limits};
use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::Deserialize;

pub const MAX_BYTES: usize = 200_000;

pub type Refusal = (StatusCode, String);

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Deserialize)]
struct Body {
    cells: Vec<String>,
    /// Whether to leave out the cells that the last does not need.
    #[serde(default)]
    prune: bool,
    #[serde(default)]
    exercises: Vec<usize>,
}

pub async fn read_cells(request: Request) -> Result<Vec<CellSource>, Refusal> {
    let reading = Bytes::from_request(request, &());
    let Ok(bytes) = tokio::time::timeout(MAX_SENDING_TIME, reading).await
    else {
        let words = "The cells took too long to arrive.".to_owned();
        return Err((StatusCode::REQUEST_TIMEOUT, words));
    };
    let bytes = bytes.map_err(unreceived)?;
    let bad = |words: String| (StatusCode::BAD_REQUEST, words);
    let Json(Version { version }) =
        Json::from_bytes(&bytes).map_err(|error| bad(error.body_text()))?;
    if version != 1 {
        return Err(bad(format!(
            "This compiler knows version 1 of requests, and not {version}."
        )));
    }
    let Json(Body { cells, prune, exercises }) =
        Json::from_bytes(&bytes).map_err(|error| bad(error.body_text()))?;
    let last = cells.len().checked_sub(1);
    let last =
        last.ok_or_else(|| bad("There are no cells to compile.".into()))?;
    let source = |(index, code)| CellSource {
        code,
        wanted: !prune || index == last,
        exercise: false,
    };
    let mut cells: Vec<_> = cells.into_iter().enumerate().map(source).collect();
    check_limits(&cells)
        .map_err(|error| (StatusCode::PAYLOAD_TOO_LARGE, error.to_string()))?;
    for index in exercises {
        let cell = cells.get_mut(index);
        cell.ok_or_else(|| bad(format!("There is no cell {index}.")))?
            .exercise = true;
    }
    Ok(cells)
}

fn unreceived(rejection: BytesRejection) -> Refusal {
    let words = match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => {
            format!("These cells come to more than {} KB.", MAX_BYTES / 1000)
        }
        _ => rejection.body_text(),
    };
    (rejection.status(), words)
}
