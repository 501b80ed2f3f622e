//! Serves the site, referees live games and keeps classes. `docs/server.md` has the routes and the limits.
//!
//! Each module uses only those before it: `game`, `storage`, `rooms`, `classes`, `http`, `serving`, `launcher`.

mod announcement;
mod classes;
mod game;
mod http;
mod launcher;
mod options;
mod refusal;
mod rooms;
mod serving;
mod storage;

use anyhow::Context;
use clap::Parser;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

pub use crate::launcher::launch;
use crate::options::Options;

/// The server as a command or a service.
#[tokio::main]
pub async fn run_command() -> anyhow::Result<()> {
    serving::start_log(std::io::stderr);
    let options = Options::parse();
    let Options { host, port, data, .. } = &options;
    if let Some(copy) = &options.backup {
        return storage::back_up(data, copy)
            .with_context(|| format!("cannot back up the folder {}", data.display()));
    }
    let listener = TcpListener::bind((host.as_str(), *port))
        .await
        .with_context(|| format!("cannot listen on {host}, port {port}; choose another --host or --port"))?;
    serving::serve(
        &options,
        listener,
        |api| api,
        &CancellationToken::new(),
        |address| {
            println!("{address}");
            Ok(())
        },
    )
    .await
}
