//! What happens to classes with the passing of time.

use std::time::Duration;

use rusqlite::Connection;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Classes, PRESENCE};
use crate::refusal::Refusal;
use crate::storage::{Sql, unix_time};

pub(super) const DAY: i64 = 24 * 3600;
/// Without use. A class outlasts any summer holiday.
const CLASS_DAYS: i64 = 180;
const EVENT_DAYS: i64 = 30;
/// How long a pupil who has been removed keeps their entries.
const REMOVED_DAYS: i64 = 30;
/// How long a desk can undo the deletion of a class.
const UNDO_SECONDS: i64 = 600;

impl Classes {
    /// Runs until the server stops. A write that fails is logged by the database, and tried again in its turn.
    pub async fn maintain(&self, stopping: &CancellationToken) {
        for minute in 0_u64.. {
            if minute % 60 == 0 {
                self.delete_expired(unix_time()).await.ok();
            }
            self.erase_deleted(unix_time() - UNDO_SECONDS).await.ok();
            self.seen.lock().retain(|_, time| time.elapsed() < PRESENCE);
            if stopping.run_until_cancelled(sleep(Duration::from_secs(60))).await.is_none() {
                break;
            }
        }
        self.erase_deleted(i64::MAX).await.ok();
    }

    /// With all that their members have sent, and an event's games.
    pub(super) async fn erase_deleted(&self, before: i64) -> Result<(), Refusal> {
        let _seating = self.seating.lock().await;
        let sql = "SELECT number FROM classes WHERE deleted < ?";
        let read = move |reader: &Connection| Ok(reader.rows(sql, [before], |row| row.get::<_, i64>(0))?);
        for number in self.database.read(read).await? {
            self.rooms.delete_games_of(number).await?;
            let sql = "DELETE FROM classes WHERE number = ?";
            self.database.write(move |writer| Ok(writer.run(sql, [number])?)).await?;
        }
        Ok(())
    }

    /// An event's games have expired by the time that it does.
    pub(super) async fn delete_expired(&self, now: i64) -> Result<(), Refusal> {
        let delete = move |writer: &Connection| {
            let sql = "DELETE FROM classes WHERE used < iif(is_event, ?, ?)";
            writer.run(sql, [now - EVENT_DAYS * DAY, now - CLASS_DAYS * DAY])?;
            let sql = "DELETE FROM entries WHERE (class, person) IN (SELECT class, person FROM members WHERE removed < ?)";
            for sql in [sql, "DELETE FROM members WHERE removed < ?"] {
                writer.run(sql, [now - REMOVED_DAYS * DAY])?;
            }
            Ok(())
        };
        self.database.write(delete).await
    }
}
