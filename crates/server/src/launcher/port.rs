//! Finds a port to listen on.

use std::io::{ErrorKind, Result};
use std::net::Ipv4Addr;

use tokio::net::TcpListener;

/// Easy to type, and less often taken than 8080.
pub const DEFAULT: u16 = 7654;
const ALTERNATIVES: u16 = 20;

/// Listens on `wanted`, or else on the first free port after it, or else on any.
pub async fn listen_near(host: &str, wanted: u16) -> Result<TcpListener> {
    for port in wanted..=wanted.saturating_add(ALTERNATIVES) {
        match listen(host, port).await {
            // Windows denies the ports that it has reserved, which change from one boot to the next.
            Err(error) if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {}
            other => return other,
        }
    }
    listen(host, 0).await
}

async fn listen(host: &str, port: u16) -> Result<TcpListener> {
    // Windows and macOS give all addresses to one program while another has loopback, and would show its page.
    if host.parse() == Ok(Ipv4Addr::UNSPECIFIED) {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    }
    TcpListener::bind((host, port)).await
}
