//! The server's addresses, which it prints once it listens.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Black on white, whatever the terminal's own colours are.
const INK: &str = "\x1b[30;107m";
const RESET: &str = "\x1b[0m";

/// Where the server listens.
#[derive(Clone, Copy)]
pub struct Address(pub SocketAddr);

impl Address {
    /// Where only this computer reaches the server.
    pub fn local(self) -> Option<SocketAddr> {
        match self.0.ip() {
            ip if ip.is_unspecified() => Some((Ipv4Addr::LOCALHOST, self.0.port()).into()),
            ip => ip.is_loopback().then_some(self.0),
        }
    }

    /// Where other devices may reach it just now, the likeliest first. A laptop changes networks while it runs.
    pub fn on_network(self) -> Vec<String> {
        self.network_ips().into_iter().map(|ip| url((ip, self.0.port()).into())).collect()
    }

    pub fn network_ips(self) -> Vec<IpAddr> {
        if self.0.ip().is_unspecified() {
            let all = local_ip_address::list_afinet_netifas().unwrap_or_default();
            reachable(all.into_iter().map(|(_, ip)| ip), local_ip_address::local_ip().ok())
        } else {
            Vec::from_iter(Some(self.0.ip()).filter(|ip| !ip.is_loopback()))
        }
    }
}

/// Those of a computer's addresses that a child could type, starting with that of its `default` route.
fn reachable(all: impl Iterator<Item = IpAddr>, default: Option<IpAddr>) -> Vec<IpAddr> {
    let mut ips: Vec<_> =
        all.filter(|ip| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local())).collect();
    ips.sort_by_key(|&ip| (Some(ip) != default, ip));
    ips.dedup();
    ips
}

pub fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [network, others @ ..] = &self.on_network()[..] {
            writeln!(f, "On the same network, play Sinapsis at {network}\n")?;
            let picture = QrCode::new(network).map_err(|_| fmt::Error)?.render::<Dense1x2>().build();
            picture.lines().try_for_each(|line| writeln!(f, "{INK}{line}{RESET}"))?;
            others
                .iter()
                .try_for_each(|other| writeln!(f, "On this computer's other network, at {other}"))?;
            writeln!(f)?;
        }
        self.local().map_or(Ok(()), |local| write!(f, "On this computer, play Sinapsis at {}", url(local)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_on_the_network_has_a_qr_code() {
        let printed = |bound: &str| Address(bound.parse().unwrap()).to_string();
        assert_eq!(printed("127.0.0.1:81"), "On this computer, play Sinapsis at http://127.0.0.1:81/");
        assert_eq!(printed("[::1]:81"), "On this computer, play Sinapsis at http://[::1]:81/");
        let classroom = printed("192.168.1.20:8080");
        assert!(classroom.starts_with("On the same network, play Sinapsis at http://192.168.1.20:8080/\n"));
        assert!(classroom.contains("█▀▀▀▀▀█"));
    }

    #[test]
    fn a_cable_and_wi_fi_are_both_offered() {
        let ip = |text: &str| text.parse().unwrap();
        let all = ["127.0.0.1", "10.0.0.7", "fe80::1", "169.254.3.4", "192.168.1.20", "10.0.0.7"].map(ip);
        assert_eq!(
            reachable(all.into_iter(), Some(ip("192.168.1.20"))),
            ["192.168.1.20", "10.0.0.7"].map(ip)
        );
    }
}
