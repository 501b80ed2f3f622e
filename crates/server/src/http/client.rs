//! Who sends a request, and which games they may reach.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, FromRequestParts, Path};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::Server;
use crate::classes::Role;
use crate::game::{LiveGame, Side, TokenHash};
use crate::refusal::Refusal;
use crate::rooms::Room;

pub struct Client {
    /// For IPv6, the first 64 bits, since one subscriber has all the addresses that share them.
    pub address: IpAddr,
    token: Option<TokenHash>,
}

impl Client {
    /// What opens a class.
    pub fn key(&self) -> Result<TokenHash, Refusal> {
        self.token.ok_or(Refusal::NoKey)
    }
}

/// Some proxies write the client's port too, or an IPv6 address in brackets.
fn parse_forwarded(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

impl FromRequestParts<Arc<Server>> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Infallible> {
        let header = |name: &str| parts.headers.get_all(name).iter().next_back()?.to_str().ok();
        // The proxy adds the last address. Those before it are whatever the client claims.
        let forwarded = header("x-forwarded-for")
            .filter(|_| server.is_behind_proxy)
            .and_then(|list| parse_forwarded(list.rsplit(',').next()?.trim()));
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = match forwarded.or(peer).unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
            IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        let token = header(AUTHORIZATION.as_str())
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| TokenHash::of(token.trim()));
        Ok(Self { address, token })
    }
}

/// A client at the game that the path names.
pub struct SeatedRequest {
    pub room: Arc<Room>,
    pub address: IpAddr,
    seat: Option<Side>,
}

impl SeatedRequest {
    /// An address that has guessed too often is refused a right code too, or it would learn which are right.
    /// It still reaches the games that it made, has visited or has a token for, so that one pupil's guesses do
    /// not stop a school.
    pub async fn of(server: &Server, client: &Client, code: &str) -> Result<Self, Refusal> {
        let address = client.address;
        let room = server.rooms.find_written(code).await?;
        if let Some((room, event)) =
            room.clone().and_then(|room| room.read(LiveGame::event).map(|event| (room, event)))
        {
            return Self::in_event(server, client, room, event).await;
        }
        let seat = room.as_ref().and_then(|room| room.seat_of(client.token));
        if seat.is_none() && !room.as_ref().is_some_and(|room| room.has_visitor(address)) {
            server.guesses.spend(address, room.is_none().into(), Instant::now())?;
        }
        let room = room.ok_or(Refusal::UnknownGame)?;
        server.rooms.visit(&room, address, seat);
        Ok(Self { room, address, seat })
    }

    /// An event's game is open to its desk and its two players. Its code alone shows nothing.
    async fn in_event(
        server: &Server,
        client: &Client,
        room: Arc<Room>,
        event: i64,
    ) -> Result<Self, Refusal> {
        let seat = match server.classes.role_in(event, client.key()?).await? {
            Role::Desk => None,
            Role::Member(person) => {
                Some(room.read(|game| game.seat_of_member(&person)).ok_or(Refusal::NoSeat)?)
            }
        };
        server.rooms.visit(&room, client.address, seat);
        Ok(Self { room, address: client.address, seat })
    }

    pub fn seat(&self) -> Result<Side, Refusal> {
        self.seat.ok_or(Refusal::NoSeat)
    }
}

impl FromRequestParts<Arc<Server>> for SeatedRequest {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let Ok(client) = Client::from_request_parts(parts, server).await;
        let code =
            Path::<String>::from_request_parts(parts, server).await.map_err(|_| Refusal::UnknownGame)?;
        Self::of(server, &client, &code).await
    }
}
