//! One run of the server, from opening its database to its stop.

use std::sync::Arc;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::announcement::Address;
use crate::classes::Classes;
use crate::http;
use crate::options::Options;
use crate::rooms::Rooms;
use crate::storage::Database;

/// `extend` adds to the routes under `api/`. `on_ready` is called once nothing can keep the server from answering.
pub async fn serve(
    options: &Options,
    listener: TcpListener,
    extend: impl FnOnce(http::Routes) -> http::Routes,
    stopping: &CancellationToken,
    on_ready: impl FnOnce(Address) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let data = &options.data;
    let database =
        Arc::new(Database::open(data).with_context(|| format!("cannot use the folder {}", data.display()))?);
    let rooms = Arc::new(Rooms::open(Arc::clone(&database), options.code_prefix, options.max_games).await?);
    let classes =
        Arc::new(Classes::new(database, Arc::clone(&rooms), i64::from(options.max_megabytes) * 1_000_000));
    let address = Address(listener.local_addr()?);
    let stop_signal = stop_signal()?;

    let server =
        http::Server::new(Arc::clone(&rooms), Arc::clone(&classes), options, address, stopping.clone());
    tracing::info!(games = rooms.stored(), max_connections = server.max_connections(), "listening");
    on_ready(address)?;
    tokio::join!(
        server.serve(listener, extend),
        rooms.maintain(stopping),
        classes.maintain(stopping),
        async {
            stopping.run_until_cancelled(stop_signal).await;
            stopping.cancel();
        }
    );
    rooms.save_clocks().await?;
    tracing::info!("stopped");
    Ok(())
}

pub fn start_log(writer: impl for<'a> tracing_subscriber::fmt::MakeWriter<'a> + Send + Sync + 'static) {
    // A log that cannot be written, as after its terminal has closed, must not end the program before its stop.
    tracing_subscriber::fmt().with_writer(writer).with_target(false).log_internal_errors(false).init();
}

/// Listens from now on for Ctrl+C, a terminal that closes, and a service manager's request to stop.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let [interrupt, hangup, terminate] =
        [SignalKind::interrupt(), SignalKind::hangup(), SignalKind::terminate()].map(signal);
    let (mut interrupt, mut hangup, mut terminate) = (interrupt?, hangup?, terminate?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = hangup.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
