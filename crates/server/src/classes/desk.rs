//! What a desk asks for again and again, and what it is told.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::Serialize;

use super::access::Class;
use super::entries::{DESK, Exchanged, Folder};
use super::{Classes, Exchange, Id, Roster, tables};
use crate::game::{GameView, TokenHash};
use crate::refusal::Refusal;
use crate::storage::{Fault, Sql, unix_time};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedClass {
    class: String,
    is_event: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DeskView {
    #[serde(flatten)]
    exchanged: Exchanged,
    /// Whether the request's roster was taken. It is not from a desk that has missed another's entries.
    is_published: bool,
    code: String,
    is_joining: bool,
    arrivals: Vec<Arrival>,
    /// In an event: who is there, and the games by the ids of their tables.
    present: Vec<String>,
    games: BTreeMap<String, GameView>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Arrival {
    id: i64,
    person: String,
    /// In seconds since 1970.
    time: i64,
    is_card: bool,
}

impl Classes {
    pub async fn list(&self, desk: TokenHash) -> Result<Vec<ListedClass>, Refusal> {
        let read = |row: &rusqlite::Row| Ok(ListedClass { class: row.get(0)?, is_event: row.get(1)? });
        let sql = "SELECT id, is_event FROM classes WHERE desk = ? AND deleted IS NULL";
        self.database.read(move |reader| Ok(reader.rows(sql, [desk.to_hex()], read)?)).await
    }

    /// `spend` is asked before each game that the roster makes.
    pub async fn sync_desk(
        &self,
        (desk, id): (TokenHash, Id),
        exchange: Exchange,
        roster: Option<Roster>,
        spend: impl Fn() -> Result<(), Refusal> + Sync,
    ) -> Result<DeskView, Refusal> {
        exchange.check_size()?;
        roster.as_ref().map(Roster::check_size).transpose()?;
        let (exchange, run, max_bytes) = (Arc::new(exchange), self.run, self.max_bytes);
        let open = Arc::new(move |connection: &Connection| {
            let class = Class::of_desk(connection, desk, &id)?;
            Ok::<_, Fault>((
                Folder { class: class.number, person: DESK, epoch: Self::epoch(run, class.number) },
                class,
            ))
        });
        let (mut refused, mut is_published) = (Vec::new(), false);
        if exchange.needs_write() || roster.is_some() {
            let has_round = roster.as_ref().is_some_and(|roster| roster.round.is_some());
            let _seating = if has_round { Some(self.seating.lock().await) } else { None };
            let (exchange, open) = (Arc::clone(&exchange), Arc::clone(&open));
            let write = move |writer: &Connection| {
                let (folder, class) = open(writer)?;
                let is_current = folder.is_known_to(writer, &exchange)?;
                let roster = roster.filter(|_| is_current);
                roster.as_ref().map(|roster| roster.store(writer, &class)).transpose()?;
                Ok((folder.write(writer, &exchange, max_bytes)?, roster, class))
            };
            let (unstored, roster, class) = self.database.write(write).await?;
            (refused, is_published) = (unstored, roster.is_some());
            if let Some(round) = roster.and_then(|roster| roster.round).filter(|_| class.is_event) {
                self.seat(class.number, &round, &spend).await?;
            }
        }
        let read = move |reader: &Connection| {
            let (folder, class) = open(reader)?;
            let sql = "SELECT number, person, arrived, is_card FROM keys JOIN members USING (class, person) \
                       WHERE class = ? AND arrived IS NOT NULL AND NOT is_revoked AND removed IS NULL ORDER BY arrived, number";
            let arrivals = reader.rows(sql, [class.number], |row| {
                Ok(Arrival { id: row.get(0)?, person: row.get(1)?, time: row.get(2)?, is_card: row.get(3)? })
            })?;
            let sql = "SELECT person FROM members WHERE class = ? AND ?";
            let members: Vec<String> =
                reader.rows(sql, params![class.number, class.is_event], |row| row.get(0))?;
            Ok((
                folder.read(reader, &exchange, refused)?,
                arrivals,
                members,
                tables::list(reader, class.number)?,
                class,
            ))
        };
        let (exchanged, arrivals, mut present, tables, class) = self.database.read(read).await?;
        present.retain(|person| self.is_present(class.number, person));
        let mut games = BTreeMap::new();
        for (id, code) in tables {
            games.extend(self.view_game(&code).await?.map(|game| (id, game)));
        }
        let is_joining = class.joining_until > unix_time();
        Ok(DeskView { exchanged, is_published, code: class.code, is_joining, arrivals, present, games })
    }
}
