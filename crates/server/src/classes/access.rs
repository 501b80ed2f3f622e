//! Whose a key is. Every route of a class starts here.

use rusqlite::{Connection, Row, params};
use serde::Deserialize;

use super::Classes;
use crate::game::TokenHash;
use crate::refusal::Refusal;
use crate::storage::{Fault, Sql};

const MAX_ID_LENGTH: usize = 64;

/// What a client calls a class, a person, a table or an entry.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_valid =
            (1..=MAX_ID_LENGTH).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic());
        is_valid.then_some(Self(text)).ok_or(format!("an id has 1 to {MAX_ID_LENGTH} characters of ASCII"))
    }
}

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub(super) struct Class {
    pub number: i64,
    /// The hash of its desk's key.
    pub desk: String,
    pub id: String,
    pub is_event: bool,
    pub code: String,
    pub title: String,
    /// The checksum of its notice.
    pub edition: String,
    /// Keys up to this number are from before joining was last opened.
    pub joining_since: i64,
    pub joining_until: i64,
}

impl Class {
    /// The one class that `condition` selects, unless it has been deleted.
    pub fn select(
        connection: &Connection,
        condition: &str,
        params: impl rusqlite::Params,
    ) -> rusqlite::Result<Option<Self>> {
        let columns = "number, desk, id, is_event, code, title, edition, joining_since, joining_until";
        let read = |row: &Row| {
            let (number, desk, id, is_event, code, title, edition, joining_since, joining_until) =
                row.try_into()?;
            Ok(Self { number, desk, id, is_event, code, title, edition, joining_since, joining_until })
        };
        let sql = format!("SELECT {columns} FROM classes WHERE deleted IS NULL AND ({condition})");
        Ok(connection.rows(&sql, params, read)?.pop())
    }

    pub fn find(connection: &Connection, desk: TokenHash, id: &Id) -> rusqlite::Result<Option<Self>> {
        Self::select(connection, "desk = ? AND id = ?", [&desk.to_hex(), id.as_str()])
    }

    /// To any key but its desk's, a class does not exist.
    pub fn of_desk(connection: &Connection, desk: TokenHash, id: &Id) -> Result<Self, Fault> {
        Ok(Self::find(connection, desk, id)?.ok_or(Refusal::UnknownClass)?)
    }
}

/// A person in a class.
pub(super) struct Member {
    pub class: Class,
    pub person: String,
    pub name: String,
}

impl Member {
    pub fn of_key(connection: &Connection, key: TokenHash) -> Result<Self, Fault> {
        let sql = "SELECT class, person, name, is_revoked OR removed IS NOT NULL \
                   FROM keys JOIN members USING (class, person) WHERE hash = ?";
        let found = connection.rows(sql, [key.to_hex()], |row| row.try_into())?.pop();
        let (class, person, name, is_shut_out): (i64, _, _, bool) = found.ok_or(Refusal::NoKey)?;
        if is_shut_out {
            return Err(Refusal::ShutOut.into());
        }
        Ok(Self {
            class: Class::select(connection, "number = ?", [class])?.ok_or(Refusal::NoKey)?,
            person,
            name,
        })
    }

    /// The same person in an `event`. A pupil's key opens the events of their desk, until it frees their seat.
    pub fn in_event(self, connection: &Connection, event: Option<Class>) -> Result<Self, Fault> {
        let is_open_to = |event: &Class| {
            event.is_event
                && (event.number == self.class.number
                    || !self.class.is_event && event.desk == self.class.desk)
        };
        let event = event.filter(is_open_to).ok_or(Refusal::UnknownClass)?;
        let sql = "SELECT name, is_freed FROM members WHERE class = ? AND person = ? AND removed IS NULL";
        let found = connection.rows(sql, params![event.number, self.person], |row| row.try_into())?.pop();
        let (name, is_freed): (_, bool) = found.ok_or(Refusal::UnknownClass)?;
        if is_freed && !self.class.is_event {
            return Err(Refusal::ShutOut.into());
        }
        Ok(Self { class: event, person: self.person, name })
    }
}

/// Who somebody is to an event.
pub enum Role {
    Desk,
    Member(String),
}

impl Classes {
    pub async fn role_in(&self, event: i64, key: TokenHash) -> Result<Role, Refusal> {
        self.database
            .read(move |reader| {
                let event = Class::select(reader, "number = ?", [event])?;
                if event.as_ref().is_some_and(|event| event.desk == key.to_hex()) {
                    return Ok(Role::Desk);
                }
                Ok(Role::Member(Member::of_key(reader, key)?.in_event(reader, event)?.person))
            })
            .await
    }
}
