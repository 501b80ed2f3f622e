//! The games on disk, in one SQLite file.

mod schema;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::bail;
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Row};

use self::writer::{Write, Writer};
use crate::game::{Code, LiveGame, Millis};
use crate::refusal::Refusal;

const FILE_NAME: &str = "games.sqlite";

/// A game, and when it was made, in seconds since 1970.
pub struct StoredGame {
    pub game: LiveGame,
    pub created: i64,
}

impl StoredGame {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let game = serde_json::from_value(row.get("game")?)
            .map_err(|_| rusqlite::types::FromSqlError::Other("a stored game is damaged".into()))?;
        Ok(Self { game, created: row.get("created")? })
    }
}

/// How long the server has run, over all its runs. Every write stores it, and the next run counts on from there.
#[derive(Clone, Copy)]
struct Uptime {
    earlier_runs: Millis,
    started: Instant,
}

impl Uptime {
    fn now(self) -> Millis {
        self.earlier_runs + self.started.elapsed().as_millis() as Millis
    }
}

/// A write returns once it is on the disk.
pub struct Database {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    uptime: Uptime,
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
        let earlier_runs: i64 = connection.query_one("SELECT millis FROM uptime", [], |row| row.get(0))?;
        let uptime = Uptime { earlier_runs: earlier_runs.try_into()?, started: Instant::now() };
        let reader = Arc::new(Mutex::new(Connection::open(folder.join(FILE_NAME))?));
        Ok(Self { reader, writer: Writer::start(connection, uptime), uptime, _lock: lock })
    }

    /// The time that game clocks go by.
    pub fn uptime(&self) -> Millis {
        self.uptime.now()
    }

    pub async fn game(&self, code: Code) -> Result<Option<StoredGame>, Refusal> {
        self.read(move |reader| {
            let mut select = reader.prepare_cached("SELECT game, created FROM games WHERE code = ?")?;
            select.query_one([code.as_str()], StoredGame::from_row).optional()
        })
        .await
    }

    /// A damaged game is left out, so that it cannot keep the server from starting.
    pub async fn games_with_running_clocks(&self) -> Result<Vec<StoredGame>, Refusal> {
        self.read(|reader| {
            let mut select = reader.prepare("SELECT game, created FROM games WHERE has_running_clock")?;
            let games = select.query_map([], StoredGame::from_row)?;
            Ok(games.filter_map(|game| game.inspect_err(|error| tracing::error!(%error)).ok()).collect())
        })
        .await
    }

    pub async fn count(&self) -> Result<usize, Refusal> {
        let count =
            |reader: &Connection| reader.query_one("SELECT count(*) FROM games", [], |row| row.get(0));
        self.read(count).await.map(|count: u32| count as usize)
    }

    /// False if another game has its code.
    pub async fn insert(&self, game: LiveGame, created: i64) -> Result<bool, Refusal> {
        Ok(self.writer.write(Write::Insert { game, created }).await? == 1)
    }

    pub async fn update(&self, game: LiveGame) -> Result<(), Refusal> {
        match self.writer.write(Write::Update(game)).await? {
            0 => Err(Refusal::UnknownGame),
            _ => Ok(()),
        }
    }

    /// Gives the number of games deleted.
    pub async fn delete_created_before(&self, time: i64) -> Result<usize, Refusal> {
        self.writer.write(Write::DeleteCreatedBefore(time)).await
    }

    pub async fn save_uptime(&self) -> Result<(), Refusal> {
        self.writer.write(Write::Uptime).await.map(drop)
    }

    /// Whether the latest write failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing.load(std::sync::atomic::Ordering::Relaxed)
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        const FAILED: Refusal = Refusal::Busy("the server cannot read its games");
        let reader = Arc::clone(&self.reader);
        let rows = tokio::task::spawn_blocking(move || query(&reader.lock())).await.map_err(|_| FAILED)?;
        rows.inspect_err(|error| tracing::error!(%error, "a read failed")).map_err(|_| FAILED)
    }
}
