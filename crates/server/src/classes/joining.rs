//! Joining by a class's code, and the desk's ways to undo it.

use std::sync::Arc;

use rusqlite::{Connection, params};
use serde::Serialize;

use super::access::{Class, Member};
use super::{Classes, Id};
use crate::game::TokenHash;
use crate::refusal::Refusal;
use crate::storage::{Fault, Sql, unix_time};

/// Joining that is left open closes by itself.
const JOINING_SECONDS: i64 = 2 * 3600;
/// Past this, a member's oldest key from the code stops working.
const MAX_KEYS: i64 = 50;

/// What the code shows while joining is open.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Names {
    class: String,
    title: String,
    is_event: bool,
    members: Vec<Offered>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offered {
    person: String,
    name: String,
    is_taken: bool,
}

fn open_class(connection: &Connection, code: &str) -> Result<Class, Fault> {
    let class =
        Class::select(connection, "code = ?", [code.to_ascii_uppercase()])?.ok_or(Refusal::UnknownClass)?;
    if class.joining_until > unix_time() { Ok(class) } else { Err(Refusal::Closed.into()) }
}

impl Classes {
    /// In a class, a name can be taken once each time that joining is opened. In an event it is taken while its
    /// holder is there, so a child whose tablet dies can take another.
    fn offered(&self, connection: &Connection, class: &Class) -> rusqlite::Result<Vec<Offered>> {
        let sql = "SELECT person, name, EXISTS (SELECT 1 FROM keys WHERE class = ?1 \
                   AND keys.person = members.person AND NOT is_card AND NOT is_revoked AND number > ?2) \
                   FROM members WHERE class = ?1 AND removed IS NULL ORDER BY position";
        connection.rows(sql, [class.number, class.joining_since], |row| {
            let (person, name, has_joined): (String, _, _) = row.try_into()?;
            let is_taken = if class.is_event { self.is_present(class.number, &person) } else { has_joined };
            Ok(Offered { person, name, is_taken })
        })
    }

    pub async fn names(self: &Arc<Self>, code: String) -> Result<Names, Refusal> {
        let classes = Arc::clone(self);
        let read = move |reader: &Connection| {
            let class = open_class(reader, &code)?;
            let members = classes.offered(reader, &class)?;
            Ok(Names { class: class.id, title: class.title, is_event: class.is_event, members })
        };
        self.database.read(read).await
    }

    /// Makes `key` one of that person's. If the answer is lost, the same key can be sent again.
    pub async fn join(self: &Arc<Self>, key: TokenHash, code: String, person: Id) -> Result<(), Refusal> {
        let classes = Arc::clone(self);
        let join = move |writer: &Connection| {
            let person = person.as_str();
            match Member::of_key(writer, key) {
                Ok(known) if known.person == person && known.class.code.eq_ignore_ascii_case(&code) => {
                    return Ok(());
                }
                Ok(_) => return Err(Refusal::BadOption("that key is someone else's".into()).into()),
                Err(Fault::Refused(Refusal::NoKey)) => {}
                Err(fault) => return Err(fault),
            }
            let class = open_class(writer, &code)?;
            let member = classes.offered(writer, &class)?.into_iter().find(|member| member.person == person);
            if member.ok_or(Refusal::UnknownClass)?.is_taken {
                return Err(Refusal::Full.into());
            }
            let sql = "INSERT INTO keys (hash, class, person, is_card, arrived) VALUES (?, ?, ?, 0, ?)";
            writer.run(sql, params![key.to_hex(), class.number, person, unix_time()])?;
            let sql = "DELETE FROM keys WHERE number IN (SELECT number FROM keys \
                       WHERE class = ? AND person = ? AND NOT is_card ORDER BY number DESC LIMIT -1 OFFSET ?)";
            writer.run(sql, params![class.number, person, MAX_KEYS])?;
            if class.is_event {
                classes.mark_present(class.number, person.to_owned());
            }
            Ok(())
        };
        self.database.write(join).await
    }

    /// Opening it while it is open frees no name.
    pub async fn set_joining(&self, desk: TokenHash, id: Id, is_open: bool) -> Result<(), Refusal> {
        let set = move |writer: &Connection| {
            let (class, now) = (Class::of_desk(writer, desk, &id)?, unix_time());
            let sql = "UPDATE classes SET joining_until = ?1, joining_since = \
                       iif(joining_until > ?2, joining_since, (SELECT coalesce(max(number), 0) FROM keys)) WHERE number = ?3";
            Ok(writer
                .run(sql, [if is_open { now + JOINING_SECONDS } else { 0 }, now, class.number])
                .map(drop)?)
        };
        self.database.write(set).await
    }

    /// Shuts out a device that joined by the code. If it was the pupil's only one, what it sent is deleted, and
    /// the answer is true.
    pub async fn undo_arrival(&self, desk: TokenHash, id: Id, arrival: i64) -> Result<bool, Refusal> {
        let undo = move |writer: &Connection| {
            let class = Class::of_desk(writer, desk, &id)?.number;
            let sql = "UPDATE keys SET is_revoked = 1, arrived = NULL \
                       WHERE class = ? AND number = ? AND NOT is_card AND NOT is_revoked RETURNING person";
            let Some(person) = writer.rows(sql, [class, arrival], |row| row.get::<_, String>(0))?.pop()
            else {
                return Ok(false);
            };
            let sql = "SELECT count(arrived) = 0 FROM keys WHERE class = ? AND person = ?";
            let was_only = writer.value(sql, params![class, person])?;
            if was_only {
                writer.run("DELETE FROM entries WHERE class = ? AND person = ?", params![class, person])?;
            }
            Ok(was_only)
        };
        self.database.write(undo).await
    }

    /// Shuts out all of a member's devices from an event, so that their name can be taken again by its code.
    pub async fn free_seat(&self, desk: TokenHash, id: Id, person: Id) -> Result<(), Refusal> {
        let free = move |writer: &Connection| {
            let event = Class::find(writer, desk, &id)?
                .filter(|class| class.is_event)
                .ok_or(Refusal::UnknownClass)?;
            let member = params![event.number, person.as_str()];
            writer.run("UPDATE keys SET is_revoked = 1 WHERE class = ? AND person = ?", member)?;
            writer.run("UPDATE members SET is_freed = 1 WHERE class = ? AND person = ?", member)?;
            let sql = "UPDATE classes SET joining_until = max(joining_until, ?) WHERE number = ?";
            writer.run(sql, [unix_time() + JOINING_SECONDS, event.number])?;
            Ok((event.number, person.as_str().to_owned()))
        };
        let member = self.database.write(free).await?;
        self.seen.lock().remove(&member);
        Ok(())
    }
}
