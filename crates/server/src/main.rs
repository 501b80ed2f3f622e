//! Serves the site, referees live games and keeps classes. `docs/server.md` has the routes and the limits.
//!
//! Each module uses only those before it: [`game`], [`storage`], [`rooms`], [`classes`], [`http`].

mod announcement;
mod classes;
mod game;
mod http;
mod options;
mod refusal;
mod rooms;
mod storage;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::classes::Classes;
use crate::options::Options;
use crate::rooms::Rooms;
use crate::storage::Database;

#[tokio::main]
async fn main() -> ExitCode {
    // A log that cannot be written, as after its terminal has closed, must not end the program before its stop.
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sinapsis-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> anyhow::Result<()> {
    let Options { host, port, data, .. } = &options;
    if let Some(copy) = &options.backup {
        return storage::back_up(data, copy)
            .with_context(|| format!("cannot back up the folder {}", data.display()));
    }
    let listener = TcpListener::bind((host.as_str(), *port))
        .await
        .with_context(|| format!("cannot listen on {host}, port {port}; choose another --host or --port"))?;
    let database =
        Arc::new(Database::open(data).with_context(|| format!("cannot use the folder {}", data.display()))?);
    let rooms = Arc::new(Rooms::open(Arc::clone(&database), options.code_prefix, options.max_games).await?);
    let classes =
        Arc::new(Classes::new(database, Arc::clone(&rooms), i64::from(options.max_megabytes) * 1_000_000));
    let address = announcement::Address(listener.local_addr()?);
    let stopping = CancellationToken::new();
    let stop_signal = stop_signal()?;

    let server =
        http::Server::new(Arc::clone(&rooms), Arc::clone(&classes), &options, address, stopping.clone());
    tracing::info!(games = rooms.stored(), max_connections = server.max_connections(), "listening");
    println!("{address}");
    tokio::join!(server.serve(listener), rooms.maintain(&stopping), classes.maintain(&stopping), async {
        stop_signal.await;
        stopping.cancel();
    });
    rooms.save_clocks().await?;
    tracing::info!("stopped");
    Ok(())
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
