//! Serves the site and referees live games. `docs/server.md` has the routes and the limits.
//!
//! Each module uses only those before it: [`game`], [`storage`], [`rooms`], [`http`].

mod announcement;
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

use crate::options::Options;
use crate::rooms::Rooms;
use crate::storage::Database;

#[tokio::main]
async fn main() -> ExitCode {
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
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
    let listener = TcpListener::bind((host.as_str(), *port))
        .await
        .with_context(|| format!("cannot listen on {host}, port {port}; choose another --host or --port"))?;
    let database =
        Database::open(data).with_context(|| format!("cannot use the folder {}", data.display()))?;
    let rooms = Arc::new(Rooms::open(database, options.code_prefix, options.max_games).await?);
    let address = announcement::Address::of(listener.local_addr()?);
    let stopping = CancellationToken::new();
    let stop_signal = stop_signal()?;

    let server = http::Server::new(Arc::clone(&rooms), &options, address.on_network(), stopping.clone());
    tracing::info!(games = rooms.stored(), max_connections = server.max_connections(), "listening");
    println!("{address}");
    tokio::join!(server.serve(listener), rooms.maintain(&stopping), async {
        stop_signal.await;
        stopping.cancel();
    });
    rooms.save_clocks().await?;
    tracing::info!("stopped");
    Ok(())
}

/// Listens from now on for Ctrl+C, and for a service manager's request to stop.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
