//! What happens to games with the passing of time.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Rooms;
use crate::game::{LiveGame, Millis};
use crate::storage::unix_time;

const TICK: Duration = Duration::from_millis(200);
/// The most thinking time that a kill gives back to a player.
const SAVE_CLOCKS_MS: Millis = 1000;
const DELETE_EXPIRED_MS: Millis = 60 * 60 * 1000;
/// How long a game that nobody asks for stays in memory.
pub(super) const IDLE_MS: Millis = 10 * 60 * 1000;
pub(super) const LIFETIME_SECONDS: i64 = 30 * 24 * 60 * 60;

impl Rooms {
    /// Runs until the server stops. A write that fails is logged by the database, and tried again in its turn.
    /// Clocks run only as long as this does, so they stop with a frozen server or a disk that takes no writes.
    pub async fn maintain(&self, stopping: &CancellationToken) {
        let [mut clocks_saved, mut expired_deleted] = [self.database.uptime(); 2];
        while stopping.run_until_cancelled(sleep(TICK)).await.is_some() {
            self.database.beat();
            let now = self.database.uptime();
            let has_running_clock = self.tick(now).await;
            if self.database.is_failing() || has_running_clock && now - clocks_saved >= SAVE_CLOCKS_MS {
                clocks_saved = now;
                self.save_clocks().await.ok();
            }
            if now - expired_deleted >= DELETE_EXPIRED_MS {
                expired_deleted = now;
                self.delete_expired(unix_time()).await;
            }
        }
    }

    /// Ends games on time, marks absent players and unloads idle games. It gives whether any clock is running.
    pub(super) async fn tick(&self, now: Millis) -> bool {
        let (mut flagged, mut has_running_clock) = (Vec::new(), false);
        self.loaded.lock().retain(|_, room| {
            room.mark_absent_players(now);
            if room.read(|game| game.flagged(now)).is_some() {
                flagged.push(Arc::clone(room));
            }
            let is_running = room.read(LiveGame::has_running_clock);
            has_running_clock |= is_running;
            // A request or a stream holds its room, so one game is never in memory twice.
            is_running || Arc::strong_count(room) > 1 || now < room.last_visit() + IDLE_MS
        });
        join_all(flagged.iter().map(|room| async { self.edit(room).await.map(drop) })).await;
        has_running_clock
    }

    pub(super) async fn delete_expired(&self, unix_time: i64) {
        let oldest = unix_time - LIFETIME_SECONDS;
        if let Ok(games @ 1..) = self.database.delete_created_before(oldest).await {
            self.loaded.lock().retain(|_, room| room.created >= oldest);
            self.stored.fetch_sub(games, Relaxed);
            tracing::info!(games, "deleted old games");
        }
    }
}
