//! What a pupil's device asks for again and again, and what it is told.

use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::Serialize;

use super::access::{Class, Member};
use super::entries::{Exchanged, Folder};
use super::{Classes, Exchange, Id};
use crate::game::{GameView, Side, TokenHash};
use crate::refusal::Refusal;
use crate::storage::{Sql, unix_time};

#[derive(Serialize)]
pub struct PupilView {
    #[serde(flatten)]
    exchanged: Exchanged,
    class: String,
    person: String,
    name: String,
    title: String,
    edition: String,
    /// Unless the client has this edition.
    notice: Option<String>,
    /// The ids of the desk's events that the pupil is in, and that are going on.
    events: Vec<String>,
}

/// A member's place in an event.
#[derive(Serialize)]
pub struct Ticket {
    person: String,
    title: String,
    notice: String,
    note: String,
    game: Option<GameView>,
    /// The member's in that game.
    side: Side,
}

impl Classes {
    pub async fn sync_pupil(
        &self,
        key: TokenHash,
        exchange: Exchange,
        known_edition: String,
    ) -> Result<PupilView, Refusal> {
        exchange.check_size()?;
        let (exchange, run, max_bytes) = (Arc::new(exchange), self.run, self.max_bytes);
        let find = move |connection: &Connection| match Member::of_key(connection, key) {
            Ok(member) if member.class.is_event => Err(Refusal::NoKey.into()),
            other => other,
        };
        let mut refused = Vec::new();
        if exchange.needs_write() {
            // A key that opens nothing costs the disk no write.
            self.database.read(find).await?;
            let exchange = Arc::clone(&exchange);
            let write = move |writer: &Connection| {
                let member = find(writer)?;
                let sql = "UPDATE keys SET arrived = ? WHERE hash = ? AND arrived IS NULL";
                writer.run(sql, params![unix_time(), key.to_hex()])?;
                folder_of(&member, run).write(writer, &exchange, max_bytes)
            };
            refused = self.database.write(write).await?;
        }
        let read = move |reader: &Connection| {
            let member = find(reader)?;
            let exchanged = folder_of(&member, run).read(reader, &exchange, refused)?;
            let Member { class: Class { number, desk, id, title, edition, .. }, person, name } = member;
            let notice = (edition != known_edition).then(|| notice_of(reader, number)).transpose()?;
            let sql = "SELECT id FROM classes JOIN members ON class = number \
                       WHERE desk = ? AND is_event AND deleted IS NULL AND joining_until > ? \
                       AND person = ? AND removed IS NULL";
            let events = reader.rows(sql, params![desk, unix_time(), person], |row| row.get(0))?;
            Ok(PupilView { exchanged, class: id, person, name, title, edition, notice, events })
        };
        self.database.read(read).await
    }

    pub async fn ticket(&self, key: TokenHash, event: Id) -> Result<Ticket, Refusal> {
        let read = move |reader: &Connection| {
            let member = Member::of_key(reader, key)?;
            let event = Class::select(reader, "desk = ? AND id = ?", [&member.class.desk, event.as_str()])?;
            let Member { class: Class { number, title, .. }, person, .. } = member.in_event(reader, event)?;
            let note = reader
                .value("SELECT note FROM members WHERE class = ? AND person = ?", params![number, person])?;
            let sql = "SELECT code, first = ?2 FROM tables WHERE class = ?1 AND ?2 IN (first, second)";
            let table = reader.rows(sql, params![number, person], |row| row.try_into())?.pop();
            let (code, starts): (String, bool) = table.unwrap_or_default();
            let side = if starts { Side::First } else { Side::Second };
            Ok((
                Ticket { person, title, notice: notice_of(reader, number)?, note, game: None, side },
                number,
                code,
            ))
        };
        let (ticket, number, code) = self.database.read(read).await?;
        self.mark_present(number, ticket.person.clone());
        Ok(Ticket { game: self.view_game(&code).await?, ..ticket })
    }
}

fn folder_of(Member { class, person, .. }: &Member, run: u32) -> Folder<'_> {
    Folder { class: class.number, person, epoch: Classes::epoch(run, class.number) }
}

fn notice_of(connection: &Connection, class: i64) -> rusqlite::Result<String> {
    connection.value("SELECT notice FROM classes WHERE number = ?", [class])
}
