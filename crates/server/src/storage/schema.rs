//! The tables, and how an older file is brought up to date.

use std::path::Path;

use anyhow::bail;
use rusqlite::Connection;

/// A file's `user_version` is the number of these that it has had. Add one at the end, and never change one.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        code TEXT PRIMARY KEY,
        created INTEGER NOT NULL,
        has_running_clock INTEGER NOT NULL,
        game TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_age ON games (created);
    CREATE INDEX games_with_running_clocks ON games (code) WHERE has_running_clock;
    CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);
"];

pub fn open(file: &Path) -> anyhow::Result<Connection> {
    let mut connection = Connection::open(file)?;
    migrate(&mut connection, MIGRATIONS)?;
    // With `synchronous = FULL` a commit survives a power cut. `secure_delete` overwrites a deleted game's names.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;",
    )?;
    Ok(connection)
}

/// Applies all the migrations that the file lacks, or none of them.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> anyhow::Result<()> {
    let transaction = connection.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let latest = migrations.len() as u32;
    if version > latest {
        bail!("its database has version {version}, and this server reads up to {latest}; run a newer server");
    }
    for migration in &migrations[version as usize..] {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", latest)?;
    }
    Ok(transaction.commit()?)
}
