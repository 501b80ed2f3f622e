//! Keeps a route for the person at the server's own computer.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use super::Server;
use crate::refusal::Refusal;

/// A request from this computer that no other site's page has sent. To anyone else the route does not exist.
pub struct OwnComputer;

impl FromRequestParts<Arc<Server>> for OwnComputer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_own = !server.is_behind_proxy && peer.is_some_and(|peer| is_own(peer.ip(), &parts.headers));
        is_own.then_some(Self).ok_or(Refusal::UnknownRoute)
    }
}

/// Any page in the teacher's browser can send from loopback. `Origin` gives it away, or `Host` does if its own
/// name has been pointed at this computer.
fn is_own(peer: IpAddr, headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok())
    else {
        return false;
    };
    let name = host.host().trim_matches(['[', ']']);
    peer.to_canonical().is_loopback()
        && (name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback()))
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tablet_is_refused_whatever_host_it_names() {
        let headers = HeaderMap::from_iter([(header::HOST, "127.0.0.1:7654".parse().unwrap())]);
        let answers = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "192.168.1.21"]
            .map(|peer| is_own(peer.parse().unwrap(), &headers));
        assert_eq!(answers, [true, true, true, false]);
    }
}
