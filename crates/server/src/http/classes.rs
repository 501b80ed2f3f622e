//! The routes of classes. They are the site's own, and may change with it. Each is a POST, so that no key, code or
//! id is in a path.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;

use super::body::Body;
use super::client::Client;
use super::{Server, Shared};
use crate::classes::{Exchange, Id, Roster};
use crate::refusal::Refusal;

/// Of a body with entries or a roster.
const MAX_SYNC_BYTES: usize = 2 << 20;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/classes/list", post(list))
        .route("/classes/create", post(create))
        .route("/classes/desk", post(sync_desk))
        .route("/classes/joining", post(set_joining))
        .route("/classes/undo", post(undo_arrival))
        .route("/classes/free", post(free_seat))
        .route("/classes/delete", post(delete))
        .route("/classes/names", post(names))
        .route("/classes/join", post(join))
        .route("/classes/pupil", post(sync_pupil))
        .route("/classes/ticket", post(ticket))
}

#[derive(Deserialize)]
struct InClass<T> {
    class: Id,
    #[serde(flatten)]
    rest: T,
}

#[derive(Deserialize)]
struct Nothing {}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NewClass {
    is_event: bool,
}

#[derive(Deserialize)]
struct DeskSync {
    class: Id,
    #[serde(default)]
    exchange: Exchange,
    roster: Option<Roster>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Joining {
    is_open: bool,
}

#[derive(Deserialize)]
struct Arrival {
    arrival: i64,
}

#[derive(Deserialize)]
struct Person {
    person: Id,
}

#[derive(Deserialize)]
struct ByCode<T> {
    code: String,
    #[serde(flatten)]
    rest: T,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PupilSync {
    exchange: Exchange,
    edition: String,
}

async fn list(State(server): Shared, client: Client, _: Body<Nothing>) -> impl IntoResponse {
    server.classes.list(client.key()?).await.map(Json)
}

async fn create(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<NewClass>>,
) -> impl IntoResponse {
    let key = client.key()?;
    server.new_classes.spend(client.address, 1, Instant::now())?;
    server.classes.create(key, body.class, body.rest.is_event).await.map(Json)
}

async fn sync_desk(
    State(server): Shared,
    client: Client,
    Body(body): Body<DeskSync, MAX_SYNC_BYTES>,
) -> impl IntoResponse {
    let spend = || server.new_games.spend(client.address, 1, Instant::now());
    server.classes.sync_desk((client.key()?, body.class), body.exchange, body.roster, spend).await.map(Json)
}

async fn set_joining(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<Joining>>,
) -> impl IntoResponse {
    server.classes.set_joining(client.key()?, body.class, body.rest.is_open).await.map(Json)
}

async fn undo_arrival(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<Arrival>>,
) -> impl IntoResponse {
    server.classes.undo_arrival(client.key()?, body.class, body.rest.arrival).await.map(Json)
}

async fn free_seat(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<Person>>,
) -> impl IntoResponse {
    server.classes.free_seat(client.key()?, body.class, body.rest.person).await.map(Json)
}

async fn delete(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<Nothing>>,
) -> impl IntoResponse {
    server.classes.delete(client.key()?, body.class).await.map(Json)
}

/// An address that has guessed too often is refused a right code too, or it would learn which are right.
async fn by_code<T>(
    server: &Server,
    client: &Client,
    request: impl Future<Output = Result<T, Refusal>>,
) -> Result<Json<T>, Refusal> {
    server.class_guesses.spend(client.address, 1, Instant::now())?;
    let answer = request.await;
    if !matches!(answer, Err(Refusal::UnknownClass)) {
        server.class_guesses.refund(client.address);
    }
    answer.map(Json)
}

async fn names(
    State(server): Shared,
    client: Client,
    Body(body): Body<ByCode<Nothing>>,
) -> impl IntoResponse {
    by_code(&server, &client, server.classes.names(body.code)).await
}

async fn join(State(server): Shared, client: Client, Body(body): Body<ByCode<Person>>) -> impl IntoResponse {
    by_code(&server, &client, server.classes.join(client.key()?, body.code, body.rest.person)).await
}

async fn sync_pupil(
    State(server): Shared,
    client: Client,
    Body(body): Body<PupilSync, MAX_SYNC_BYTES>,
) -> impl IntoResponse {
    server.classes.sync_pupil(client.key()?, body.exchange, body.edition).await.map(Json)
}

async fn ticket(
    State(server): Shared,
    client: Client,
    Body(body): Body<InClass<Nothing>>,
) -> impl IntoResponse {
    server.classes.ticket(client.key()?, body.class).await.map(Json)
}
