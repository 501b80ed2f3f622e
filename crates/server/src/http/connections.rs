//! Accepts connections up to a limit, and closes those that send nothing. `axum::serve` does neither.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use futures_util::{FutureExt, TryFutureExt};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

/// How long a connection may wait for a request's headers, the time between two requests included.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 64 * 1024;
const STOP_TIMEOUT: Duration = Duration::from_secs(3);
/// File descriptors for the database and the runtime.
const OTHER_FILES: u64 = 32;

/// As many of the `wanted` connections as the system lets one process have.
pub fn allowed(wanted: u32) -> usize {
    let needed = u64::from(wanted) + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    files.min(needed).saturating_sub(OTHER_FILES) as usize
}

pub async fn serve(mut listener: TcpListener, router: Router, limit: usize, stopping: &CancellationToken) {
    let (permits, graceful) = (Arc::new(Semaphore::new(limit)), GracefulShutdown::new());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
    let accepting = async {
        while let Ok(permit) = Arc::clone(&permits).acquire_owned().await {
            let (stream, peer) = Listener::accept(&mut listener).await;
            stream.set_nodelay(true).ok();
            let router = router.clone();
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                // In a task of its own, a change that is on disk is published even if its client has hung up.
                tokio::spawn(router.clone().oneshot(request)).map_ok(|Ok(response)| response)
            });
            let connection = graceful.watch(http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(connection.map_ok_or_else(drop, drop).inspect(move |()| drop(permit)));
        }
    };
    stopping.run_until_cancelled(accepting).await;
    drop(listener);
    timeout(STOP_TIMEOUT, graceful.shutdown()).await.ok();
}
