//! The `/.run` endpoint, which runs a page's cells. Closing the connection
//! cancels a run. So does `DELETE /.run/NAME`, which keeps the printed output.

use crate::analysis::Problem;
use crate::bad_input;
use crate::cells::{CancellationToken, CellSource, Evaluator, check_limits};
use crate::project::Project;
use crate::site;
use anyhow::Result;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::routing::{delete, get};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

const MAX_REQUEST_BYTES: usize = 1_000_000;

/// Only one run executes at a time, so its limits also bound the total.
#[derive(Clone)]
struct Shared {
    evaluator: Arc<Mutex<Evaluator>>,
    /// The cancellation token of each unfinished run, by name.
    running: Arc<Mutex<HashMap<String, CancellationToken>>>,
}

type ErrorResponse = (StatusCode, String);

#[derive(Deserialize)]
struct Request {
    cells: Vec<CellSource>,
    #[serde(default)]
    name: String,
    /// True for an automatic rerun, when nobody pressed *Run*.
    #[serde(default)]
    following: bool,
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
        .route("/.run/{name}", delete(stop))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(Shared {
            evaluator: Arc::new(Mutex::new(Evaluator::new(project))),
            running: Arc::default(),
        })
}

/// Cancels a run when its connection closes, since that drops the handler.
struct CancelOnDrop(CancellationToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn stop(State(shared): State<Shared>, Path(name): Path<String>) {
    let running = shared.running.lock().expect("no holder panics");
    running.get(&name).into_iter().for_each(CancellationToken::cancel);
}

async fn answer(
    State(Shared { evaluator, running }): State<Shared>,
    request: Result<Json<Request>, JsonRejection>,
) -> Result<Json<Reply>, ErrorResponse> {
    let Json(Request { cells, name, following }) =
        request.map_err(unreadable)?;
    check_limits(&cells).map_err(failed)?;
    let token = CancellationToken::default();
    let _cancel_on_drop = CancelOnDrop(token.clone());
    running
        .lock()
        .expect("no holder panics")
        .insert(name.clone(), token.clone());
    let work = tokio::task::spawn_blocking(move || {
        let turn = evaluator.lock();
        let report = turn
            .unwrap_or_else(PoisonError::into_inner)
            .run(&cells, following, &token);
        running.lock().expect("no holder panics").remove(&name);
        report
    });
    let report = work.await.map_err(Into::into).flatten().map_err(failed)?;
    let output =
        |(cell, outcome)| Output { cell, html: site::output(&outcome) };
    let outputs = report.outcomes.into_iter().map(output).collect();
    Ok(Json(Reply { outputs, problem: report.problem }))
}

fn unreadable(rejection: JsonRejection) -> ErrorResponse {
    let words = match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => format!(
            "These cells come to more than {} MB. Put long data in a file.",
            MAX_REQUEST_BYTES / 1_000_000
        ),
        _ => rejection.body_text(),
    };
    (rejection.status(), words)
}

fn failed(error: anyhow::Error) -> ErrorResponse {
    let status = match bad_input::caused(&error) {
        true => StatusCode::BAD_REQUEST,
        false => StatusCode::INTERNAL_SERVER_ERROR,
    };
    (status, format!("{error:#}"))
}
