//! The table of games.

use rusqlite::{OptionalExtension, Row, params};
use serde_json::json;

use super::{Database, Sql};
use crate::game::{Code, LiveGame};
use crate::refusal::Refusal;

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

impl Database {
    pub async fn game(&self, code: Code) -> Result<Option<StoredGame>, Refusal> {
        self.read(move |reader| {
            let mut select = reader.prepare_cached("SELECT game, created FROM games WHERE code = ?")?;
            Ok(select.query_one([code.as_str()], StoredGame::from_row).optional()?)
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
        self.read(|reader| Ok(reader.value::<u32>("SELECT count(*) FROM games", [])? as usize)).await
    }

    /// False if another game has its code.
    pub async fn insert(&self, game: LiveGame, created: i64) -> Result<bool, Refusal> {
        self.write(move |writer| {
            let row =
                params![game.code().as_str(), created, game.has_running_clock(), json!(game), game.event()];
            Ok(writer.run("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?)", row)? == 1)
        })
        .await
    }

    pub async fn update(&self, game: LiveGame) -> Result<(), Refusal> {
        self.write(move |writer| {
            let row = params![game.has_running_clock(), json!(game), game.code().as_str()];
            match writer.run("UPDATE games SET has_running_clock = ?, game = ? WHERE code = ?", row)? {
                0 => Err(Refusal::UnknownGame.into()),
                _ => Ok(()),
            }
        })
        .await
    }

    /// Gives the number of games deleted.
    pub async fn delete_created_before(&self, time: i64) -> Result<usize, Refusal> {
        self.write(move |writer| Ok(writer.run("DELETE FROM games WHERE created < ?", [time])?)).await
    }

    /// Gives the number of games deleted.
    pub async fn delete_games_of(&self, event: i64) -> Result<usize, Refusal> {
        self.write(move |writer| Ok(writer.run("DELETE FROM games WHERE event = ?", [event])?)).await
    }
}
