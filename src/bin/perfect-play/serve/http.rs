//! The web server: its routes, each behind its guards.

use super::guard::{self, Secret};
use super::{live, run};
use crate::project::Project;
use anyhow::Result;
use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use std::sync::Arc;
use tower_http::services::ServeDir;

pub fn serve(
    listener: std::net::TcpListener,
    project: &Project,
    secret: Secret,
    status: live::Shared,
) -> Result<()> {
    let site = project.site_dir();
    let files = Router::new()
        .fallback_service(ServeDir::new(&site))
        .layer(from_fn_with_state(site, guard::site_files_only));
    let running = run::routes(project)
        .route_layer(from_fn_with_state(secret, guard::secret_holders_only));
    let routes = live::routes(Arc::clone(&status))
        .merge(running)
        .fallback_service(files)
        .layer(from_fn_with_state(status, live::add_scripts))
        .layer(from_fn(guard::own_pages_only));
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes)
            .await?)
    })
}
