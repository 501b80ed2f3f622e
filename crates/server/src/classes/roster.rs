//! What a desk tells the server of a class: its members, their cards, and what each of them is shown.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Deserialize;

use super::Id;
use super::access::Class;
use super::tables::Round;
use crate::game::TokenHash;
use crate::refusal::Refusal;
use crate::storage::{Sql, unix_time};

const MAX_MEMBERS: usize = 500;
/// Of a title, a name or a note.
const MAX_TEXT_BYTES: usize = 1000;
const EDITION_LENGTH: usize = 16;
/// How long an event can be joined, and is shown to its pupils, after its desk last changed it.
const EVENT_SECONDS: i64 = 3 * 3600;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    title: String,
    /// For every member.
    notice: String,
    members: Vec<Listed>,
    /// An event that is over is offered to nobody.
    #[serde(default, rename = "isOver")]
    is_over: bool,
    pub(super) round: Option<Round>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    person: Id,
    name: String,
    /// For this member alone.
    #[serde(default)]
    note: String,
    /// The hash of their card's key.
    card: Option<TokenHash>,
}

impl Roster {
    /// How many games it may make.
    pub fn count_games(&self) -> usize {
        self.round.as_ref().map_or(0, Round::count_games)
    }

    pub(super) fn check_size(&self) -> Result<(), Refusal> {
        let mut texts =
            self.members.iter().flat_map(|member| [&member.name, &member.note]).chain([&self.title]);
        if self.members.len().max(self.count_games()) > MAX_MEMBERS {
            Err(Refusal::TooLong(format!("a class has at most {MAX_MEMBERS} members")))
        } else if texts.any(|text| text.len() > MAX_TEXT_BYTES) {
            Err(Refusal::TooLong(format!("a title, a name or a note has at most {MAX_TEXT_BYTES} bytes")))
        } else {
            Ok(())
        }
    }

    /// Whoever it leaves out is shut out, and keeps their entries for a while in case that was a mistake.
    pub(super) fn store(&self, connection: &Connection, class: &Class) -> rusqlite::Result<()> {
        let (number, now) = (class.number, unix_time());
        let edition = &TokenHash::of(&self.notice).to_hex()[..EDITION_LENGTH];
        let sql = "UPDATE classes SET title = ?, edition = ?, notice = ? WHERE number = ?";
        connection.run(sql, params![self.title, edition, self.notice, number])?;
        if class.is_event && class.edition != edition {
            let until = if self.is_over { 0 } else { now + EVENT_SECONDS };
            connection.run("UPDATE classes SET joining_until = ? WHERE number = ?", [until, number])?;
        }
        connection
            .run("UPDATE members SET removed = ? WHERE class = ? AND removed IS NULL", [now, number])?;
        for (position, member) in (0..).zip(&self.members) {
            member.store(connection, number, position)?;
        }
        Ok(())
    }
}

impl Listed {
    fn store(&self, connection: &Connection, class: i64, position: i64) -> rusqlite::Result<()> {
        let (person, card) = (self.person.as_str(), self.card.map(TokenHash::to_hex));
        let sql = "SELECT card FROM members WHERE class = ? AND person = ?";
        let before: Option<String> = connection.value(sql, params![class, person]).optional()?.flatten();
        connection.run(
            "INSERT INTO members (class, person, position, name, note, card) VALUES (?1, ?2, ?3, ?4, ?5, ?6) \
             ON CONFLICT DO UPDATE SET position = ?3, name = ?4, note = ?5, card = ?6, removed = NULL",
            params![class, person, position, self.name, self.note, card],
        )?;
        if card == before {
            return Ok(());
        }
        // A new card shuts out the old one, and every device that joined by the code.
        connection
            .run("UPDATE keys SET is_revoked = 1 WHERE class = ? AND person = ?", params![class, person])?;
        // The class may have moved here from another desk, whose copy waits to be erased.
        let sql = "DELETE FROM keys WHERE hash = ? AND (SELECT deleted FROM classes WHERE number = class)";
        connection.run(sql, [&card])?;
        let sql = "INSERT INTO keys (hash, class, person, is_card) SELECT ?1, ?2, ?3, 1 WHERE ?1 IS NOT NULL \
                   ON CONFLICT (hash) DO UPDATE SET is_revoked = 0 WHERE class = ?2 AND person = ?3";
        connection.run(sql, params![card, class, person]).map(drop)
    }
}
