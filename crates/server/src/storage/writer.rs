//! Group commit: the writes that arrive during one sync of the disk share the next.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, params};
use serde_json::json;
use tokio::sync::oneshot;

use super::Uptime;
use crate::game::LiveGame;
use crate::refusal::Refusal;

pub enum Write {
    Insert {
        game: LiveGame,
        created: i64,
    },
    Update(LiveGame),
    DeleteCreatedBefore(i64),
    /// Nothing but the uptime, which goes with every commit.
    Uptime,
}

impl Write {
    fn execute(&self, connection: &Connection) -> rusqlite::Result<usize> {
        match self {
            Self::Insert { game, created } => connection
                .prepare_cached("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)")?
                .execute(params![game.code().as_str(), created, game.has_running_clock(), json!(game)]),
            Self::Update(game) => connection
                .prepare_cached("UPDATE games SET has_running_clock = ?, game = ? WHERE code = ?")?
                .execute(params![game.has_running_clock(), json!(game), game.code().as_str()]),
            Self::DeleteCreatedBefore(time) => {
                connection.execute("DELETE FROM games WHERE created < ?", [time])
            }
            Self::Uptime => Ok(0),
        }
    }
}

/// The reply is dropped if the commit fails.
type Request = (Write, oneshot::Sender<usize>);

/// Dropping it waits for the writes that are queued, and closes the connection.
pub struct Writer {
    pub is_failing: Arc<AtomicBool>,
    queue: Option<mpsc::Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(mut connection: Connection, uptime: Uptime) -> Self {
        let (queue, requests) = mpsc::channel::<Request>();
        let is_failing = Arc::new(AtomicBool::new(false));
        let has_failed = Arc::clone(&is_failing);
        let thread = thread::spawn(move || {
            while let Ok(first) = requests.recv() {
                let (writes, replies): (Vec<_>, Vec<_>) =
                    [first].into_iter().chain(requests.try_iter()).unzip();
                let outcome = commit(&mut connection, &writes, uptime);
                match (&outcome, has_failed.swap(outcome.is_err(), Ordering::Relaxed)) {
                    (Err(error), false) => tracing::error!(%error, "writes are failing"),
                    (Ok(_), true) => tracing::info!("writes work again"),
                    _ => {}
                }
                for (reply, rows) in replies.into_iter().zip(outcome.unwrap_or_default()) {
                    reply.send(rows).ok();
                }
            }
        });
        Self { is_failing, queue: Some(queue), thread: Some(thread) }
    }

    /// Gives the number of rows changed.
    pub async fn write(&self, write: Write) -> Result<usize, Refusal> {
        let (reply, rows) = oneshot::channel();
        if let Some(queue) = &self.queue {
            queue.send((write, reply)).ok();
        }
        rows.await.map_err(|_| Refusal::Busy("the server cannot write to its disk"))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn commit(connection: &mut Connection, writes: &[Write], uptime: Uptime) -> rusqlite::Result<Vec<usize>> {
    let transaction = connection.transaction()?;
    let rows = writes.iter().map(|write| write.execute(&transaction)).collect::<Result<_, _>>()?;
    transaction.prepare_cached("UPDATE uptime SET millis = ?")?.execute([uptime.now() as i64])?;
    transaction.commit()?;
    Ok(rows)
}
