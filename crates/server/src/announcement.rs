//! The address that the server prints once it listens.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Black on white, whatever the terminal's own colours are.
const INK: &str = "\x1b[30;107m";
const RESET: &str = "\x1b[0m";

pub struct Address {
    /// Where only this computer reaches the server.
    local: Option<SocketAddr>,
    /// Where other devices reach it.
    network: Option<SocketAddr>,
}

impl Address {
    pub fn of(bound: SocketAddr) -> Self {
        if bound.ip().is_unspecified() {
            let network = local_ip_address::local_ip().ok().map(|ip| (ip, bound.port()).into());
            Self { local: Some((Ipv4Addr::LOCALHOST, bound.port()).into()), network }
        } else if bound.ip().is_loopback() {
            Self { local: Some(bound), network: None }
        } else {
            Self { local: None, network: Some(bound) }
        }
    }

    pub fn on_network(&self) -> Option<String> {
        self.network.map(url)
    }
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(network) = self.on_network() {
            writeln!(f, "On the same network, play Sinapsis at {network}\n")?;
            let picture = QrCode::new(network).map_err(|_| fmt::Error)?.render::<Dense1x2>().build();
            picture.lines().try_for_each(|line| writeln!(f, "{INK}{line}{RESET}"))?;
            writeln!(f)?;
        }
        self.local.map_or(Ok(()), |local| write!(f, "On this computer, play Sinapsis at {}", url(local)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_on_the_network_has_a_qr_code() {
        let printed = |bound: &str| Address::of(bound.parse().unwrap()).to_string();
        assert_eq!(printed("127.0.0.1:81"), "On this computer, play Sinapsis at http://127.0.0.1:81/");
        assert_eq!(printed("[::1]:81"), "On this computer, play Sinapsis at http://[::1]:81/");
        let classroom = printed("192.168.1.20:8080");
        assert!(classroom.starts_with("On the same network, play Sinapsis at http://192.168.1.20:8080/\n"));
        assert!(classroom.contains("█▀▀▀▀▀█"));
    }
}
