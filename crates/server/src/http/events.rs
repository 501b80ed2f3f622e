//! A game as server-sent events.

use std::sync::Arc;

use axum::extract::State;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use futures_util::stream::unfold;

use super::Shared;
use super::client::SeatedRequest;
use crate::refusal::Refusal;

/// Each event is the whole game, so a listener that reads slowly skips to the latest and nothing queues up.
pub async fn stream(State(server): Shared, seated: SeatedRequest) -> Result<impl IntoResponse, Refusal> {
    let permit = Arc::clone(&server.streams)
        .try_acquire_owned()
        .map_err(|_| Refusal::Busy("the server has too many event streams; poll the game instead"))?;
    let mut changes = seated.room.subscribe();
    changes.mark_changed();
    let events =
        unfold((server, seated.room, changes, permit), async |(server, room, mut changes, permit)| {
            server.stopping.run_until_cancelled(changes.changed()).await?.ok()?;
            Some((Event::default().json_data(server.rooms.view(&room)), (server, room, changes, permit)))
        });
    // The header tells nginx to pass each event on at once.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}
