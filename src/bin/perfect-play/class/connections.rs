//! Accepts connections, limited in number and duration, with one request each.

use anyhow::Result;
use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// The time allowed to send a request's headers, and again for its body.
pub const MAX_SENDING_TIME: Duration = Duration::from_secs(10);
/// The total time for a connection: queueing, compiling and sending the reply.
const MAX_TIME: Duration = Duration::from_secs(180);
/// Even with a file open for each, this stays under 1024 file descriptors.
const MAX_CONNECTIONS: usize = 480;
const MAX_HEADER_BYTES: usize = 64 << 10;

pub fn serve(listener: std::net::TcpListener, routes: Router) -> Result<()> {
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        loop {
            let place = Arc::clone(&places).acquire_owned().await?;
            let Ok((stream, peer)) = listener.accept().await else {
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            let routes = routes.clone().layer(Extension(ConnectInfo(peer)));
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(MAX_SENDING_TIME)
                .max_buf_size(MAX_HEADER_BYTES)
                .keep_alive(false)
                .serve_connection(
                    TokioIo::new(stream),
                    TowerToHyperService::new(routes),
                );
            tokio::spawn(async move {
                timeout(MAX_TIME, connection).await.ok();
                drop(place);
            });
        }
    })
}
