//! Shows a page in the user's browser.

use std::io::Result;
use std::net::Ipv4Addr;
use std::process::Command;
use std::time::Duration;

use axum::Router;
use axum::response::Html;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::announcement::url;

/// Long enough for an old laptop to start its browser.
const PATIENCE: Duration = Duration::from_secs(60);

/// Uses the program that `BROWSER` names, or else the system's choice.
pub fn open(address: &str) {
    let chosen = std::env::var_os("BROWSER").and_then(|name| Command::new(name).arg(address).spawn().ok());
    if chosen.is_none() && open::that_detached(address).is_err() {
        eprintln!("{address}");
    }
}

/// Serves `page` on loopback until the browser has fetched it. A browser in a sandbox could not read a temporary file.
pub async fn show_once(page: String) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    open(&url(listener.local_addr()?));
    let fetched = CancellationToken::new();
    let done = fetched.clone().cancelled_owned();
    let show = async move || {
        fetched.cancel();
        Html(page)
    };
    let server = axum::serve(listener, Router::new().route("/", get(show))).with_graceful_shutdown(done);
    timeout(PATIENCE, server).await?
}
