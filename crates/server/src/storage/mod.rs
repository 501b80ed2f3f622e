//! What the server keeps, in one SQLite file.

mod backup;
mod games;
mod schema;
mod sql;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use anyhow::bail;
use parking_lot::Mutex;
use rusqlite::Connection;

pub use self::backup::back_up;
pub use self::games::StoredGame;
pub use self::sql::Sql;
use self::uptime::Uptime;
use self::writer::Writer;
use crate::game::Millis;
use crate::refusal::Refusal;

const FILE_NAME: &str = "games.sqlite";
const CACHED_STATEMENTS: usize = 64;

/// Seconds since 1970.
pub fn unix_time() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as i64)
}

/// Why a read or a write gave nothing.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum Fault {
    Sql(#[from] rusqlite::Error),
    Refused(#[from] Refusal),
}

/// A write returns once it is on the disk.
pub struct Database {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    uptime: Arc<Uptime>,
    /// Held while the server runs, because a second one would not see this one's games in memory.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another server is using it"),
            other => other?,
        }
        let connection = schema::open(&folder.join(FILE_NAME))?;
        let uptime =
            Arc::new(Uptime::new(connection.value::<i64>("SELECT millis FROM uptime", [])?.try_into()?));
        let reader = Connection::open(folder.join(FILE_NAME))?;
        for connection in [&connection, &reader] {
            connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        }
        let writer = Writer::start(connection, Arc::clone(&uptime));
        Ok(Self { reader: Arc::new(Mutex::new(reader)), writer, uptime, _lock: lock })
    }

    /// The time that game clocks go by.
    pub fn uptime(&self) -> Millis {
        self.uptime.now()
    }

    /// Lets [`Self::uptime`] run on for a moment, unless writes are failing.
    pub fn beat(&self) {
        self.uptime.beat(!self.is_failing());
    }

    pub async fn save_uptime(&self) -> Result<(), Refusal> {
        self.write(|_| Ok(())).await
    }

    /// Whether the latest write failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing.load(std::sync::atomic::Ordering::Relaxed)
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Refusal> {
        const FAILED: Refusal = Refusal::Busy("the server cannot read its disk");
        let reader = Arc::clone(&self.reader);
        let rows = tokio::task::spawn_blocking(move || query(&reader.lock())).await.map_err(|_| FAILED)?;
        rows.map_err(|fault| match fault {
            Fault::Refused(refusal) => refusal,
            Fault::Sql(error) => {
                tracing::error!(%error, "a read failed");
                FAILED
            }
        })
    }

    /// All of `change` is stored, or none of it.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.writer.write(change).await
    }
}
