//! `/.run`, by which a page runs its cells. To stop a run, hang up.

use crate::bad_input;
use crate::cells::{Draft, Problem, Stop, Workbench};
use crate::project::Project;
use crate::site;
use anyhow::Result;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, PoisonError};

const LONGEST_REQUEST: usize = 1_000_000;

/// Runs take turns, so that the limits on one are limits on them all.
type Shared = Arc<Mutex<Workbench>>;
type Refusal = (StatusCode, String);

#[derive(Deserialize)]
struct Request {
    cells: Vec<Draft>,
}

#[derive(Serialize)]
struct Reply {
    /// One for each cell that ran, wanted or not.
    outputs: Vec<Output>,
    problem: Option<Problem>,
}

#[derive(Serialize)]
struct Output {
    cell: usize,
    html: String,
}

/// A `GET` runs nothing. It lets a page find out whether its secret is right.
pub fn routes(project: &Project) -> Router {
    Router::new()
        .route("/.run", get(StatusCode::NO_CONTENT).post(answer))
        .layer(DefaultBodyLimit::max(LONGEST_REQUEST))
        .with_state(Arc::new(Mutex::new(Workbench::new(project))))
}

/// The server drops a handler when its connection closes.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.press();
    }
}

async fn answer(
    State(workbench): State<Shared>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Json<Reply>, Refusal> {
    let Json(Request { cells }) = request.map_err(unreadable)?;
    Workbench::admit(&cells).map_err(failed)?;
    let stop = Stop::default();
    let _stop_on_drop = StopOnDrop(stop.clone());
    let work = tokio::task::spawn_blocking(move || {
        let turn = workbench.lock();
        turn.unwrap_or_else(PoisonError::into_inner).run(&cells, &stop)
    });
    let report = work.await.map_err(Into::into).flatten().map_err(failed)?;
    let output =
        |(cell, outcome)| Output { cell, html: site::output(&outcome) };
    let outputs = report.outcomes.into_iter().map(output).collect();
    Ok(Json(Reply { outputs, problem: report.problem }))
}

fn unreadable(rejection: JsonRejection) -> Refusal {
    let words = match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => format!(
            "These cells come to more than {} MB. Put long data in a file.",
            LONGEST_REQUEST / 1_000_000
        ),
        _ => rejection.body_text(),
    };
    (rejection.status(), words)
}

fn failed(error: anyhow::Error) -> Refusal {
    let status = match bad_input::caused(&error) {
        true => StatusCode::BAD_REQUEST,
        false => StatusCode::INTERNAL_SERVER_ERROR,
    };
    (status, format!("{error:#}"))
}
