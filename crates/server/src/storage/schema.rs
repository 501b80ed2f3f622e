//! The tables, and how an older file is brought up to date.

use std::path::Path;

use anyhow::bail;
use rusqlite::Connection;

/// A file's `user_version` is the number of these that it has had. Add one at the end, and never change one.
const MIGRATIONS: &[&str] = &[
    "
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
",
    "
    ALTER TABLE games ADD COLUMN event INTEGER;
    CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
    CREATE TABLE classes (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        desk TEXT NOT NULL,
        id TEXT NOT NULL,
        is_event INTEGER NOT NULL,
        code TEXT NOT NULL UNIQUE,
        used INTEGER NOT NULL,
        joining_since INTEGER NOT NULL DEFAULT 0,
        joining_until INTEGER NOT NULL DEFAULT 0,
        title TEXT NOT NULL DEFAULT '',
        edition TEXT NOT NULL DEFAULT '',
        notice TEXT NOT NULL DEFAULT '',
        UNIQUE (desk, id)
    ) STRICT;
    CREATE TABLE members (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        person TEXT NOT NULL,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        note TEXT NOT NULL,
        card TEXT,
        is_freed INTEGER NOT NULL DEFAULT 0,
        removed INTEGER,
        PRIMARY KEY (class, person)
    ) STRICT;
    CREATE TABLE keys (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        hash TEXT NOT NULL UNIQUE,
        class INTEGER NOT NULL,
        person TEXT NOT NULL,
        is_card INTEGER NOT NULL,
        arrived INTEGER,
        is_revoked INTEGER NOT NULL DEFAULT 0,
        FOREIGN KEY (class, person) REFERENCES members ON DELETE CASCADE
    ) STRICT;
    CREATE INDEX keys_by_member ON keys (class, person);
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        person TEXT NOT NULL,
        is_private INTEGER NOT NULL,
        hash TEXT NOT NULL,
        body TEXT NOT NULL,
        UNIQUE (class, hash, person)
    ) STRICT;
    CREATE INDEX entries_by_person ON entries (class, person);
    CREATE INDEX entries_by_privacy ON entries (class, is_private);
    CREATE TABLE tables (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        id TEXT NOT NULL,
        code TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        PRIMARY KEY (class, id)
    ) STRICT;
",
    "ALTER TABLE classes ADD COLUMN deleted INTEGER;",
];

pub fn open(file: &Path) -> anyhow::Result<Connection> {
    let mut connection = Connection::open(file)?;
    migrate(&mut connection, MIGRATIONS)?;
    // With `synchronous = FULL` a commit survives a power cut. `secure_delete` overwrites deleted names.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
         PRAGMA foreign_keys = ON;",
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
