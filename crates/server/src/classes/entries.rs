//! A class's entries. Each is the desk's or one pupil's, and only they change it. A pupil reads their own, and the
//! desk reads all but those that a pupil keeps private.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::{Id, check_room};
use crate::refusal::Refusal;
use crate::storage::{Fault, Sql, unix_time};

/// In the place of a person's id.
pub(super) const DESK: &str = "";
const MAX_DESK_BYTES: i64 = 32 << 20;
/// For a pupil's private entries, and again for the others.
const MAX_PUPIL_BYTES: i64 = 4 << 20;
/// What an entry counts for beside its body.
const ROW_BYTES: i64 = 100;
/// In each list of a request.
const MAX_ITEMS: usize = 1000;
/// An answer stops at the entry that passes this.
const MAX_ANSWER_BYTES: usize = 1 << 20;

/// One round of a client's syncing.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Exchange {
    /// From the last answer. Unless the epoch is still that, the client is told of every entry, and changes none.
    epoch: String,
    cursor: i64,
    put: Vec<Sent>,
    /// The hashes of those that others have replaced.
    drop: Vec<Id>,
    get: Vec<Id>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Sent {
    hash: Id,
    body: String,
    #[serde(default)]
    is_private: bool,
}

#[derive(Serialize)]
pub struct Exchanged {
    epoch: String,
    cursor: i64,
    /// Of the entries that have come since the client's cursor.
    hashes: Vec<String>,
    entries: Vec<Entry>,
    /// Those that it asked for and there are not.
    missing: Vec<String>,
    /// Those that it sent and there is no room for.
    refused: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    hash: String,
    person: String,
    body: String,
}

/// The desk's or one pupil's part of a class.
pub(super) struct Folder<'a> {
    pub class: i64,
    pub person: &'a str,
    pub epoch: String,
}

impl Exchange {
    /// A client's first round counts as a use of the class.
    pub(super) fn needs_write(&self) -> bool {
        self.epoch.is_empty() || !self.put.is_empty() || !self.drop.is_empty()
    }

    pub(super) fn check_size(&self) -> Result<(), Refusal> {
        let fits = self.put.len().max(self.drop.len()).max(self.get.len()) <= MAX_ITEMS;
        fits.then_some(()).ok_or(Refusal::TooLong(format!("a request names at most {MAX_ITEMS} entries")))
    }
}

impl Folder<'_> {
    /// Whether the client has been told of all the entries in it.
    pub fn is_known_to(&self, connection: &Connection, exchange: &Exchange) -> rusqlite::Result<bool> {
        let sql = "SELECT count(*) = 0 FROM entries WHERE class = ? AND person = ? AND number > ?";
        Ok(exchange.epoch == self.epoch
            && connection.value(sql, params![self.class, self.person, exchange.cursor])?)
    }

    /// Gives the hashes of the entries that did not fit. Then nothing is dropped, since they may be what replaces it.
    pub fn write(
        &self,
        connection: &Connection,
        exchange: &Exchange,
        max_bytes: i64,
    ) -> Result<Vec<String>, Fault> {
        let Self { class, person, .. } = *self;
        connection.run(
            "UPDATE classes SET used = ?1 WHERE number = ?2 AND used < ?1 - 3600",
            [unix_time(), class],
        )?;
        let mut refused = Vec::new();
        if exchange.epoch != self.epoch {
            return Ok(refused);
        }
        for is_private in [false, true] {
            let mut sent = exchange
                .put
                .iter()
                .filter(|sent| is_private == (sent.is_private && person != DESK))
                .peekable();
            let mut room =
                if sent.peek().is_some() { self.room(connection, is_private, max_bytes)? } else { 0 };
            for Sent { hash, body, .. } in sent {
                let bytes = body.len() as i64 + ROW_BYTES;
                if bytes > room {
                    refused.push(hash.as_str().to_owned());
                    continue;
                }
                room -= bytes;
                let sql = "INSERT OR IGNORE INTO entries (class, person, is_private, hash, body) VALUES (?, ?, ?, ?, ?)";
                connection.run(sql, params![class, person, is_private, hash.as_str(), body])?;
            }
        }
        for hash in exchange.drop.iter().filter(|_| refused.is_empty()) {
            let sql = "DELETE FROM entries WHERE class = ? AND hash = ? AND person = ?";
            connection.run(sql, params![class, hash.as_str(), person])?;
        }
        Ok(refused)
    }

    fn room(&self, connection: &Connection, is_private: bool, max_bytes: i64) -> Result<i64, Fault> {
        check_room(connection, max_bytes)?;
        let sql = "SELECT coalesce(sum(octet_length(body) + ?), 0) FROM entries INDEXED BY entries_by_person \
                   WHERE class = ? AND person = ? AND is_private = ?";
        let used: i64 = connection.value(sql, params![ROW_BYTES, self.class, self.person, is_private])?;
        Ok(if self.person == DESK { MAX_DESK_BYTES } else { MAX_PUPIL_BYTES } - used)
    }

    pub fn read(
        self,
        connection: &Connection,
        exchange: &Exchange,
        refused: Vec<String>,
    ) -> rusqlite::Result<Exchanged> {
        let Self { class, person, epoch } = self;
        let readable = if person == DESK {
            "class = ?1 AND is_private = 0 AND ?2 = ''"
        } else {
            "class = ?1 AND person = ?2"
        };
        let cursor = if exchange.epoch == epoch { exchange.cursor } else { 0 };
        let sql = format!("SELECT number, hash FROM entries WHERE {readable} AND number > ?3");
        let listed: Vec<(i64, String)> =
            connection.rows(&sql, params![class, person, cursor], |row| row.try_into())?;
        let cursor = listed.iter().map(|&(number, _)| number).fold(cursor, i64::max);
        let hashes = listed.into_iter().map(|(_, hash)| hash).collect();
        let mut answer =
            Exchanged { epoch, cursor, hashes, entries: Vec::new(), missing: Vec::new(), refused };
        let (sql, mut bytes) =
            (format!("SELECT hash, person, body FROM entries WHERE {readable} AND hash = ?3"), 0);
        for hash in &exchange.get {
            if bytes > MAX_ANSWER_BYTES {
                break;
            }
            let found = connection.rows(&sql, params![class, person, hash.as_str()], |row| {
                Ok(Entry { hash: row.get(0)?, person: row.get(1)?, body: row.get(2)? })
            })?;
            answer.missing.extend(found.is_empty().then(|| hash.as_str().to_owned()));
            bytes += found.iter().map(|entry| entry.body.len()).sum::<usize>();
            answer.entries.extend(found);
        }
        Ok(answer)
    }
}
