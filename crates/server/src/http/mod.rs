//! The routes, and what guards them.

mod body;
mod classes;
mod client;
mod connections;
mod events;
mod games;
mod own_computer;
mod requests;
mod site;
mod throttle;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use self::client::Client;
pub use self::own_computer::OwnComputer;
use self::throttle::Throttle;
use crate::announcement::Address;
use crate::classes::Classes;
use crate::options::Options;
use crate::refusal::Refusal;
use crate::rooms::Rooms;

pub struct Server {
    rooms: Arc<Rooms>,
    classes: Arc<Classes>,
    guesses: Throttle,
    class_guesses: Throttle,
    new_classes: Throttle,
    new_games: Throttle,
    streams: Arc<Semaphore>,
    max_connections: usize,
    is_behind_proxy: bool,
    address: Address,
    stopping: CancellationToken,
}

type Shared = State<Arc<Server>>;
pub type Routes = Router<Arc<Server>>;

impl Server {
    pub fn new(
        rooms: Arc<Rooms>,
        classes: Arc<Classes>,
        options: &Options,
        address: Address,
        stopping: CancellationToken,
    ) -> Self {
        let max_connections = connections::allowed(options.max_connections);
        Self {
            rooms,
            classes,
            guesses: Throttle::new(throttle::GUESSES),
            class_guesses: Throttle::new(throttle::GUESSES),
            new_classes: Throttle::new(throttle::NEW_CLASSES),
            new_games: Throttle::new(throttle::NEW_GAMES),
            streams: Arc::new(Semaphore::new(max_connections / 2)),
            max_connections,
            is_behind_proxy: options.behind_proxy,
            address,
            stopping,
        }
    }

    pub const fn max_connections(&self) -> usize {
        self.max_connections
    }

    /// Returns once the server is stopping and the requests in progress are answered.
    pub async fn serve(self, listener: TcpListener, extend: impl FnOnce(Routes) -> Routes) {
        let (max_connections, stopping) = (self.max_connections, self.stopping.clone());
        let unknown_route = async || Refusal::UnknownRoute;
        let api = Router::new()
            .route("/health", get(health))
            .route("/games", post(games::create).get(games::show_several))
            .route("/games/{code}", get(games::show))
            .route("/games/{code}/events", get(events::stream))
            .route("/games/{code}/join", post(games::join))
            .route("/games/{code}/moves", post(games::play))
            .route("/games/{code}/resign", post(games::resign))
            .route("/games/{code}/rematch", post(games::rematch))
            .route("/games/{code}/cancel", post(games::cancel))
            .merge(classes::routes());
        let api = extend(api)
            .method_not_allowed_fallback(unknown_route)
            .fallback(unknown_route)
            .layer(map_response(forbid_caching))
            .with_state(Arc::new(self));
        let router = Router::new().nest("/api", api).fallback_service(site::service());
        connections::serve(listener, router, max_connections, &stopping).await;
    }
}

async fn forbid_caching(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// A page that is open on the server's own computer learns the addresses that other devices need in its links.
async fn health(State(server): Shared, client: Client) -> Result<Json<Value>, Refusal> {
    server.rooms.check_disk().await?;
    let is_local = client.address.is_loopback() && !server.is_behind_proxy;
    let addresses = if is_local { server.address.on_network() } else { Vec::new() };
    Ok(Json(json!({ "status": "ok", "addresses": addresses })))
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let header = match &self {
            Self::SlowDown { wait, .. } => Some([(header::RETRY_AFTER, (wait.as_secs() + 1).to_string())]),
            Self::NoSeat | Self::NoKey => Some([(header::WWW_AUTHENTICATE, "Bearer".into())]),
            _ => None,
        };
        (status, header, Json(json!({ "code": code, "message": self.to_string() }))).into_response()
    }
}
