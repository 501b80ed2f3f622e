//! Classes: who is in each, and the entries that their devices pass to one another. An event is a class that lasts
//! for one tournament. What an entry, a notice or a note says is the site's business.

mod access;
mod desk;
mod entries;
mod expiry;
mod joining;
mod pupil;
mod roster;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::{Connection, params};

use self::access::Class;
pub use self::access::{Id, Role};
pub use self::entries::Exchange;
pub use self::roster::Roster;
use crate::game::{TokenHash, random_characters};
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::storage::{Database, Fault, Sql, unix_time};

const CODE_LENGTH: usize = 8;
/// How long a member counts as present at an event after a request. The site makes one every two seconds.
const PRESENCE: Duration = Duration::from_secs(12);

pub struct Classes {
    database: Arc<Database>,
    rooms: Arc<Rooms>,
    /// Tells this run from the others, between which the database may have been replaced by a backup.
    run: u32,
    max_bytes: i64,
    /// When each member of an event was last heard from.
    seen: Mutex<HashMap<(i64, String), Instant>>,
    /// Held while an event's games are brought in line with its roster, or erased with it.
    seating: tokio::sync::Mutex<()>,
}

/// Refuses more data once the file holds `max_bytes`.
fn check_room(connection: &Connection, max_bytes: i64) -> Result<(), Fault> {
    let sql = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    let has_room = connection.value::<i64>(sql, [])? < max_bytes;
    Ok(has_room.then_some(()).ok_or(Refusal::Busy("the server holds as much as it may"))?)
}

impl Classes {
    pub fn new(database: Arc<Database>, rooms: Arc<Rooms>, max_bytes: i64) -> Self {
        Self {
            database,
            rooms,
            run: rand::random(),
            max_bytes,
            seen: Mutex::default(),
            seating: tokio::sync::Mutex::default(),
        }
    }

    /// A class that the desk has already stays as it is, and one that it has just deleted comes back whole.
    pub async fn create(&self, desk: TokenHash, id: Id, is_event: bool) -> Result<(), Refusal> {
        let max_bytes = self.max_bytes;
        let _seating = self.seating.lock().await;
        self.database
            .write(move |writer| {
                check_room(writer, max_bytes)?;
                let sql = "UPDATE classes SET deleted = NULL WHERE desk = ? AND id = ?";
                writer.run(sql, [&desk.to_hex(), id.as_str()])?;
                // A code that is taken is drawn again.
                while Class::find(writer, desk, &id)?.is_none() {
                    let code: String = random_characters().take(CODE_LENGTH).collect();
                    let sql = "INSERT OR IGNORE INTO classes (desk, id, is_event, code, used) VALUES (?, ?, ?, ?, ?)";
                    writer.run(sql, params![desk.to_hex(), id.as_str(), is_event, code, unix_time()])?;
                }
                Ok(())
            })
            .await
    }

    /// It opens to nobody from now on, and is erased soon after.
    pub async fn delete(&self, desk: TokenHash, id: Id) -> Result<(), Refusal> {
        self.database
            .write(move |writer| {
                let number = Class::of_desk(writer, desk, &id)?.number;
                let sql = "UPDATE classes SET deleted = ? WHERE number = ?";
                Ok(writer.run(sql, [unix_time(), number]).map(drop)?)
            })
            .await
    }

    /// What a client's place in a class's entries is good for.
    fn epoch(run: u32, class: i64) -> String {
        format!("{run}.{class}")
    }

    fn mark_present(&self, event: i64, person: String) {
        self.seen.lock().insert((event, person), Instant::now());
    }

    fn is_present(&self, event: i64, person: &str) -> bool {
        self.seen.lock().get(&(event, person.to_owned())).is_some_and(|time| time.elapsed() < PRESENCE)
    }
}
