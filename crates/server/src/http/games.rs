//! The routes that make, show and change games.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::body::Body;
use super::client::{Client, SeatedRequest};
use super::requests::{CreateRequest, JoinRequest, NewGame};
use super::{Server, Shared};
use crate::game::{Code, GameView, LiveGame, SentMove, Token};
use crate::refusal::Refusal;
use crate::rooms::Room;

/// The tables of the largest tournament.
const MAX_CODES: usize = 250;

type Answer<T> = Result<Json<T>, Refusal>;

async fn create_room(
    server: &Server,
    address: IpAddr,
    make: impl Fn(Code) -> Result<LiveGame, Refusal>,
) -> Result<Arc<Room>, Refusal> {
    server.new_games.spend(address, 1, Instant::now())?;
    let room = server.rooms.create(make).await?;
    server.rooms.visit(&room, address, None);
    Ok(room)
}

pub async fn create(
    State(server): Shared,
    client: Client,
    Body(request): Body<CreateRequest>,
) -> Result<(StatusCode, Json<Value>), Refusal> {
    let NewGame { rules, control, names, host } = request.validate()?;
    let token = Token::random();
    let room = create_room(&server, client.address, |code| {
        let mut game = LiveGame::new(code, rules, control, names.clone());
        if let Some(host) = host.clone() {
            game.join(host, token.hash())?;
        }
        Ok(game)
    })
    .await?;
    let (code, seat) = (room.read(|game| game.code().clone()), room.seat_of(Some(token.hash())));
    server.rooms.visit(&room, client.address, seat);
    let answer = match seat {
        Some(seat) => json!({ "code": code, "seat": seat, "token": token }),
        None => json!({ "code": code }),
    };
    Ok((StatusCode::CREATED, Json(answer)))
}

pub async fn show(State(server): Shared, seated: SeatedRequest) -> Json<GameView> {
    Json(server.rooms.view(&seated.room))
}

#[derive(Deserialize)]
pub struct Codes {
    codes: String,
}

/// A code that would be refused by itself is left out.
pub async fn show_several(
    State(server): Shared,
    client: Client,
    query: Result<Query<Codes>, QueryRejection>,
) -> Answer<Vec<GameView>> {
    let query = query.map_err(|_| Refusal::BadOption("name the games, as in ?codes=CDFHJK,MNPQRT".into()))?;
    if query.codes.split(',').count() > MAX_CODES {
        return Err(Refusal::TooLong(format!("a request names at most {MAX_CODES} games")));
    }
    let mut games = Vec::new();
    for code in query.codes.split(',') {
        games.extend(
            SeatedRequest::of(&server, &client, code).await.map(|seated| server.rooms.view(&seated.room)),
        );
    }
    Ok(Json(games))
}

pub async fn join(
    State(server): Shared,
    seated: SeatedRequest,
    Body(request): Body<JoinRequest>,
) -> Answer<Value> {
    let (entrant, token) = (request.validate()?, Token::random());
    let mut edit = server.rooms.edit(&seated.room).await?;
    let seat = edit.game.join(entrant, token.hash())?;
    edit.save(Some(seat)).await?;
    Ok(Json(json!({ "seat": seat, "token": token })))
}

pub async fn play(
    State(server): Shared,
    seated: SeatedRequest,
    body: Result<Body<SentMove>, Refusal>,
) -> Answer<GameView> {
    let (seat, Body(mv)) = (seated.seat()?, body?);
    let mut edit = server.rooms.edit(&seated.room).await?;
    edit.game.play(seat, &mv, edit.now)?;
    edit.save(Some(seat)).await?;
    Ok(Json(server.rooms.view(&seated.room)))
}

pub async fn resign(State(server): Shared, seated: SeatedRequest, _: Body<IgnoredAny>) -> Answer<GameView> {
    let seat = seated.seat()?;
    let mut edit = server.rooms.edit(&seated.room).await?;
    edit.game.resign(seat, edit.now)?;
    edit.save(Some(seat)).await?;
    Ok(Json(server.rooms.view(&seated.room)))
}

/// Both players get the same rematch. The first to ask offers it, and the second accepts.
pub async fn rematch(State(server): Shared, seated: SeatedRequest, _: Body<IgnoredAny>) -> Answer<GameView> {
    let seat = seated.seat()?;
    let mut edit = server.rooms.edit(&seated.room).await?;
    if edit.game.needs_rematch()? {
        let next =
            create_room(&server, seated.address, |code| Ok(edit.game.with_sides_swapped(code))).await?;
        edit.game.offer_rematch(seat, next.read(|game| game.code().clone()));
    }
    edit.game.accept_rematch(seat);
    edit.save(Some(seat)).await?;
    Ok(Json(server.rooms.view(&seated.room)))
}

/// Withdraws an invitation, or withdraws or declines the offer of a rematch. Neither leaves a result.
pub async fn cancel(State(server): Shared, seated: SeatedRequest, _: Body<IgnoredAny>) -> Answer<GameView> {
    let seat = seated.seat()?;
    let mut edit = server.rooms.edit(&seated.room).await?;
    if let Some(code) = edit.game.rematch_code() {
        let room = server.rooms.find(code).await?.ok_or(Refusal::UnknownGame)?;
        let mut next = server.rooms.edit(&room).await?;
        edit.game.drop_rematch(&mut next.game, next.now)?;
        next.save(None).await?;
    } else {
        edit.game.withdraw(edit.now)?;
    }
    edit.save(Some(seat)).await?;
    Ok(Json(server.rooms.view(&seated.room)))
}
